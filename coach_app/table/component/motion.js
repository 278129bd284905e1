// Cards in flight, and how long each move stays before the next.

const GLIDE_MS = 420;
const WON_TRICK_MS = 1500;

const glideTime = (pace) => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : GLIDE_MS * Math.min(pace, 1.3));

// Long enough to take in the card, and a little more for each word about it.
function readingTime(scene) {
  const words = Math.min(scene.message?.tone === "mistake" ? 5000 : 3400, 550 + 14 * (scene.message?.text.length ?? 0));
  return Math.max(words, scene.trick?.winner ? WON_TRICK_MS + GLIDE_MS : 0) * scene.pace;
}

function facePlaces(root) {
  const faces = [...root.querySelectorAll("[data-card] > .tc-face")];
  return new Map(faces.map((face) => [face.parentElement.dataset.card, face.getBoundingClientRect()]));
}

function seatPlace(root, seat) {
  const place = root.querySelector(`[data-seat="${seat}"]`);
  return (place.querySelector(".tc-fan, .tc-hand") ?? place).getBoundingClientRect();
}

function offset(from, to) {
  const x = from.left + from.width / 2 - to.left - to.width / 2;
  const y = from.top + from.height / 2 - to.top - to.height / 2;
  return Math.abs(x) + Math.abs(y) > 1 ? `translate(${x}px, ${y}px)` : null;
}

// Moves each card from where it was before the redraw, or from its seat if it was face down.
function glide(root, before, pace) {
  const timing = { duration: glideTime(pace), easing: "cubic-bezier(.2, .7, .2, 1)" };
  for (const face of root.querySelectorAll("[data-card] > .tc-face")) {
    const { card, from } = face.parentElement.dataset;
    const start = before.get(card) ?? (from && seatPlace(root, from));
    const away = start && offset(start, face.getBoundingClientRect());
    if (away) face.animate({ transform: [before.has(card) ? away : `${away} scale(.5)`, "none"] }, timing);
  }
}

function sweep(root, winner, pace) {
  const timing = { duration: glideTime(pace), easing: "ease-in", fill: "forwards" };
  const seat = seatPlace(root, winner);
  return [...root.querySelectorAll(".tc-played")].map((played) => {
    const away = offset(seat, played.getBoundingClientRect()) ?? "";
    return played.animate({ transform: ["none", `${away} scale(.4)`], opacity: [1, 0] }, timing);
  });
}

// Scrolls as little as will show these parts. Where they cannot all be shown, the later ones win.
function bringIntoSight(root, selectors, isGentle = true) {
  const page = root.closest("[data-testid=stMain]");
  const from = page.scrollTop;
  for (const selector of selectors) root.querySelector(selector)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const to = page.scrollTop;
  if (to === from || !isGentle || !glideTime(1)) return;
  page.scrollTop = from;
  page.scrollTo({ top: to, behavior: "smooth" });
}
