// A tap shows at once that it was heard, and the keyboard's focus is never left on nothing.
"use strict";

{
  // ---------- Busy from the tap until its effect is drawn ----------

  const LONGEST_WAIT_MS = 15000;
  const ELSEWHERE_MS = 1500; // A page cannot tell when a download or another tab has begun.
  const timers = new WeakMap();

  function markBusy(control, longest = LONGEST_WAIT_MS) {
    control.setAttribute("aria-busy", "true");
    clearTimeout(timers.get(control));
    timers.set(control, setTimeout(() => control.removeAttribute("aria-busy"), longest));
  }
  const clearBusy = () => all("[aria-busy]").forEach((control) => control.removeAttribute("aria-busy"));

  on("click", (event) => {
    const control = event.target.closest("a[href]:not([href^='#']), button:is([hx-post], [hx-get], [data-retry])");
    if (!control) return;
    const staysHere = control.matches("[download], [data-download], [target]") || event.ctrlKey || event.metaKey || event.shiftKey;
    markBusy(control, staysHere ? ELSEWHERE_MS : undefined);
  }, true);
  on("submit", ({ submitter }) => submitter && markBusy(submitter), true);
  on("htmx:beforeSend", ({ detail: { xhr } }) =>
    xhr.addEventListener("loadend", () => xhr.getResponseHeader("HX-Trigger") || xhr.getResponseHeader("HX-Redirect") || clearBusy()));
  for (const name of ["redrawn", "troubled"]) on(name, clearBusy);
  addEventListener("pageshow", ({ persisted }) => persisted && clearBusy());
  on("touchstart", () => {}, { passive: true }); // Without a listener, Safari draws no :active.

  // ---------- Focus ----------

  let byKeyboard = false;
  let trail = []; // What had the focus, then all that was around it.
  let roller = null; // The button whose result has the focus.
  on("keydown", () => (byKeyboard = true), true);
  on("pointerdown", () => (byKeyboard = false), true);
  on("focusin", (event) => (trail = event.composedPath().filter((node) => node instanceof Element)));

  const isShown = (element) => element?.getClientRects().length > 0 && !element.matches(":disabled");
  const current = (element) => (element.isConnected ? element : document.getElementById(element.id));
  function land(element) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }

  // It goes to what held the lost control, never to a neighbour, which the next Enter would press.
  function keepFocus() {
    const active = document.activeElement;
    if (!byKeyboard || !trail.length || (active !== document.body && isShown(active))) return;
    if (active === document.body && isShown(trail[0]) && trail[0].tabIndex >= 0) return; // Left on purpose.
    land(trail.map(current).find(isShown));
  }
  for (const name of ["redrawn", "htmx:afterSettle"]) on(name, keepFocus);

  on("htmx:afterSettle", ({ target }) => byKeyboard && target.matches(":popover-open:not(:focus-within)") && land(target));

  // Pinned bars and cards change height, so no scroll-padding is always enough.
  on("keyup", ({ key, target }) => {
    if (key !== "Tab" || target === document.body) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const above = document.elementFromPoint(x + width / 2, y + height / 2);
    if (above && !target.contains(above) && !above.contains(target)) target.scrollIntoView({ block: "center" });
  });

  // A whole list of skills lies between a row and its result's second rolls. Escape goes back.
  on("htmx:afterSettle", ({ target, detail: { requestConfig: request } }) => {
    if (!byKeyboard || target.id !== "result" || !isShown(target.querySelector(".result"))) return;
    const control = request.triggeringEvent?.submitter ?? request.elt;
    if (control.isConnected && control !== document.activeElement) return; // Its reader has moved on.
    if (control.isConnected) roller = control;
    land(target.querySelector(".result"));
  });
  const backToRoller = () => roller && current(roller)?.focus();
  on("keydown", ({ key, target }) => key === "Escape" && target.closest("#result") && backToRoller());
  on("click", ({ target }) => byKeyboard && target.closest("[data-dismiss]") && backToRoller());
}
