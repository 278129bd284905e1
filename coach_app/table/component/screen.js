// Puts the cloth and the panels together.

function layoutOf(scene) {
  if (scene.listings.length || scene.lobby) return "list";
  if (!scene.places.length) return "text";
  if (scene.story) return "lesson";
  if (scene.chart) return "review";
  return scene.trick ? "deal" : "quiz";
}

function drawButtons(scene, ui) {
  const pressed = ({ action, value }) => {
    if (action === "last-trick") return { "aria-pressed": String(ui.recalling) };
    return action === "unfold" ? { "aria-pressed": String(ui.unfolded === value) } : {};
  };
  return h(".buttons", {}, scene.buttons.map((button) => drawButton(button, pressed(button))));
}

// One space serves the log, the settings and "What do I know?" in turn.
function drawDrawer(scene, ui, told) {
  if (scene.share && !ui.unfolded) return drawShare(scene.share, ui);
  if (ui.unfolded === "settings" && scene.settings.length) {
    return h("section.drawer.panel.settings", {}, scene.settings.filter((each) => each.is_folded).map(drawSetting), drawDisplay());
  }
  if (ui.unfolded === "display") return h("section.drawer.panel.settings", {}, drawDisplay());
  const grids = ui.unfolded === "knowledge" && scene.knowledge.length ? scene.knowledge : scene.grids;
  if (grids.length) return h("section.drawer.panel", { key: "grids", tabindex: 0 }, grids.map(drawGrid));
  return scene.trick && !scene.story && scene.settings.length > 0 && told.length > 0 && drawLog(told);
}

function drawLinks(scene, ui) {
  const hasSettings = scene.buttons.some(({ value }) => value === "settings");
  const look = { label: "Card size and colours", action: "unfold", value: "display", enabled: true };
  const links = scene.links.map((button) => drawButton(button));
  if (scene.places.length && !hasSettings) links.push(drawButton(look, { "aria-expanded": String(ui.unfolded === "display") }));
  return links.length > 0 && h(".links", {}, links);
}

function drawScreen(scene, ui) {
  if (scene.lobby) return drawLobby(scene, ui);
  const told = ui.log.slice(0, ui.told - 1).filter(({ text }) => text);
  // Other players' moves soon replace a message, so the few before it stay in sight.
  const earlier = scene.is_live ? told.slice(-2).reverse() : [];
  const settings = scene.settings.filter((each) => !each.is_folded);
  return [
    h(".main", {}, drawHeading(scene), drawFelt(scene, ui)),
    h(
      ".side",
      {},
      ui.problem && h("p.problem.panel", { role: "status" }, ui.problem),
      scene.bulletin && drawBulletin(scene.bulletin),
      scene.story && drawStory(scene.story),
      drawBoard(scene),
      ["options", "number", "text", "search"].includes(scene.ask?.kind) && drawAsk(scene.ask, ui),
      // Above the coach, the review's buttons stay under the finger however much it says.
      scene.chart && drawButtons(scene, ui),
      drawCoach(ui.aside ?? scene.message, earlier, scene.pinned),
      ui.offer && scene.phase === "over" && !scene.chart && drawOffer(),
      !scene.chart && scene.buttons.length > 0 && drawButtons(scene, ui),
      scene.chart && drawChart(scene.chart),
      drawDrawer(scene, ui, told),
      scene.ways.length > 0 && h(".ways", {}, scene.ways.map((button) => drawButton(button))),
      settings.length > 0 && h(".settings", {}, settings.map(drawSetting)),
      scene.commentary && h("details.commentary.panel", { key: ui.stage, open: ui.isReading ? "" : null }, h("summary", { "data-action": "commentary" }, "Commentary from the file"), h("p", { tabindex: 0 }, suited(scene.commentary))),
      scene.listings.map(drawListing),
      drawLinks(scene, ui),
    ),
  ];
}
