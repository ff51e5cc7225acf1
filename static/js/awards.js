// The "same for all" row fills its column.
"use strict";

on("input", ({ target }) => {
  if (!target.dataset.forAll) return;
  for (const cell of all(`[data-column="${target.dataset.forAll}"]`)) cell.value = target.value;
});
