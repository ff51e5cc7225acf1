// Shows each row's chance at the chosen difficulty. The odds are the server's, in data-chances.
"use strict";

const roller = document.getElementById("roller");
const total = (list, amountOf) => list.reduce((sum, one) => sum + Number(amountOf(one)), 0);

function showChances() {
  const free = Number.parseInt(roller.elements.modifier.value, 10) || 0;
  const { modifier, divisor = 1 } = roller.querySelector("[name=difficulty]:checked").dataset;
  const penalty = Number(document.querySelector("[data-penalty]").dataset.penalty);
  // A game's own options: some add to every row, and others what a row's data-moves says.
  const helpers = roller.querySelector("[data-tenths]")?.value.match(/\d+/g) ?? [];
  const added = total(all("[data-adds]:checked", roller), (option) => option.dataset.adds) + total(helpers, (score) => Math.floor(score / 10));
  const chosen = all("[data-move]:checked", roller).map((option) => option.dataset.move);
  for (const row of all("[data-score]", roller)) {
    const moves = Object.fromEntries(row.dataset.moves?.split(" ").map((move) => move.split(":")) ?? []);
    // A row on another die names its own table, and what a point of difficulty is worth on it.
    const { table = "chances", scale = 1 } = row.dataset;
    const chances = roller.getAttribute(`data-${table}`).split(",");
    const score = Math.floor((Number(row.dataset.score) + penalty) / divisor) + modifier * scale + free + added + total(chosen, (name) => moves[name] ?? 0);
    const chance = chances[Math.min(Math.max(score, 0), chances.length - 1)];
    const [bar, figure] = [row.querySelector("progress"), row.querySelector("[data-chance]")];
    // Writing the same value would have the whole list laid out and painted again after each roll.
    if (bar.value !== Number(chance)) bar.value = chance;
    if (figure.textContent !== chance) figure.textContent = chance;
  }
  roller.classList.toggle("adjusted", Boolean(free || helpers.length || roller.querySelector("#adjust [data-move]:checked") || roller.elements.dice?.value || roller.elements.secrecy?.value));
}
// Someone who types their dice does so for every roll. For the others, the panel is in the way.
roller.addEventListener("reset", () => (document.getElementById("adjust").open &&= Boolean(roller.elements.dice?.value)));
roller.addEventListener("input", showChances);
for (const name of ["redrawn", "htmx:afterSettle", "htmx:afterRequest"]) on(name, showChances);
