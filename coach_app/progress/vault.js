// The browser's half of what vault.py describes. It draws nothing.

const MARKER = "trickcoach:progress";
const ENTRY = "trickcoach:entry:";

// Kept here, not on an element, because the component is mounted anew on every page.
let link = null;
let latest = null;

function readMarker(format) {
  const text = localStorage.getItem(MARKER);
  if (text === null) return { state: "off", epoch: "" };
  try {
    const marker = JSON.parse(text);
    if (marker.format > format) return { state: "newer", epoch: "" };
    if (marker.format === format && typeof marker.epoch === "string") return { state: "on", epoch: marker.epoch };
  } catch {
    // Unreadable, which is reported below like any other damage.
  }
  return { state: "corrupt", epoch: "" };
}

function obey(kind, format) {
  const wasOn = readMarker(format).state !== "off";
  if (kind !== "remember") {
    for (const key of Object.keys(localStorage)) {
      if (key === MARKER || key.startsWith(ENTRY)) localStorage.removeItem(key);
    }
  }
  if (kind === "remember" ? !wasOn : kind === "reset" && wasOn) {
    localStorage.setItem(MARKER, JSON.stringify({ format, epoch: Math.random().toString(36).slice(2) }));
  }
}

function exchange(data) {
  if (data.order.number > link.ordersDone) {
    link.ordersDone = data.order.number;
    link.failure = null;
    obey(data.order.kind, data.format);
  }
  const { state, epoch } = readMarker(data.format);
  if (epoch !== link.epoch) Object.assign(link, { epoch, known: new Set(), entries: {}, saved: [] });
  if (state !== "on") return link.failure ?? state;
  for (const key of Object.keys(localStorage)) {
    const id = key.slice(ENTRY.length);
    if (!key.startsWith(ENTRY) || link.known.has(id)) continue;
    link.known.add(id);
    link.entries[id] = localStorage.getItem(key);
  }
  for (const [id, text] of Object.entries(data.unsaved)) {
    if (link.known.has(id)) continue;
    localStorage.setItem(ENTRY + id, text);
    link.known.add(id);
    link.saved.push(id);
  }
  return "on";
}

function sync() {
  const { data, setStateValue } = latest;
  if (link?.token !== data.token) {
    link = { token: data.token, number: 0, ordersDone: 0, epoch: "", known: new Set(), entries: {}, saved: [] };
  }
  if (data.acknowledged === link.number) Object.assign(link, { entries: {}, saved: [] });
  let state;
  try {
    state = exchange(data);
  } catch (error) {
    state = link.failure = error.name === "QuotaExceededError" ? "full" : "blocked";
  }
  const { token, epoch, entries, saved, ordersDone } = link;
  const report = { token, state, epoch, entries, saved, orders_done: ordersDone };
  // An acknowledged report is followed by an empty one, or it would travel with every click.
  const text = JSON.stringify(report);
  const unanswered = link.number - data.acknowledged;
  const isOverdue = unanswered > 0 && Date.now() - link.sentAt > 1500 * Math.min(unanswered, 10);
  if (text === link.sent && !isOverdue) return;
  Object.assign(link, { sent: text, sentAt: Date.now(), number: link.number + 1 });
  setStateValue("report", { ...JSON.parse(text), number: link.number });
}

addEventListener("storage", () => latest && sync());
setInterval(() => latest && latest.data.acknowledged < link.number && sync(), 1000);

export default function (component) {
  const given = (latest = { ...component, data: JSON.parse(component.data.text) });
  sync();
  return () => {
    if (latest === given) latest = null;
  };
}
