// What every page shares. Behaviour hangs on data- attributes, as the policy allows no inline script.
"use strict";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const on = (name, listener, options) => document.addEventListener(name, listener, options);

// Times, in the viewer's zone.
function showLocalTimes(root) {
  const language = document.documentElement.lang;
  const today = new Date();
  for (const time of all("time[datetime]", root)) {
    const moment = new Date(time.dateTime);
    const style = { hour: "2-digit", minute: "2-digit" };
    if (moment.toDateString() !== today.toDateString()) Object.assign(style, { day: "numeric", month: "short" });
    if (moment.getFullYear() !== today.getFullYear()) style.year = "numeric";
    time.textContent = moment.toLocaleString(language, style);
  }
}
showLocalTimes(document);
on("htmx:load", ({ target }) => target === document.body || showLocalTimes(target));

// The server often answers between the two halves of a double tap, so that the second would carry
// a fresh key, or land on a redrawn button. Buttons meant to be tapped fast have data-repeat.
const DOUBLE_TAP_MS = 450;
let lastTap = { at: -Infinity };
on("click", (event) => {
  const button = event.target.closest("button");
  if (!button || button.type !== "submit" || "repeat" in button.dataset) return;
  const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, what: button.outerHTML.replace(' aria-busy="true"', "") };
  const samePlace = event.detail > 0 && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < 12;
  if (tap.at - lastTap.at < DOUBLE_TAP_MS && (samePlace || tap.what === lastTap.what)) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = tap;
}, true);

// No tap fails silently.
const trouble = document.getElementById("trouble");
const retryButton = trouble.querySelector("[data-retry]");
let retry = null;
const troubleWith = (status) =>
  ({ 401: "expired", 403: "denied", 404: "denied", 413: "too-big", 502: "offline", 503: "offline", 504: "offline" })[status] ?? "failed";
// The server gives its own account of an outage. A proxy's 503 has none.
function showFailure(status, outage, text, request) {
  if (outage) trouble.querySelector("[data-trouble=outage]").textContent = text;
  showTrouble(outage ? "outage" : troubleWith(status), request);
}
function showTrouble(kind, request) {
  for (const line of all("[data-trouble]", trouble)) line.hidden = line.dataset.trouble !== kind;
  trouble.hidden = false;
  if (request?.verb === "post") retry = request;
  retryButton.hidden = !retry;
  document.dispatchEvent(new Event("troubled"));
}
// The message stays while a tap is still waiting to be tried again.
const clearTrouble = () => (trouble.hidden ||= !retry);
retryButton.addEventListener("click", () => {
  const { elt, path, formData } = retry;
  // The same key and input, so the server answers with the first result if it had one.
  htmx.ajax("post", path, { source: elt, values: formData });
});

// Signing in again in another tab changes the CSRF cookie, so the page's own token goes stale.
on("htmx:configRequest", ({ detail }) => {
  const token = document.cookie.match(/(?:^|; )tablee_csrf=(\w+)/);
  if (token && detail.verb === "post") detail.parameters.csrfmiddlewaretoken = token[1];
});

const isRefusal = (status) => status === 422 || status === 429;
const reasonFor = (status, text) => (isRefusal(status) ? text : trouble.querySelector(`[data-trouble=${troubleWith(status)}]`).firstChild.textContent);
async function ask(url, options) {
  try {
    const response = await fetch(url, { ...options, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(15000) });
    return { response, status: response.status, text: await response.text() };
  } catch {
    return { status: 503 };
  }
}
function showRefusal(text, request) {
  const control = request.triggeringEvent?.submitter ?? request.elt;
  const place = control.closest("[data-refusal], form, li") ?? control;
  const refusal = Object.assign(document.createElement("p"), { className: "refusal passing", role: "alert", textContent: text });
  const holder = document.getElementById(place.dataset.refusal) ?? place;
  holder.querySelector(":scope > .refusal.passing")?.remove();
  holder.append(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

// Before the swap, so that queued requests and redrawn forms get the new key.
on("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig: request } }) => {
  const posted = request.verb === "post";
  if (posted) for (const old of all(".refusal.passing")) old.remove();
  const key = xhr.getResponseHeader("Next-Key");
  if (key) for (const input of all("input[name=key]")) input.value = key;
  if (xhr.status >= 400 && !isRefusal(xhr.status)) return showFailure(xhr.status, xhr.getResponseHeader("Outage"), xhr.responseText, request);
  if (posted) retry = null;
  clearTrouble();
  if (xhr.status < 400) request.elt.closest("form[data-reset]")?.reset();
  // In a form that keeps its values, a data-once field counts for one action only.
  const once = posted && xhr.status < 400 ? request.elt.closest("form")?.querySelectorAll("[data-once]") : null;
  for (const field of once ?? []) Object.assign(field, { value: field.defaultValue, checked: field.defaultChecked });
  if (isRefusal(xhr.status)) showRefusal(xhr.responseText, request);
});
for (const name of ["htmx:sendError", "htmx:timeout"]) on(name, ({ detail }) => showTrouble("offline", detail.requestConfig));

// <input data-filter="#list"> hides the list's [data-search] rows that do not match.
// data-search is folded by the server in the same way (rules/text.py).
const fold = (text) => text.toLowerCase().replace(/œ/g, "oe").replace(/æ/g, "ae").replace(/’/g, "'").normalize("NFKD").replace(/\p{M}/gu, "").trim();
function filterList(input) {
  const words = fold(input.value).split(/\s+/);
  const list = document.querySelector(input.dataset.filter);
  const rows = all("[data-search]", list);
  for (const row of rows) row.hidden = !words.every((word) => row.dataset.search.includes(word));
  for (const note of all("[data-no-match]", list)) note.hidden = rows.some((row) => !row.hidden);
}
on("input", ({ target }) => target.dataset.filter && filterList(target));
// With data-parameter too, the page holds part of the list, and asks for more once typing pauses.
let pause;
on("input", ({ target }) => {
  if (!target.matches("[data-filter][data-parameter]")) return;
  clearTimeout(pause);
  pause = setTimeout(() => target.dispatchEvent(new Event("change", { bubbles: true })), 200);
});
for (const name of ["htmx:afterSettle", "redrawn"]) on(name, () => all("[data-filter]").filter((input) => input.value).forEach(filterList));

// In a form of many buttons, Enter in a field would press the first of them.
on("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-filter], [data-no-enter] input")) {
    event.preventDefault();
    if (matchMedia("(pointer: coarse)").matches) event.target.blur(); // It puts a phone's keyboard away.
  }
});

// <button data-copy="#input" data-done="Copied">. The clipboard API needs HTTPS, which a LAN lacks.
on("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  document.querySelector(button.dataset.copy).select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
});

// A page with <form data-unsaved> asks before it is left with edits.
const edited = new Set();
on("input", ({ target }) => target.form && "unsaved" in target.form.dataset && edited.add(target.form));
on("submit", ({ target }) => target.hasAttribute("hx-post") || edited.delete(target));
on("htmx:beforeOnLoad", ({ detail }) => detail.xhr.status < 400 && edited.delete(detail.elt.closest("form")));
addEventListener("beforeunload", (event) => [...edited].some((form) => form.isConnected) && event.preventDefault());

// A result that was closed stays closed from one tab of the sheet to the next.
function dismiss(result) {
  if (!result) return;
  result.dataset.dismissed = "";
  sessionStorage.dismissed = result.id;
}
on("click", ({ target }) => dismiss(target.closest("[data-dismiss]")?.closest(".result")));
dismiss(document.getElementById(sessionStorage.dismissed));

// On a home screen, the site has none of the browser's buttons (docs/phones.md).
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
on("click", ({ target }) => {
  if (target.closest("[data-back]")) return (window.navigation?.canGoBack ?? history.length > 1) ? history.back() : location.assign("/");
  // Shown in its window, a PDF would leave no way out.
  const pdf = matchMedia("(display-mode: standalone)").matches && target.closest("a[type='application/pdf']");
  if (pdf) pdf.download = "";
});
