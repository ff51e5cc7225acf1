// Keeps R.E.D.O.N.'s scores in step with the fields beside them. The figures are the server's.
// It runs before roller.js, which turns each score into a chance.
"use strict";

const field = (name) => document.querySelector(`#panel [name=${name}]`);
const whole = (name) => Number.parseInt(field(name).value, 10) || 0;

// Null for what cannot be tried.
function shifted(base, shifts) {
  if (shifts.saves) return shifts.saves[field("category").value];
  if (!shifts.table) return whole("aimed") > shifts.mostAimed ? null : base - whole("aimed");
  const range = field("metres").value ? shifts.metres.find(([, end]) => whole("metres") <= end)?.[0] : field("range").value;
  if (!shifts.table[range]) return null;
  const under = field("under_protection").checked ? shifts.under : 0;
  return shifts.base - shifts.table[range][field("size").value] + shifts.movement[field("movement").value] - under;
}

function showChance(row, chance) {
  row.querySelector("[data-chance]").textContent = row.querySelector("progress").value = Math.round(chance);
}

// Out of 100, at the chosen difficulty and modifier.
function chanceOf({ form }, score, rule, scale) {
  const step = Number(form.querySelector("[name=difficulty]:checked").dataset.modifier);
  const chances = form.dataset[rule].split(",");
  return chances[Math.min(Math.max(score + step * scale + whole("modifier"), 0), chances.length - 1)];
}

function showWays(row, shiftedScore) {
  const { test: [score, rule, scale], ways, sure } = JSON.parse(row.dataset.ways);
  const decided = ways.reduce((sum, [share, bonus]) => sum + share * chanceOf(row, (shiftedScore ?? score) + bonus, rule, scale), 0);
  showChance(row, sure + decided / 100);
}

function showScores() {
  for (const row of all("[data-ways]:not([data-shifts])")) showWays(row);
  for (const row of all("[data-shifts]")) {
    const score = shifted(Number(row.dataset.base), JSON.parse(row.dataset.shifts));
    row.querySelector("b").textContent = String(score ?? "—").replace("-", "−");
    if (score === null) {
      delete row.dataset.score;
      showChance(row, 0);
    } else if (row.dataset.ways) showWays(row, score);
    else row.dataset.score = score;
  }
}

function showSeveral() {
  for (const row of all("[data-several]")) {
    const { tests, needsAll } = JSON.parse(row.dataset.several);
    const odds = tests.map((test) => chanceOf(row, ...test) / 100);
    const product = odds.reduce((sofar, one) => sofar * (needsAll ? one : 1 - one), 1);
    showChance(row, 100 * (needsAll ? product : 1 - product));
  }
}

function showObjectSaves() {
  for (const hint of all("[data-threat]")) hint.hidden = hint.dataset.threat !== field("threat").value;
  for (const row of all("[data-saves]")) {
    const [number, usual, chilled] = JSON.parse(row.dataset.saves)[field("threat").value];
    const needed = number - (field("chilled").checked ? chilled : usual) - whole("modifier");
    row.querySelector("[data-needed]").textContent = Math.max(needed, 1);
    showChance(row, 5 * Math.min(Math.max(21 - needed, 0), 20));
  }
}

// The form of marks shows those of the item that is chosen in it.
function showMarks() {
  const form = document.getElementById("marks");
  if (!form) return;
  const marks = JSON.parse(form.dataset.marks)[field("item").value];
  field("material").value = marks.material;
  field("magic").checked = marks.magic;
  field("like").value = marks.like;
  field("like").closest("label").hidden = marks.stock;
}

function showAll() {
  showScores();
  showSeveral();
  showObjectSaves();
}
for (const name of ["input", "redrawn", "htmx:afterSettle", "htmx:afterRequest"]) on(name, showAll, true);
on("change", ({ target }) => target.matches("#marks [name=item]") && showMarks());
on("submit", () => document.getElementById("confirm-pack")?.hidePopover());
showMarks();
