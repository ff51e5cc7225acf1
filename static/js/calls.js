// <button data-toggle-all="#group"> ticks every box of the group, or none if all are ticked.
"use strict";

on("click", ({ target }) => {
  const group = target.closest("[data-toggle-all]")?.dataset.toggleAll;
  if (!group) return;
  const boxes = all(`${group} [type=checkbox]`);
  const tick = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = tick;
  target.dispatchEvent(new Event("input", { bubbles: true }));
});
