// The cloth: four places, their hands, and the trick in the middle.

// Red and black alternate, so that neighbouring suits are never confused.
const SUIT_ORDER = ["S", "H", "C", "D"];

function drawFace(card, scene) {
  const is = { trump: card[0] === scene.trumps };
  return h(`span.face.suit-${card[0]}`, { is, drawing: () => cardFace(card) });
}

// A card's element is only the strip that shows, so its middle is never under a neighbour.
function drawCard({ card, offered, legal }, scene, ui) {
  const isPickable = scene.pickable.includes(card);
  const isOffered = isPickable || (offered && !ui.sent);
  const picked = scene.picked.includes(card) || (isOffered && ui.tapped === card);
  const is = { offered: isOffered && !isPickable, illegal: isOffered && !legal, hinted: scene.hinted === card, sent: ui.sent === card, picked };
  const common = { key: card, is, "data-card": card, "aria-label": spoken(card) };
  if (!scene.is_live && !isPickable) return h("span.card", { ...common, role: "img" }, drawFace(card, scene));
  return h(
    "button.card",
    {
      ...common,
      type: "button",
      tabindex: isOffered ? 0 : -1,
      "data-action": "move",
      "data-value": card,
      "data-move": isOffered && card,
      "aria-disabled": is.illegal && "true",
      "aria-pressed": isPickable && String(picked),
    },
    drawFace(card, scene),
  );
}

// Splits the suits into the two rows that a narrow screen uses, as evenly as whole suits allow.
function rowsOf(lengths) {
  const count = (suits) => suits.reduce((sum, suit) => sum + (lengths[suit] ?? 0), 0);
  if (count(SUIT_ORDER) <= 7) return [SUIT_ORDER];
  const splits = [2, 1, 3].map((cut) => [SUIT_ORDER.slice(0, cut), SUIT_ORDER.slice(cut)]);
  const longest = (rows) => Math.max(...rows.map(count));
  return splits.reduce((best, rows) => (longest(rows) < longest(best) ? rows : best));
}

function drawHand(place, scene, ui) {
  const atSide = "EW".includes(place.seat);
  const rows = atSide ? SUIT_ORDER.filter((suit) => place.lengths[suit]).map((suit) => [suit]) : rowsOf(place.lengths);
  const label = place.name === "You" ? "Your cards" : `${place.name}'s cards`;
  return h(
    ".hand",
    { role: "group", "aria-label": label, is: { "two-rows": !atSide && rows.length > 1 } },
    rows.map((suits) =>
      h(".row", {}, suits.flatMap((suit) => place.cards.filter(({ card }) => card[0] === suit)).map((card, index, row) => {
        const node = drawCard(card, scene, ui);
        if (index && row[index - 1].card[0] !== card.card[0]) node.attributes["data-starts-suit"] = "";
        return node;
      })),
    ),
  );
}

function drawPlace(place, scene, ui) {
  const backs = Array.from({ length: place.count }, (_, index) =>
    h("span.back", { style: `--turn: ${(index - (place.count - 1) / 2) * 5}deg` }),
  );
  return h(
    `.place.at-${place.seat}`,
    { "data-seat": place.seat, is: { open: place.cards, turn: place.is_turn } },
    h(
      ".plate",
      {},
      h("strong", {}, place.name),
      scene.sitters && drawSitter(scene.sitters[place.seat]),
      place.role && h("span.role", {}, place.role),
      place.points && h("span.points", {}, place.sum && h("span.sum", {}, `${place.sum} = `), place.points),
    ),
    place.cards ? drawHand(place, scene, ui) : place.count > 0 && h(".fan", { "aria-hidden": "true" }, backs),
    place.shown.map((card) => h("span.card.shown", { key: card, role: "img", "data-card": card, "aria-label": `${place.name} holds the ${spoken(card)}` }, drawFace(card, scene))),
  );
}

function drawTrick(trick, scene, isRecalled) {
  const label = [isRecalled ? "Last trick" : "This trick", trick.caption].filter(Boolean).join(". ");
  return h(
    ".trick",
    { role: "group", "aria-label": label, is: { won: trick.winner, recalled: isRecalled } },
    trick.cards.map(([seat, card]) =>
      h(
        `${scene.pickable.includes(card) ? "button" : ""}.played.from-${seat}`,
        {
          key: card,
          is: { winner: seat === trick.winner, picked: scene.picked.includes(card) && !trick.winner },
          ...(scene.pickable.includes(card) ? { type: "button", "data-action": "move", "data-value": card, "data-move": card } : { role: "img" }),
          "data-card": card,
          "data-from": seat,
          "aria-label": `${scene.places.find((place) => place.seat === seat).name}: ${spoken(card)}`,
        },
        drawFace(card, scene),
        seat === trick.winner && h("span.ribbon", {}, trick.caption),
      ),
    ),
    isRecalled && h("span.recall-label", {}, "Last trick"),
  );
}

function drawFelt(scene, ui) {
  if (!scene.places.length) return null;
  const open = (seat) => scene.places.some((place) => place.seat === seat && place.cards);
  const panel = scene.sheet ? drawSheet(scene.sheet) : ["menus", "bids", "calls"].includes(scene.ask?.kind) && drawAsk(scene.ask, ui);
  const recalled = ui.recalling && scene.last_trick;
  const trick = recalled || (ui.swept ? { cards: [] } : scene.trick);
  const is = {
    "north-open": open("N"),
    "west-open": open("W"),
    "east-open": open("E"),
    alone: scene.places.length === 1,
    still: !scene.trick,
    finished: scene.sheet,
    crowded: open("W") && open("E") && (scene.trick || scene.places.some(({ cards }) => cards?.length > 8)),
    "has-panel": panel && !recalled,
  };
  return h(
    ".felt",
    { is, tabindex: -1, role: "group", "aria-label": "The table" },
    h(
      ".cloth",
      {},
      scene.places.map((place) => drawPlace(place, scene, ui)),
      panel && !recalled ? panel : trick && drawTrick(trick, scene, Boolean(recalled)),
      ui.isHolding && !recalled && h("button.button.primary.go-on", { type: "button", "data-action": "go-on" }, "Next trick"),
    ),
  );
}
