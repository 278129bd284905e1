// Everything around the cloth: prompt, scoreboard, lesson text, questions, coach and buttons.

const TONES = {
  plain: "Coach",
  hint: "Hint",
  right: "✓ Well done",
  wrong: "✕ Not that one",
  good: "✓ Good",
  doubtful: "? Doubtful",
  mistake: "✕ Mistake",
  lucky: "★ Lucky",
  unlucky: "☂ Unlucky",
  takeaway: "One thing to take away",
};
const MARKS = { right: "✓", wrong: "✕" };

// `name` is spoken in place of a label that is only a symbol.
function drawButton({ label, name, action, value, detail, look, enabled }, extra = {}) {
  return h(
    "button.button",
    {
      key: `${action} ${value}`,
      type: "button",
      is: { [look]: look },
      disabled: !enabled,
      "data-action": action,
      "data-value": value,
      "data-move": action === "move" && value,
      ...extra,
    },
    h("span", name && { role: "img", "aria-label": name }, MARKS[look] && `${MARKS[look]} `, action === "answer" ? rich(label) : suited(label)),
    detail && h("small", {}, detail),
  );
}

function drawHeading(scene) {
  if (!scene.prompt && !scene.goal) return null;
  // The coach tells of other players' cards, so only the learner's own turn is announced.
  const isIdle = scene.is_live && !scene.ask && !scene.places.some(({ cards }) => cards?.some(({ offered }) => offered));
  const prompt = h("span", { key: isIdle, "aria-hidden": isIdle && "true" }, rich(scene.prompt));
  return h(".heading", {}, h("p.prompt", { role: "status" }, prompt), h("p.goal", {}, rich(scene.goal)));
}

function drawBoard(scene) {
  if (!scene.board.length) return null;
  const items = scene.board.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, rich(value))));
  return h("dl.board.panel", { "aria-label": "Scoreboard" }, items);
}

function drawStory({ heading, title, paragraphs, step, steps, is_plain }) {
  const progress = { role: "progressbar", "aria-label": "Progress", "aria-valuenow": step, "aria-valuemax": steps };
  return h(
    "section.story.panel",
    { role: "status" },
    steps > 0 && h("p.eyebrow", {}, heading ? `${heading} · step ${step} of ${steps}` : `${step} of ${steps} done`),
    steps > 0 && h(".progress", { ...progress, style: `--done: ${(100 * step) / steps}%` }),
    h("h2", {}, title),
    paragraphs.map((text) => h("p", {}, is_plain ? suited(text) : rich(text, true))),
  );
}

function drawCall(button, ui) {
  return drawButton({ ...button, enabled: button.enabled && !ui.sent, look: button.value === ui.hinted ? "chosen" : button.look });
}

function drawMenus(ask, ui) {
  const chosen = ask.menus.find((menu) => menu.name === ui.menu);
  const waiting = ask.menus[0].buttons.map(({ label }) => ({ label, action: "none", value: label, detail: "choose trumps first" }));
  return [
    h(
      ".menus",
      { role: "group", "aria-label": ask.question },
      ask.menus.map(({ symbol, name, detail }) =>
        drawButton(
          { label: symbol, name, detail, action: "menu", value: name, look: name === ui.menu ? "chosen" : "", enabled: true },
          { "aria-pressed": String(name === ui.menu) },
        ),
      ),
    ),
    h("p.question", {}, "Your goal"),
    h(".choices", {}, (chosen?.buttons ?? waiting).map((button) => drawCall(button, ui))),
  ];
}

// Openings above the four level are so rare that they start folded away.
function drawBids(ask, ui) {
  const [pass, ...bids] = ask.buttons;
  const low = bids.slice(0, 20);
  const showsAll = ui.allBids || bids.slice(20).some((bid) => bid.look);
  const more = { label: showsAll ? "Fewer bids" : "Higher bids", action: "all-bids", value: "", enabled: ask.is_open };
  return [
    h(".bids", { role: "group", "aria-label": "Bids" }, (showsAll ? bids : low).map((bid) => drawButton(bid))),
    h(".choices", {}, drawButton(pass, { "data-pass": "" }), drawButton(more)),
  ];
}

function drawField(ask) {
  const kind = ask.kind === "number" ? { inputmode: "numeric", maxlength: 3 } : { autocapitalize: "characters", spellcheck: "false", maxlength: 80 };
  const field = { type: "text", autocomplete: "off", "aria-label": ask.question, ...kind };
  return h(
    "form.number",
    {},
    h("input", { ...field, readonly: !ask.is_open }),
    h("button.button.primary", { type: "submit", disabled: !ask.is_open }, { number: "Check", text: "Ask", search: "Find" }[ask.kind]),
  );
}

function drawCalls(ask, ui) {
  return h(ask.buttons.length > 2 ? ".calls" : ".options", { role: "group", "aria-label": "Bids" }, ask.buttons.map((button) => drawCall(button, ui)));
}

const ASKS = {
  calls: drawCalls,
  menus: drawMenus,
  bids: drawBids,
  number: drawField,
  text: drawField,
  search: drawField,
  options: (ask) => h(".options", {}, ask.buttons.map((button) => drawButton(button))),
};

function drawAsk(ask, ui) {
  const question = ask.question && h("p.question", {}, rich(ask.question));
  return h(`section.ask.panel.ask-${ask.kind}`, { key: `ask ${ui.stage}` }, question, ASKS[ask.kind](ask, ui));
}

function drawSheet({ title, sums, buttons, banner }) {
  const row = (selector) => ([label, points]) => h(selector, {}, h("td", {}, label), h("td", {}, points));
  return h(
    "section.sheet.panel",
    { tabindex: -1, "aria-label": "Score" },
    h("h2", {}, rich(title)),
    h("table", {}, sums.map(({ lines, total }) => h("tbody", {}, lines.map(row("tr")), row("tr.total")(total)))),
    banner && h("p.banner", {}, banner),
    h(".choices", {}, buttons.map((button) => drawButton(button))),
  );
}

// A real link, so that it can be copied or opened in a new tab. A plain click keeps this page.
function drawLink(selector, address, ...children) {
  return h(`a.${selector}`, { key: address, href: address, "data-action": "leave", "data-value": address }, children);
}

function drawLessonLink(message) {
  const [title, id] = message?.lesson ?? [];
  const isHere = new URLSearchParams(location.search).get("lesson") === id;
  return id && !isHere && drawLink("link", `learn?lesson=${id}`, `Lesson: ${title}`);
}

function drawTile({ badge, title, detail, address, state, action, diagram }) {
  const states = { done: "Done", next: "Suggested next" };
  const selector = `tile.panel${state && `.${state}`}`;
  const parts = [
    badge && h("span.badge", { "aria-hidden": state === "done" && "true" }, state === "done" ? "✓" : badge),
    h("span.tile-text", {}, state && h("span.eyebrow", {}, states[state]), h("strong", {}, suited(title)), h("span.detail", {}, suited(detail)), drawDiagram(diagram)),
  ];
  if (action === "leave") return drawLink(selector, address, parts);
  return h(`button.${selector}`, { key: address, type: "button", "data-action": action, "data-value": address }, parts);
}

function drawListing({ title, tiles }) {
  return h("section.listing", { key: title }, title && h("h2", {}, title), h(".tiles", {}, tiles.map(drawTile)));
}

// The panel stays in the page even when empty, or a screen reader would miss its first message.
function drawCoach(message, earlier, pinned) {
  return h(
    "section.coach.panel",
    { is: { [`tone-${message?.tone}`]: message, silent: !message }, "aria-label": "Coach" },
    h("p.eyebrow", { role: "status" }, message && h("span", { key: message.tone, "aria-hidden": message.tone === "plain" && "true" }, TONES[message.tone])),
    h(
      ".said",
      { "data-coach": "", "aria-live": "polite", "aria-atomic": "true", "data-about": message?.about },
      message?.text.split("\n").map((text) => h("p", {}, rich(text, true))),
    ),
    drawLessonLink(message),
    pinned
      ? h("p.pinned", { is: { "tone-mistake": pinned.tone === "mistake" } }, rich(pinned.text), drawLessonLink(pinned))
      : h(".earlier", { "aria-hidden": "true" }, earlier.map(({ text }) => h("p", {}, rich(text)))),
  );
}

function drawEntry(message) {
  // Praise says "Good" in its own words.
  const tone = !["plain", "good"].includes(message.tone) && h("strong.verdict", {}, `${TONES[message.tone]}: `);
  return h(`p.tone-${message.tone}`, {}, tone, rich(message.text), drawLessonLink(message));
}

function drawLog(log) {
  const tricks = [...new Set(log.map((message) => message.trick))].reverse();
  return h(
    "section.drawer.log.panel",
    {},
    h("h2", {}, "What just happened"),
    h(
      ".entries",
      { tabindex: 0, role: "group", "aria-label": "What just happened, newest trick first" },
      tricks.map((trick) =>
        h(
          "div",
          { key: trick },
          h("p.eyebrow", {}, trick ? `Trick ${trick}` : "Before the play"),
          log.filter((message) => message.trick === trick).map(drawEntry),
        ),
      ),
    ),
  );
}

function drawSetting({ label, buttons, note }) {
  return h(
    ".setting",
    { role: "group", "aria-label": label },
    h("p.eyebrow", {}, note ? `${label} · ${note}` : label),
    h(".segments", {}, buttons.map((button) => drawButton(button, { "aria-pressed": String(button.look === "chosen") }))),
  );
}

function drawOffer() {
  const answer = (label, action, look) => drawButton({ label, action, value: "", look, enabled: true });
  return h(
    "section.offer.panel",
    {},
    h("p.question", {}, "Remember my progress on this device?"),
    h("p", {}, "It is kept in this browser alone. You can change this on the Progress page."),
    h(".choices", {}, answer("No, thanks", "not-now", ""), answer("Remember it", "remember", "primary")),
  );
}
