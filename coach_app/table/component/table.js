// Plays the server's scenes in order at a readable pace, and turns clicks into events.

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const LIFT_AFTER_MS = 150;
const IN_PLAY = [".tc-heading", ".tc-felt", ".tc-said"];
// A hint's second step is behind its button, which a long first step pushes down.
const HINTING = [".tc-heading", "[data-action=hint]", ".tc-felt", ".tc-said"];

// These listen on the document, as the key that leads to a table is pressed outside it.
let usesKeys = false;
document.addEventListener("keydown", () => (usesKeys = true), { capture: true });
document.addEventListener("pointerdown", () => (usesKeys = false), { capture: true });

class Table {
  constructor(parent) {
    this.parent = parent;
    this.root = document.createElement("div");
    this.root.className = "tc";
    this.root.lang = "en";
    parent.append(this.root);
    this.link = new Link(this);
    this.queue = [];
    this.readUntil = this.shownAt = 0;
    this.ui = { log: [], told: 0, recalling: false };
    watchLobby(this);
    this.root.addEventListener("click", (event) => this.click(event));
    this.root.addEventListener("keydown", (event) => this.key(event));
    // A phone's own keyboard also changes the page's shape, and what is typed must stay in sight.
    this.upright = matchMedia("(orientation: portrait)");
    this.upright.onchange = () => this.scene?.places.length && !document.activeElement.matches("input") && this.showFromTheTop();
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      const field = event.target.querySelector("input");
      this.send("answer", field.value);
      // Another try then replaces the last number, rather than joining it.
      if (field.inputMode === "numeric" && field === document.activeElement) field.select();
    });
  }

  close() {
    this.link.close();
    this.upright.onchange = null;
    clearTimeout(this.nextTimer);
    clearTimeout(this.sweepTimer);
    this.root.remove();
    tables.delete(this.parent);
  }

  restart() {
    this.queue = [];
  }

  stall() {
    this.ui.stalled = true;
    this.draw();
  }

  arrive(frames, data, isSettled) {
    Object.assign(this.ui, { log: data.log, offer: data.offer, problem: data.problem, stalled: false });
    for (const { scene, aside } of frames) {
      if (aside) this.interrupt(aside);
      // The answer to a button is not kept waiting behind other players' cards.
      else if (scene.waits) this.queue.push(scene);
      else this.queue = [scene];
    }
    if (isSettled && !this.queue.length) this.ui.sent = null;
    const shown = this.scene;
    this.advance();
    if (this.scene === shown) this.draw();
    if (frames.some(({ aside }) => aside)) bringIntoSight(this.root, IN_PLAY);
  }

  interrupt(message) {
    this.ui.aside = message;
    if (!this.queue.length) this.ui.told = this.ui.log.length;
    this.readUntil = Math.max(this.readUntil, Date.now() + readingTime({ message, pace: this.scene?.pace ?? 1 }));
  }

  advance() {
    clearTimeout(this.nextTimer);
    const next = this.queue[0];
    if (!next || (next.waits && (this.ui.recalling || this.ui.isHolding))) return;
    // In a room, other people are waiting too.
    const due = Math.min(this.readUntil, this.shownAt + (next.longest_wait ?? Infinity));
    const wait = next.waits ? due - Date.now() : 0;
    if (wait > 0) this.nextTimer = setTimeout(() => this.advance(), wait);
    else {
      this.show(this.queue.shift());
      this.advance();
    }
  }

  show(scene) {
    const isNewStage = scene.stage !== this.scene?.stage;
    const isNewHint = scene.hinted && scene.hinted !== this.scene?.hinted;
    const isFirstHint = scene.message?.tone === "hint" && !scene.hinted;
    const hasMoved = isNewStage || scene.move !== this.scene.move;
    const isNewMessage = scene.message?.text !== this.scene?.message?.text;
    // Other players' cards do not pull back someone who has scrolled away to read.
    const isWatching = this.root.querySelector(".tc-felt")?.getBoundingClientRect().top >= 0 && !this.ui.unfolded;
    const before = isNewStage ? null : facePlaces(this.root);
    if (isNewStage) Object.assign(this.ui, { stage: scene.stage, menu: null, allBids: false });
    if (hasMoved) this.clearTrickLater(scene);
    if (hasMoved) this.shownAt = Date.now();
    const hintedMenu = scene.ask?.menus.find((menu) => menu.buttons.some(({ value }) => value === scene.hinted));
    Object.assign(this.ui, { told: scene.told, hinted: scene.hinted, aside: null, sent: null, tapped: null, recalling: false }, hintedMenu && { menu: hintedMenu.name });
    this.scene = scene;
    this.readUntil = Date.now() + readingTime(scene);
    this.draw(isNewStage || isNewHint);
    if (before && hasMoved) glide(this.root, before, scene.pace);
    if (isNewStage) this.showFromTheTop();
    else if (scene.share && !scene.waits) bringIntoSight(this.root, [".tc-share"]);
    else if (scene.waits ? isWatching : hasMoved || isNewMessage) bringIntoSight(this.root, isFirstHint ? HINTING : IN_PLAY);
  }

  // A won trick lies on the table for a moment, and then slides to its winner.
  clearTrickLater(scene) {
    clearTimeout(this.sweepTimer);
    this.sweeping?.forEach((animation) => animation.cancel());
    this.ui.swept = false;
    this.ui.holdsSheet = Boolean(scene.sheet && this.scene?.is_live);
    const isWon = Boolean(scene.trick?.winner) && (scene.is_live || this.ui.holdsSheet);
    this.ui.isHolding = isWon && prefers("waits");
    if (isWon && !this.ui.isHolding) this.sweepTimer = setTimeout(() => this.clearTrick(), WON_TRICK_MS * scene.pace);
  }

  clearTrick() {
    const { trick, pace } = this.scene;
    this.sweeping = this.ui.recalling ? [] : sweep(this.root, trick.winner, pace);
    this.sweepTimer = setTimeout(() => {
      const showsSheet = this.ui.holdsSheet;
      Object.assign(this.ui, { swept: true, holdsSheet: false });
      this.draw(showsSheet);
      if (showsSheet) bringIntoSight(this.root, [".tc-sheet"]);
      this.sweeping.forEach((animation) => animation.cancel());
    }, glideTime(pace));
  }

  goOn() {
    this.ui.isHolding = false;
    this.readUntil = Date.now() + glideTime(this.scene.pace);
    this.clearTrick();
  }

  draw(movesFocus = false) {
    if (!this.scene) return;
    const scene = { ...this.scene };
    // The score waits until the last trick has been seen.
    if (this.ui.holdsSheet) Object.assign(scene, { sheet: null, phase: "play", prompt: "That was the final trick." });
    if (this.ui.recalling) scene.prompt = "Press Last trick again to go on.";
    scene.trumps = scene.ask?.menus.find(({ name }) => name === this.ui.menu)?.trumps ?? scene.trumps;
    const notice = this.ui.stalled && h("p.notice", { role: "status" }, "Reconnecting… Your place is safe.");
    if (scene.lobby) delete this.root.dataset.phase;
    else this.root.dataset.phase = scene.phase;
    this.root.dataset.layout = layoutOf(scene);
    this.root.dataset.display = display.chosen.join(" ");
    patch(this.root, [h(".shapes", { drawing: sharedShapes }), ...drawScreen(scene, this.ui), notice].filter(Boolean));
    if (usesKeys) this.keepFocus(movesFocus);
  }

  // On a small screen the bar of links gives way to the cards, but a lesson's words do not.
  showFromTheTop() {
    for (const part of [this.root.closest("[data-testid=stMain]"), this.root.querySelector(".tc-side")]) part?.scrollTo(0, 0);
    const isCramped = this.scene.is_live || this.scene.chart || (this.scene.places.length && innerHeight <= 500);
    if (isCramped) bringIntoSight(this.root, [".tc-felt", ".tc-said", ".tc-heading", ".tc-story"], false);
  }

  // A played card takes the focus with it, so hand the focus on to the next thing to choose.
  keepFocus(isWanted) {
    const focused = document.activeElement;
    const isAdrift = focused === document.body || focused.matches(".tc-felt, .tc :disabled, .tc-card:not([data-move]), .tc-number [readonly]");
    if (!isAdrift && !(isWanted && this.root.contains(focused))) return;
    const wanted = [".tc-go-on", ".tc-hinted[data-move]", ".tc-chosen[data-move]:enabled", "[data-move]:not([aria-disabled], :disabled)"];
    // After a right answer the way on matters, and not the other answers.
    if (this.scene.ask?.is_open) wanted.push(".tc-ask :is(input, button:enabled)");
    if (!this.scene.is_live && this.root.dataset.phase !== "play") wanted.push(".tc-sheet", ":is(.tc-buttons, .tc-ways) .tc-primary:enabled", ".tc-ways button:last-child");
    [...wanted, ".tc-felt"].map((selector) => this.root.querySelector(selector)).find(Boolean)?.focus();
  }

  key(event) {
    if (event.repeat && ["Enter", " "].includes(event.key)) return event.preventDefault();
    const choices = [...this.root.querySelectorAll("[data-card][data-move], .tc-ask [data-action]:enabled")];
    if (!ARROWS[event.key] || event.altKey || event.metaKey || !choices.includes(event.target)) return;
    event.preventDefault();
    choices.at((choices.indexOf(event.target) + ARROWS[event.key]) % choices.length).focus();
  }

  click(event) {
    const button = event.target.closest("[data-action]");
    if (!button) return;
    const isTap = event.detail > 0 && prefers("twice") && button.matches(".tc-card[data-move]:not([aria-disabled], [aria-pressed])");
    if (isTap && this.ui.tapped !== button.dataset.value) {
      this.ui.tapped = button.dataset.value;
      return this.draw();
    }
    // The second click of a double click may land on the next turn's card.
    if (event.detail > 1 && !isTap && button.dataset.action !== "step") return;
    if (button.href && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    const { action, value } = button.dataset;
    const { ui } = this;
    ui.recalling = action === "last-trick" && !ui.recalling;
    if (action === "share") ui.unfolded = null;
    if (action === "menu") ui.menu = value;
    else if (action === "unfold") ui.unfolded = ui.unfolded === value ? null : value;
    else if (action === "display") choose(value);
    else if (action === "go-on") this.goOn();
    else if (action === "commentary") ui.isReading = !ui.isReading;
    else if (action === "print") print();
    else if (action === "copy") ui.copied = copyLink(button) && value;
    else if (action === "all-bids") ui.allBids = !ui.allBids;
    else if (action !== "last-trick") this.send(action, value);
    if (action !== "copy") ui.copied = null;
    if (action === "last-trick") this.sweeping?.forEach((animation) => animation.cancel());
    if (button.matches("[data-move]:not([aria-disabled])") && !this.scene.pickable.length) this.awaitAnswer(value);
    else this.draw();
    this.advance();
    if (action === "unfold" && ui.unfolded) bringIntoSight(this.root, [".tc-drawer"]);
    else if (["unfold", "last-trick"].includes(action)) bringIntoSight(this.root, IN_PLAY);
  }

  // The offer ends at once, but the card lifts only if the answer is slow: painting it would delay a quick one.
  awaitAnswer(move) {
    this.ui.sent = move;
    for (const card of this.root.querySelectorAll("[data-move]")) delete card.dataset.move;
    setTimeout(() => this.ui.sent && this.draw(), LIFT_AFTER_MS);
  }

  send(action, value) {
    this.link.send({ action, value, stage: this.scene.stage, move: this.scene.move });
  }
}

const tables = new Map();

// Streamlit calls this with each new lot of data, and the function returned when the page is left.
export default function (component) {
  const parent = component.parentElement;
  if (!tables.has(parent)) tables.set(parent, new Table(parent));
  const table = tables.get(parent);
  table.link.receive(component);
  return () => table.close();
}
