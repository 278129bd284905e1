// Small tables, and the review's chart.

function drawGrid({ title, header, rows }) {
  const row = ([first, ...rest]) => h("tr", {}, h("th", { scope: "row" }, rich(first)), rest.map((cell) => h("td", {}, rich(cell))));
  return h(
    "table.grid",
    {},
    h("caption.eyebrow", {}, title),
    h("thead", {}, h("tr", {}, header.map((cell) => h(cell ? "th" : "td", { scope: cell ? "col" : null }, cell)))),
    h("tbody", {}, rows.map(row)),
  );
}

function drawChart({ title, bars, least, most, level, points }) {
  const height = (value) => `--height: ${(100 * (value - least)) / (most - least)}%`;
  const [first, last] = [bars[0].value, bars.at(-1).value];
  const here = bars.find((bar) => bar.is_here);
  return h(
    "section.chart.panel",
    {},
    h("p.eyebrow", {}, here ? `${title}: ${here.value} here` : title),
    h(
      ".bars",
      { role: "img", "aria-label": `From ${first} at the start to ${last} at the end` },
      bars.map(({ move, value, mark, is_here }) =>
        h(
          "span.bar",
          { style: height(value), is: { here: is_here, [`mark-${mark}`]: mark }, "data-action": "jump", "data-value": move },
          mark && h("b", {}, TONES[mark][0]),
        ),
      ),
      level && h("span.target", { style: height(level[0]) }, level[1]),
    ),
    h(".points-list", {}, points.map((point) => drawButton({ ...point, detail: TONES[point.detail.toLowerCase()] }))),
  );
}

function drawDiagram(hands) {
  const hand = ([seat, suits]) => h(`span.diagram-${seat}`, {}, suits.map((text) => h("span", {}, rich(text))));
  return Object.keys(hands).length > 0 && h("span.diagram", { "aria-hidden": "true" }, Object.entries(hands).map(hand));
}

function drawShare({ links, file }, ui) {
  const link = ([label, address], place) =>
    h(
      ".share-link",
      { key: address },
      h("label.field", {}, h("span.eyebrow", {}, label), h("input", { type: "text", readonly: true, value: new URL(address, location.href).href })),
      h("button.button", { type: "button", "data-action": "copy", "data-value": place }, ui.copied === String(place) ? "Copied" : "Copy"),
    );
  const download = file && { href: `data:application/octet-stream,${encodeURIComponent(file[1])}`, download: file[0] };
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const caution = isLocal && h("p.caution", {}, "A link made here opens on this computer alone. For other people, open Trickcoach at the address that they use, and share from there.");
  return h("section.drawer.panel.share", { key: "share" }, links.map(link), caution, file && h("a.button", download, `Download ${file[0]}`));
}

// The clipboard's own interface is missing on a classroom's plain http.
function copyLink(button) {
  button.parentElement.querySelector("input").select();
  return document.execCommand("copy");
}
