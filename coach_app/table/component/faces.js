// The cards, drawn in a 100 by 140 box. Each has a full face, and a bolder one for small screens.

const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

const spoken = (card) => `${RANK_NAMES[card[1]] ?? card[1]} of ${SUIT_NAMES[card[0]]}`;

const PIP_SHAPES = {
  S: `<path d="M0-50C10-30 44-12 44 14c0 24-29 29-39 11 1 12 5 19 13 25h-36c8-6 12-13 13-25
      -10 18-39 13-39-11C-44-12-10-30 0-50z"/>`,
  H: `<path d="M0 48C-12 26-46 4-46-22c0-30 38-34 46-4 8-30 46-26 46 4C46 4 12 26 0 48z"/>`,
  D: `<path d="M0-50Q17-22 40 0 17 22 0 50-17 22-40 0-17-22 0-50z"/>`,
  C: `<circle cy="-26" r="22"/><circle cx="-25" cy="12" r="22"/><circle cx="25" cy="12" r="22"/>
      <path d="M-9-10H9L4 14c1 18 5 29 14 36h-36c9-7 13-18 14-36z"/>`,
};

// Strokes 90 high. Drawn and not typed, a face is all picture, and a card has only its spoken name.
const RANK_STROKES = {
  2: "M-26 20C-20-8 28-8 26 26 25 46-6 62-26 90H28",
  3: "M-24 0H24L-4 36C36 32 38 90 0 90-14 90-23 85-28 76",
  4: "M14 90V0L-32 64H32",
  5: "M23 0H-19L-23 41C-2 28 28 36 28 61 28 94-14 98-27 78",
  6: "M16 0C-12 0-28 24-28 61a28 29 0 1 0 56 0a28 29 0 1 0-56 0",
  7: "M-28 0H28L-8 90",
  8: "M0 0a23 20 0 1 0 .1 0zM0 41a28 24.5 0 1 0 .1 0z",
  9: "M-16 90C12 90 28 66 28 29a28 29 0 1 0-56 0a28 29 0 1 0 56 0",
  T: "M-42 10-29 0V90M23 0C-6 0-6 90 23 90S52 0 23 0z",
  J: "M20 0V62C20 98-24 98-26 68",
  Q: "M0 0C-42 0-42 88 0 88S42 0 0 0zM6 64 32 98",
  K: "M-26 0V90M28 0-26 56M-4 36 30 90",
  A: "M-33 90 0 0 33 90M-20 63H20",
};

// The upper half of each court card. The card turns it over for the lower half.
const ROBE = `
  <path d="M22 70c0-12 8-19 22-22h20c13 3 20 10 20 22z" fill="var(--robe)"/>
  <path d="M42 49l12 21 12-21-5-3H47z" fill="var(--lining)"/>
  <path d="M36 51l11 19h5L41 49zM72 51L61 70h-5l11-21z" fill="#ecb941"/>
  <path d="M28 63l3-3 3 3-3 3zM74 63l3-3 3 3-3 3zM51.5 57l2.5-3 2.5 3-2.5 3z" fill="#fff" stroke="none"/>`;
const FACE = `
  <path d="M44.5 25h19v11c0 7-4 12-9.5 12s-9.5-5-9.5-12z" fill="#fde6cc"/>
  <path d="M47 30.5q2.5-1.5 5 0M56 30.5q2.5-1.5 5 0M54 33l-1.3 5h2.3" fill="none"/>
  <path d="M49.6 33.2h.1M58.4 33.2h.1" stroke-width="2"/>`;
const COURT_SHAPES = {
  K: `<path d="M77 58V17l2.5-7 2.5 7v41z" fill="#e3e8ee"/>${ROBE}
      <path d="M73 47h13v3H73z" fill="#ecb941"/>
      <path d="M43 24c-4 8-1 14-5 19 2 5 8 4 9 0h14c1 4 7 5 9 0-4-5-1-11-5-19z" fill="#e9e4da"/>${FACE}
      <path d="M44.5 37q3 5 9.5 2.5 6.5 2.5 9.5-2.5c0 9-4 15-9.5 18-5.5-3-9.5-9-9.5-18z" fill="#e9e4da"/>
      <path d="M51.5 43h5M51 47l1 3M57 47l-1 3" fill="none"/>
      <path d="M43 26l-3-15 7.5 7L54 8l6.5 10 7.5-7-3 15z" fill="#ecb941"/>
      <path d="M42.5 23h23l-.5 3.5H43z" fill="var(--robe)"/>
      <g fill="var(--robe)"><circle cx="40" cy="10.5" r="1.7"/><circle cx="54" cy="8" r="1.9"/>
      <circle cx="68" cy="10.5" r="1.7"/></g>`,
  Q: `<path d="M44 22c-7 8-3 17-9 27 5 5 33 5 38 0-6-10-2-19-9-27z" fill="#c98a35"/>${ROBE}
      <path d="M50 44h8l1 6-5 4-5-4z" fill="#fde6cc"/>${FACE}
      <path d="M44 33c0-6 1-9 3-10h14c2 1 3 4 3 10-2-5-6-5-10-8-4 3-8 3-10 8z" fill="#c98a35"/>
      <path d="M51 42q3-1.5 6 0-3 2.8-6 0z" fill="#c5232e" stroke="none"/>
      <path d="M45 24l-3-9q5 4 7-3 3 3 5-3 2 6 5 3 2 7 7 3l-3 9q-9-3-18 0z" fill="#ecb941"/>
      <circle cx="54" cy="17.5" r="1.9" fill="var(--robe)"/>
      <path d="M78 57q3-9 1-19" fill="none" stroke="#2f7a47" stroke-width="1.5"/>
      <g fill="var(--robe)"><circle cx="79" cy="30" r="3"/><circle cx="83" cy="34" r="3"/>
      <circle cx="79" cy="38" r="3"/><circle cx="75" cy="34" r="3"/></g><circle cx="79" cy="34" r="2" fill="#ecb941"/>`,
  J: `<path d="M78.5 20h2v40h-2z" fill="#a5703a"/><path d="M79.5 8l4 10-4 6-4-6z" fill="#e3e8ee"/>${ROBE}
      <path d="M43 24c-2 7-1 11-4 16 2 4 6 4 8 1h14c2 3 6 3 8-1-3-5-2-9-4-16z" fill="#ecb941"/>
      <path d="M44 46l5-2h10l5 2-3 6-7-3-7 3z" fill="#fff"/>${FACE}
      <path d="M51 42q3 1.8 6 0" fill="none"/>
      <path d="M58 18q2-11 15-11-1 10-12 13z" fill="#fff"/>
      <path d="M43 25c-8-7 1-12 11-11s17 5 11 11z" fill="var(--robe)"/>
      <path d="M42.5 23h23v4h-23z" fill="var(--lining)"/>`,
};

const sharedShapes = () => `<svg width="0" height="0" aria-hidden="true"><defs>
  ${Object.entries(PIP_SHAPES).map(([suit, shape]) => `<g id="tc-pip-${suit}">${shape}</g>`).join("")}
  ${Object.entries(RANK_STROKES)
    .map(([rank, strokes]) => `<path id="tc-rank-${rank}" d="${strokes}" fill="none" stroke="currentcolor"
        stroke-width="19" stroke-linejoin="round" stroke-linecap="round"/>`)
    .join("")}
  ${Object.entries(COURT_SHAPES)
    .map(([rank, shape]) => `<g id="tc-court-${rank}" stroke="#2a2320" stroke-width=".7"
        stroke-linejoin="round" stroke-linecap="round">${shape}</g>`)
    .join("")}</defs></svg>`;

// Heights of the pips in the two outer columns, and in the middle one.
const PIP_ROWS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [[34, 70, 106], [52, 88]],
  9: [[26, 55, 85, 114], [70]],
  T: [[26, 55, 85, 114], [40.5, 99.5]],
};

const pip = (suit, x, y, size, turned = false) =>
  `<use href="#tc-pip-${suit}" transform="translate(${x} ${y}) scale(${(turned ? -size : size) / 100})"/>`;

const bothWays = (half) => `${half}<g transform="rotate(180 50 70)">${half}</g>`;

function cornerIndex([suit, rank], size, pipSize) {
  const x = size * 0.42 + 3;
  const stroke = `<use href="#tc-rank-${rank}" transform="translate(${x} ${size * 0.26}) scale(${size / 150})"/>`;
  return stroke + pip(suit, x, size * 1.06 + pipSize / 2, pipSize);
}

function middle([suit, rank]) {
  if (rank === "A") return pip(suit, 50, 70, 48);
  if (rank in COURT_SHAPES) return bothWays(`<use href="#tc-court-${rank}" transform="translate(54 70) scale(.98) translate(-54 -70)"/>`);
  const [outer, inner] = PIP_ROWS[rank];
  const spots = [...outer.flatMap((y) => [[37, y], [63, y]]), ...inner.map((y) => [50, y])];
  return spots.map(([x, y]) => pip(suit, x, y, spots.length > 6 ? 17 : 21, y > 70)).join("");
}

function cardFace(card) {
  const [suit, rank] = card;
  const emblem =
    rank in COURT_SHAPES
      ? `<use href="#tc-court-${rank}" transform="translate(-2 58) scale(1.15)"/>`
      : pip(suit, 64, 104, 54);
  return `<svg viewBox="0 0 100 140" aria-hidden="true">
    <g class="tc-full">${middle(card)}${bothWays(cornerIndex(card, 29, 15))}</g>
    <g class="tc-bold">${emblem}${cornerIndex(card, 44, 29)}</g></svg>`;
}
