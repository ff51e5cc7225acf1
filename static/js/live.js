// Keeps #live up to date: asks for the page again and merges it in (pages/live.py).
// A merge leaves alone focus, scroll, open panels and whatever is being typed.
"use strict";

const POLL_MS = 3000;
const live = document.getElementById("live");
let turn = 0; // An answer that was overtaken by an action or a newer request is dropped.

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
  beforeAttributeUpdated: (name) => name !== "open" && name !== "data-dismissed",
};

async function refresh({ force = false } = {}) {
  const mine = ++turn;
  const headers = { "HX-Request": "true", ...(force ? {} : { "Live-Stamp": live.dataset.stamp }) };
  let response, html;
  try {
    response = await fetch(location.href, { headers, signal: AbortSignal.timeout(15000) });
    html = await response.text();
  } catch {
    if (mine === turn) showTrouble("offline");
    return;
  }
  if (mine !== turn) return;
  if (!response.ok) return showTrouble(troubleWith(response.status));
  clearTrouble();
  if (response.status === 204) return;
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("live");
  if (!fresh) return location.reload();
  showLocalTimes(fresh);
  Idiomorph.morph(live, fresh, { callbacks });
  htmx.process(live);
  live.dispatchEvent(new Event("redrawn", { bubbles: true }));
}

on("changed", () => refresh({ force: true }));
on("htmx:beforeOnLoad", () => turn++);
on("visibilitychange", () => document.hidden || refresh());
addEventListener("online", () => refresh());
(async function poll() {
  await new Promise((wake) => setTimeout(wake, POLL_MS));
  if (!document.hidden) await refresh();
  poll();
})();

// <select data-parameter> keeps its choice in the address, and the page follows.
on("change", ({ target }) => {
  if (!("parameter" in target.dataset)) return;
  const address = new URL(location.href);
  address.searchParams.set(target.name, target.value);
  history.replaceState(null, "", address);
  refresh({ force: true });
});

// A line can come twice: with the answer to a roll, and with a refresh.
on("htmx:oobBeforeSwap", ({ detail }) => {
  if (detail.target.id === "log" && document.getElementById(detail.fragment.querySelector("li").id)) detail.shouldSwap = false;
});
