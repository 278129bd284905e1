// The page's half of the conversation that controller.py describes.

// A server that is only slow would drown in resends, so the wait grows with its slowness.
const RESEND_MS = { least: 2000, most: 20000 };
// Each tick that brings nothing puts the next one off, so that a busy server is asked less.
const TICK_MS = { first: 80, whileReading: 350, growth: 1.5, longest: 2000 };
const UNANSWERED = "trickcoach:unanswered";

// Streamlit may build the page afresh as it reconnects, so the clicks that are waiting for a lost
// server are also kept in the tab. Called with no clicks, this hands them over and forgets them.
function unansweredClicks(clicks) {
  try {
    if (clicks) return sessionStorage.setItem(UNANSWERED, JSON.stringify([location.href, clicks]));
    const [address, kept] = JSON.parse(sessionStorage.getItem(UNANSWERED)) ?? [];
    sessionStorage.removeItem(UNANSWERED);
    return address === location.href ? kept : [];
  } catch {
    return [];
  }
}

class Link {
  constructor(listener) {
    this.listener = listener;
    this.page = Math.random().toString(36).slice(2);
    this.path = location.pathname;
    this.outbox = [];
    this.log = [];
    this.count = 0;
    this.seen = 0;
    this.sends = 0;
    this.resendAfter = RESEND_MS.least;
    this.patience = TICK_MS.first;
    this.resender = setInterval(() => this.resend(), RESEND_MS.least / 2);
  }

  close() {
    clearInterval(this.resender);
    clearTimeout(this.ticker);
  }

  receive({ data, setStateValue }) {
    this.setStateValue = setStateValue;
    if (location.pathname !== this.path) return;
    if (data.token !== this.token || location.search !== this.search) return this.hello(data);
    if (data.page !== this.page || data.acknowledged < this.greeting) return;
    if (this.outbox[0]?.id <= data.acknowledged) this.expect(3 * (Date.now() - this.askedAt));
    this.outbox = this.outbox.filter((event) => event.id > data.acknowledged);
    this.isStalled &&= this.outbox.length > 0;
    // The server is back, so a click that it has not had need not sit out a long wait.
    if (this.isStalled) this.expect(0);
    else unansweredClicks();
    const frames = data.frames.filter((frame) => frame.number > this.seen);
    this.seen = Math.max(this.seen, ...frames.map((frame) => frame.number));
    // Replacing the entry keeps Back from stepping through every card.
    const search = data.address && `?${data.address}`;
    // Safari allows only so many replacements a minute, and a room polls all the time.
    if (search !== location.search) history.replaceState(history.state, "", this.path + search);
    this.search = location.search;
    clearTimeout(this.ticker);
    this.patience = Math.min(this.patience * TICK_MS.growth, TICK_MS.longest);
    if (frames.length) this.patience = frames.at(-1).scene?.is_pending ? TICK_MS.first : TICK_MS.whileReading;
    const pause = data.busy ? Math.min(this.patience, data.poll ?? Infinity) : data.poll;
    if (pause) this.ticker = setTimeout(() => this.outbox.length || this.send({ action: "tick" }), pause);
    this.log = data.log ?? this.log;
    this.listener.arrive(frames, { ...data, log: this.log }, this.outbox.length === 0);
  }

  // Clicks that the old server never answered follow the hello, so that none is lost.
  hello({ token, asks_who }) {
    const kept = unansweredClicks();
    const unanswered = (location.search === this.search ? this.outbox : kept).filter(({ action }) => action !== "hello");
    if (token !== this.token) this.seen = 0;
    this.resendAfter = RESEND_MS.least;
    this.token = token;
    this.search = location.search;
    this.greeting = this.count + 1;
    this.isStalled = unanswered.length > 0;
    const events = [{ action: "hello", value: location.search, introduction: asks_who ? introduction() : null }, ...unanswered];
    this.outbox = events.map((event) => ({ ...event, id: ++this.count }));
    this.askedAt = Date.now();
    this.listener.restart();
    this.flush();
  }

  send(event) {
    if (!this.outbox.length) this.askedAt = Date.now();
    this.outbox.push({ ...event, id: ++this.count });
    this.flush();
  }

  resend() {
    const silence = Date.now() - this.sentAt;
    if (!this.outbox.length || silence < RESEND_MS.least) return;
    this.isStalled = true;
    this.keepUnanswered();
    this.listener.stall();
    if (silence < this.resendAfter) return;
    this.expect(2 * this.resendAfter);
    this.flush();
  }

  expect(wait) {
    this.resendAfter = Math.min(Math.max(wait, RESEND_MS.least), RESEND_MS.most);
  }

  keepUnanswered() {
    if (this.isStalled) unansweredClicks(this.outbox.filter(({ action }) => action !== "leave"));
  }

  flush() {
    this.sentAt = Date.now();
    this.keepUnanswered();
    // `sends` makes each value differ from the last, which Streamlit might otherwise drop.
    const { token, page, seen, outbox } = this;
    this.setStateValue("outbox", { token, page, seen, events: [...outbox], sends: ++this.sends });
  }
}
