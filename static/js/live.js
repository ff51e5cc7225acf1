// Keeps #live up to date (docs/live.md). A socket brings log lines, and says when to ask for the
// page again. A merge leaves alone focus, scroll, open panels and whatever is being typed.
"use strict";

const page = document.currentScript.dataset;
const live = document.getElementById("live");
const POLL_MS = "alone" in page ? 30000 : 3000;
const SILENCE_MS = 45000; // The server speaks every 20 seconds.
const LOG_LINES = 15; // As many as the server draws.

// ---------- Merging ----------

function isBeingEdited(field) {
  if (field.type === "hidden") return field.name === "key";
  if (field.options) return field === document.activeElement || [...field.options].some((option, index) => index && option.selected !== option.defaultSelected);
  if (field.type === "radio" || field.type === "checkbox") return field.checked !== field.defaultChecked;
  return field === document.activeElement || field.value !== field.defaultValue;
}

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    if (!old.matches) return true;
    if (old.matches("[data-keep]")) return false;
    if (old.matches("[data-keep-if-empty]")) return fresh.children.length > 0;
    return !(old.matches("input, select, textarea") && isBeingEdited(old));
  },
  beforeNodeRemoved: (node) => !node.matches?.(".refusal.passing"),
  beforeAttributeUpdated: (name) => !["open", "data-dismissed", "tabindex"].includes(name),
};

// Nothing slips from under a thumb. What comes or goes above [data-steady] scrolls the page; a card
// that is pinned after the result goes above it; and when one leaves from below, the result glides.
function keepingStill(change) {
  const topOf = (selector) => live.querySelector(selector)?.getClientRects()[0]?.top;
  const [list, result] = ["[data-steady]", ".dock .result"].map(topOf);
  if (!live.querySelector(".dock > :not(#result)")) document.body.classList.toggle("result-first", result !== undefined);
  change();
  const slip = topOf("[data-steady]") - list;
  if (slip) scrollBy(0, slip);
  const jump = result - topOf(".dock .result");
  if (jump && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    live.querySelector("#result").animate({ translate: [`0 ${jump}px`, "0 0"] }, { duration: 200, easing: "ease-out" });
  }
}

const entryOf = (line) => Number(line.id.split("-").pop());

// The line's id, or false if it was already there.
function addLine(html) {
  const log = document.getElementById("log");
  if (!log) return true;
  const line = new DOMParser().parseFromString(html, "text/html").querySelector("li");
  if (document.getElementById(line.id)) return false;
  showLocalTimes(line);
  log.insertBefore(line, [...log.children].find((other) => entryOf(other) < entryOf(line)) ?? null);
  htmx.process(line);
  return line.id;
}

function trimLog() {
  for (const line of all("#log > li").slice(LOG_LINES)) if (!line.contains(document.activeElement)) line.remove();
}

// This character's lines that came while an action awaited its answer, which may account for them.
const early = new Set();
let posting = 0;
on("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.verb !== "post") return;
  posting++;
  detail.xhr.addEventListener("loadend", () => {
    if (--posting || !early.size) return;
    early.clear();
    refresh({ force: true });
  });
});

// A line can come twice: with the answer to a roll, and by the socket or a refresh.
on("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id !== "log") return;
  const { id } = detail.fragment.querySelector("li");
  early.delete(id);
  if (document.getElementById(id)) detail.shouldSwap = false;
});
on("htmx:oobAfterSwap", trimLog);

// ---------- Asking for the page again, one request at a time ----------

let owed = false; // A refresh is still to be done,
let forced = false; // even if the stamp has not moved.
let asked = false; // By the reader's own action, which the server answers before the rest.
let flight = null;

async function refresh({ force = false, own = false } = {}) {
  owed = true;
  asked ||= own;
  forced ||= force;
  if (flight || document.hidden) return;
  const mine = (flight = { forced, asked, lines: [], overtaken: false });
  owed = forced = asked = false;
  const succeeded = await fetchAndMerge(mine).finally(() => (flight = null));
  if (!succeeded || mine.overtaken) {
    owed = true;
    forced ||= mine.forced;
  }
  if (owed && succeeded) refresh();
}

async function fetchAndMerge(mine) {
  const headers = { "HX-Request": "true", ...(mine.forced ? {} : { "Live-Stamp": live.dataset.stamp }) };
  if (!mine.asked) headers["Live-Unasked"] = "true";
  let response, html;
  try {
    response = await fetch(location.href, { headers, signal: AbortSignal.timeout(15000) });
    html = await response.text();
  } catch {
    showTrouble("offline");
    return false;
  }
  if (!response.ok) {
    showFailure(response.status, response.headers.get("Outage"), html);
    return false;
  }
  clearTrouble();
  if (response.status === 204 || mine.overtaken) return true;
  const parsed = new DOMParser().parseFromString(html, "text/html");
  const fresh = parsed.getElementById("live");
  // The ribbon comes and goes when the GM, in another tab, looks through a player's eyes.
  const ribbonOf = (root) => root.querySelector(".ribbon p")?.textContent;
  if (!fresh || ribbonOf(parsed) !== ribbonOf(document)) return location.reload();
  showLocalTimes(fresh);
  keepingStill(() => Idiomorph.morph(live, fresh, { callbacks }));
  mine.lines.forEach(addLine); // They may be newer than the page.
  trimLog();
  htmx.process(live);
  live.dispatchEvent(new Event("redrawn", { bubbles: true }));
  return true;
}

on("changed", () => refresh({ force: true, own: true }));
// An action's answer may be newer than the page that is on its way.
on("htmx:beforeOnLoad", ({ detail }) => flight && detail.requestConfig.verb === "post" && (flight.overtaken = true));

// <select data-parameter> keeps its choice in the address, and the page follows.
on("change", ({ target }) => {
  if (!("parameter" in target.dataset)) return;
  const address = new URL(location.href);
  address.searchParams.set(target.name, target.value);
  history.replaceState(null, "", address);
  if (flight) flight.overtaken = true;
  refresh({ force: true, own: true });
});

// ---------- The socket ----------

let socket = null;
let timer; // Until the next attempt or, with a socket, until it is given up for dead.
let failures = 0;

function hear(news) {
  // Any roll may change a page that says so, or that has no log to take the line.
  const followsAll = live.querySelector("[data-follows-rolls]") || !live.querySelector("#log > li");
  let stale = news.refresh;
  for (const { html, character } of news.lines) {
    const added = addLine(html);
    flight?.lines.push(html);
    const isMine = added && String(character) === page.character;
    if (followsAll || (isMine && !posting)) stale = true;
    else if (isMine) early.add(added);
  }
  trimLog();
  if (stale) refresh({ force: true });
}

function after(delay, then) {
  clearTimeout(timer);
  timer = setTimeout(then, delay);
}

function hangUp() {
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  delete document.body.dataset.connected;
}

function connectLater() {
  // It may have been closed for a change of role, which moves no stamp.
  if ("connected" in document.body.dataset) owed = forced = true;
  hangUp();
  // At random, so that a restarted server is not met by every phone at once.
  after(Math.min(1000 * 2 ** failures++, 30000) * (0.75 + Math.random() / 2), connect);
}

function connect() {
  if (!page.socket) return;
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${page.socket}${document.documentElement.lang}/`);
  after(SILENCE_MS, connectLater);
  socket.onclose = connectLater;
  socket.onopen = () => {
    failures = 0;
    document.body.dataset.connected = "";
    refresh(); // What was said while there was no socket is not said again.
  };
  socket.onmessage = ({ data }) => {
    after(SILENCE_MS, connectLater);
    hear(JSON.parse(data));
  };
}

// After a sleep, a dead socket still looks open.
function wake() {
  if (document.hidden) return;
  refresh({ force: true });
  connect();
}
on("visibilitychange", wake);
addEventListener("online", wake);
setInterval(() => !flight && (owed || socket?.readyState !== WebSocket.OPEN) && refresh(), POLL_MS);

// ---------- The call form ----------

// It is drawn again from the values that it sent. If more was typed meanwhile, it asks again.
let typedSince = false;
on("input", ({ target }) => target.closest("#ask") && (typedSince = true));
on("htmx:beforeSend", ({ detail }) => detail.target.id === "ask" && (typedSince = false));
on("htmx:beforeSwap", ({ detail }) => {
  const { elt, verb } = detail.requestConfig;
  if (!(typedSince && detail.target.id === "ask" && verb === "get")) return;
  detail.shouldSwap = false;
  htmx.trigger(elt, "change");
});

// ---------- The dice box ----------

// A quick Enter rolls before the odds of the last keystroke come back. The result must stay.
let justRolled = false;
for (const name of ["submit", "input"]) on(name, ({ target }) => target.matches("#dice-box form, #expression") && (justRolled = name === "submit"));
on("htmx:beforeSwap", ({ detail }) => {
  if (justRolled && detail.requestConfig.elt.id === "expression") detail.shouldSwap = false;
});
on("htmx:afterSettle", ({ target }) => target.id === "dice-shown" && target.querySelector(".thrown")?.scrollIntoView({ block: "nearest" }));

connect();
