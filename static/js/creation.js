// Saves a draft as it changes. Changes and taps go to the server one at a time, in order, and the
// page is redrawn once none is left. Unsent changes are kept on the device until they get through.
"use strict";

const TYPING_MS = 700;
const RETRY_MS = 2000;
const wizard = document.getElementById("wizard");
const storeName = `tablee-draft-${wizard.dataset.token}`;

// A job is a change {url, name, value, typed}, a tap {url, fields, control} or a link {href}.
let jobs = [];
let busy = false;
let timer;
const refused = new Set(); // Fields that keep what was typed in them, though the server said no.

const isField = (element) => element.getAttribute("form") === "fields";
const isText = (element) => element.matches("input[type=text], input:not([type])");
const saveUrl = () => document.getElementById("fields")?.getAttribute("action");
const fieldOf = (job) => job.url === saveUrl() && wizard.querySelector(`[form=fields][name="${CSS.escape(job.name)}"]`);
const placeOf = (control) => control.closest("li, .field, form") ?? control.parentElement;

function remember() {
  const changes = jobs.filter((job) => job.name);
  document.body.classList.toggle("saving", changes.length > 0 || refused.size > 0);
  try {
    if (changes.length) localStorage.setItem(storeName, JSON.stringify(changes));
    else localStorage.removeItem(storeName);
  } catch {} // A browser may forbid storage. Saving works all the same.
}

function add(job, delay = 0) {
  const last = jobs.at(-1);
  // Of a word being typed, only the latest state matters. A job with a key has already left.
  if (job.typed && last?.typed && !last.key && last.name === job.name) jobs.pop();
  jobs.push(job);
  remember();
  clearTimeout(timer);
  timer = setTimeout(work, delay);
}

function post(job) {
  job.key ??= document.querySelector("input[name=key]").value; // A second try has the same key.
  const body = new URLSearchParams(job.fields ?? [[job.name, job.value]]);
  body.set("key", job.key);
  body.set("csrfmiddlewaretoken", document.cookie.match(/(?:^|; )tablee_csrf=(\w+)/)?.[1] ?? "");
  return ask(job.url, { method: "POST", body });
}

// Sends what is waiting, then redraws. Whatever cannot get through now is tried again shortly.
async function work() {
  if (busy) return;
  busy = true;
  let outcome = "sent";
  while (outcome === "sent") outcome = await (jobs.length ? send(jobs[0]) : redraw());
  busy = false;
  if (outcome === "stuck") timer = setTimeout(work, RETRY_MS);
}

async function send(job) {
  if (job.href) return leave(job.href);
  const { response, status, text } = await post(job);
  if (["offline", "expired"].includes(troubleWith(status))) return stuck(status);
  jobs.shift();
  const control = job.control ?? fieldOf(job);
  // A change clears its own field's refusal. Those of taps last until anything else is sent.
  refused.delete(control);
  const typedPlaces = [...refused].map(placeOf);
  for (const old of all(".refusal.passing")) if (!typedPlaces.includes(old.parentElement)) old.remove();
  if (status >= 400) {
    jobs = jobs.filter((later) => later.name); // Stay here, so that the reason can be read.
    if (job.typed && control && !jobs.some((later) => later.name === job.name)) refused.add(control);
    const refusal = Object.assign(document.createElement("p"), { className: "refusal passing", role: "alert", textContent: reasonFor(status, text) });
    (control?.isConnected ? placeOf(control) : document.getElementById("heading")).append(refusal);
    refusal.scrollIntoView({ block: "nearest" });
  } else {
    for (const input of all("input[name=key]")) input.value = response.headers.get("Next-Key");
    if (job.control?.form.matches("[data-reset]")) job.control.form.reset();
    if (job.control?.form.matches("[data-show-mine]")) document.getElementById("only-mine").checked = true;
  }
  remember();
  const destination = response.headers.get("HX-Redirect");
  return destination ? leave(destination) : "sent";
}

function stuck(status) {
  showTrouble(troubleWith(status));
  return "stuck";
}

function leave(address) {
  jobs = jobs.filter((job) => job.name);
  location.assign(address);
  return "done";
}

const callbacks = {
  beforeNodeMorphed(old, fresh) {
    if (!old.matches?.("input:not([type=hidden]), select")) return true;
    if (!isField(old)) return false;
    if (!refused.has(old) && !(old === document.activeElement && isText(old))) return true;
    old.ariaInvalid = refused.has(old) ? "true" : fresh.ariaInvalid;
    return false;
  },
  beforeNodeRemoved: (node) => !node.matches?.(".refusal.passing"),
  beforeAttributeUpdated: (name) => name !== "open" && name !== "hidden",
};

async function redraw() {
  const address = location.href;
  const { response, status, text } = await ask(address);
  if (jobs.length || address !== location.href) return "sent"; // The answer is already out of date.
  if (status !== 200) return stuck(status);
  clearTrouble();
  if (response.redirected) return leave(response.url);
  const revealed = wizard.querySelector("[data-reveal]")?.id;
  Idiomorph.morph(wizard, new DOMParser().parseFromString(text, "text/html").getElementById("wizard"), { callbacks });
  const shown = wizard.querySelector("[data-reveal]");
  if (shown && shown.id !== revealed) shown.scrollIntoView({ block: "nearest" });
  wizard.dispatchEvent(new Event("redrawn", { bubbles: true }));
  return "done";
}

function change(field, typed) {
  refused.delete(field);
  const value = field.type === "checkbox" && !field.checked ? "" : field.value;
  add({ url: saveUrl(), name: field.name, value, typed }, typed ? TYPING_MS : 0);
}

on("input", ({ target }) => isField(target) && change(target, isText(target)));
on("change", ({ target }) => isField(target) && isText(target) && work());
on("change", ({ target }) => {
  if (!("parameter" in target.dataset)) return;
  history.replaceState(null, "", `?${new URLSearchParams({ [target.name]: target.value })}`);
  work();
});
on("visibilitychange", () => jobs.length && work());
addEventListener("online", work);

// Safari leaves the focus in a field when a button is tapped, and a focused field is not redrawn.
const stopTyping = () => isText(document.activeElement) && document.activeElement.blur();

on("submit", (event) => {
  const { target: form, submitter: control } = event;
  if (!wizard.contains(form)) return;
  event.preventDefault();
  const [unsaved] = refused;
  if (control.name === "go" && unsaved?.isConnected) return unsaved.focus();
  if (jobs.some((job) => job.control === control) && !("repeat" in control.dataset)) return;
  const fields = [...(form.id === "fields" ? [] : new FormData(form)), ...(control.name ? [[control.name, control.value]] : [])];
  add({ url: form.getAttribute("action"), fields, control });
  stopTyping();
});

on("click", (event) => {
  const link = event.target.closest("#wizard a[href]");
  if (link && jobs.length) {
    event.preventDefault();
    add({ href: link.href });
  }
  const button = event.target.closest("[data-step]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  const [step, lowest, highest] = [button.dataset.step, field.dataset.min, field.dataset.max].map(Number);
  const size = Math.abs(step);
  const now = parseInt(field.value, 10) || lowest;
  const round = (step > 0 ? Math.floor : Math.ceil)(now / size) * size; // From 23 to 25, then 30.
  const next = String(Math.min(highest, Math.max(lowest, round + step)));
  if (next === field.value) return;
  field.value = next;
  change(field, false);
  stopTyping();
});

// It opens at the foot of the page, under the bar.
on("toggle", ({ target }) => target.id === "abandon" && target.open && target.scrollIntoView({ block: "nearest" }), true);

// Enter moves on to the next box, as on a paper form, and presses no button.
on("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input[form=fields]")) return;
  event.preventDefault();
  const boxes = all("input[form=fields]").filter((box) => isText(box) && box.offsetParent && !box.closest(".stepper"));
  const next = boxes.includes(event.target) && boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else stopTyping();
});

try {
  jobs = JSON.parse(localStorage.getItem(storeName)) ?? [];
} catch {}
for (const job of jobs) if (fieldOf(job) && isText(fieldOf(job))) fieldOf(job).value = job.value;
if (jobs.length) work();
