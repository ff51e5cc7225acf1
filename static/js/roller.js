// Shows each row's chance at the chosen difficulty. The odds are the server's, in data-chances.
"use strict";

const roller = document.getElementById("roller");

function showChances() {
  const chances = roller.dataset.chances.split(",");
  const free = Number.parseInt(roller.elements.modifier.value, 10) || 0;
  const difficulty = Number(roller.querySelector("[name=difficulty]:checked").dataset.modifier);
  const penalty = Number(document.querySelector("[data-penalty]").dataset.penalty);
  for (const row of all("[data-score]", roller)) {
    const score = Number(row.dataset.score) + difficulty + free + penalty;
    const chance = chances[Math.min(Math.max(score, 0), chances.length - 1)];
    row.querySelector("progress").value = chance;
    row.querySelector("[data-chance]").textContent = chance;
  }
  roller.classList.toggle("adjusted", Boolean(free || roller.elements.dice?.value || roller.elements.secrecy?.value));
}
// Someone who types their dice does so for every roll. For the others, the panel is in the way.
roller.addEventListener("reset", () => (document.getElementById("adjust").open &&= Boolean(roller.elements.dice?.value)));
roller.addEventListener("input", showChances);
for (const name of ["redrawn", "htmx:afterSettle", "htmx:afterRequest"]) on(name, showChances);
