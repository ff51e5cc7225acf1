// The GM's quick-find: one box, whose list follows what is typed.
"use strict";

{
  const button = document.getElementById("find-button");
  const [dialog, box, list, failure] = ["finder", "find-words", "find-hits", "find-failure"].map((id) => document.getElementById(id));
  let listed = null; // The words that the list answers.
  let asking = false;
  let entered = false; // Enter came before the answer did.

  const chosen = () => list.querySelector("[aria-selected=true]");
  function choose(option) {
    chosen()?.removeAttribute("aria-selected");
    option.setAttribute("aria-selected", "true");
    box.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  // One request at a time, until the list has caught up with the box.
  async function catchUp() {
    if (asking) return;
    asking = true;
    failure.hidden = true;
    while (listed !== box.value && failure.hidden) {
      const words = box.value;
      const { status, text } = await ask(`${button.dataset.home}find/?${new URLSearchParams({ q: words })}`);
      if (status === 200) show(words, text);
      else Object.assign(failure, { hidden: false, textContent: reasonFor(status, text) });
    }
    if (entered && failure.hidden && dialog.open) chosen().click();
    asking = entered = false;
  }

  function show(words, html) {
    listed = words;
    list.innerHTML = html;
    [...list.children].forEach((option, index) => (option.id = `find-hit-${index}`));
    choose(list.firstElementChild);
  }

  button.addEventListener("click", () => {
    box.value = "";
    listed = null;
    list.replaceChildren();
    box.removeAttribute("aria-activedescendant");
    dialog.showModal();
    catchUp();
  });
  box.addEventListener("input", catchUp);
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || !(step || event.key === "Enter")) return;
    event.preventDefault();
    const options = [...list.children];
    if (!step) {
      entered = true;
      catchUp();
    } else if (options.length) choose(options.at((options.indexOf(chosen()) + step) % options.length));
  });

  // A press on the backdrop is one on the dialog, outside its box.
  on("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    const outside = target.matches("dialog") && (x < left || x > right || y < top || y > bottom);
    if (outside || target.closest("[data-shut]")) target.closest("dialog").close();
  });
  addEventListener("pagehide", () => dialog.close());
}
