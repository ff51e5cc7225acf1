// The GM's keys, from play/finder/shortcuts.py. They go by the character typed, on any layout.
"use strict";

{
  const findButton = document.getElementById("find-button");
  const help = document.getElementById("shortcuts");
  const { home } = findButton.dataset;
  const keys = { ...JSON.parse(findButton.dataset.keys), "/": ["#find-button", null] };
  const isOn = () => localStorage.singleKeys !== "off";
  const isField = (element) => element.matches("textarea, select, input:not([type=checkbox], [type=radio])");

  function use(selector) {
    const control = selector && document.querySelector(selector);
    if (!control) return false;
    const folded = control.closest("details:not([open])");
    if (!(folded ?? control).getClientRects().length) return false;
    if (folded) folded.open = true;
    control.focus();
    if (isField(control)) control.select();
    else control.click();
    return true;
  }

  function obey(key) {
    const [control, page] = keys[key];
    if (use(control) || page === null || location.pathname === home + page) return;
    if (control) sessionStorage.control = control; // For the page that has it.
    location.assign(home + page);
  }

  function actionOf(event) {
    const letter = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return letter === "k" && !event.altKey && !event.shiftKey && (() => obey("/"));
    }
    if (!isOn()) return null;
    if (event.key === "?") return () => document.getElementById("shortcuts-button").click();
    const key = event.shiftKey ? letter.toUpperCase() : letter; // Caps Lock is not Shift.
    if (Object.hasOwn(keys, key)) return () => obey(key);
    // On AZERTY, the row of digits types & é " ' without Shift.
    const digit = event.key.match(/^[1-9]$/)?.[0] ?? event.code.match(/^Digit([1-9])$/)?.[1];
    const tab = digit && all(".sheet-tabs a, .tabs a")[digit - 1];
    return tab && (() => tab.click());
  }

  on("keydown", (event) => {
    // Autofill sends events with no key.
    if (!event.key || event.repeat || document.querySelector("dialog[open], :popover-open")) return;
    if (isField(event.target)) return event.key === "Escape" && event.target.blur();
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });

  on("htmx:beforeRequest", ({ detail }) => detail.target === help && document.getElementById("finder").close());
  help.addEventListener("htmx:afterSwap", () => {
    document.getElementById("single-keys").checked = isOn();
    help.showModal();
  });
  help.addEventListener("change", ({ target }) => (localStorage.singleKeys = target.checked ? "on" : "off"));

  on("DOMContentLoaded", () => {
    const { control } = sessionStorage;
    delete sessionStorage.control;
    use(control);
  });
}
