// A [data-busy] form or card shows its [data-busy-note] while the server works on its file.
"use strict";

{
  const setBusy = (place, busy) => {
    place.querySelector("[data-busy-note]").hidden = !busy;
    for (const button of place.querySelectorAll("button")) button.disabled = busy;
  };

  // The server changes this cookie as a download begins.
  const sent = () => document.cookie.match(/(?:^|; )tablee_sent=(\d+)/)?.[1];
  document.addEventListener("click", ({ target }) => {
    const place = target.closest("[data-download]")?.closest("[data-busy]");
    if (!place) return;
    const before = sent();
    setBusy(place, true);
    const watch = setInterval(() => {
      const waiting = [undefined, before].includes(sent());
      setBusy(place, waiting);
      if (!waiting) clearInterval(watch);
    }, 300);
  });

  document.addEventListener("submit", ({ target: form }) => {
    if (!("busy" in form.dataset)) return;
    setBusy(form, true);
    if (!form.dataset.progress) return;
    const bar = form.querySelector("progress");
    setInterval(async () => {
      const done = Number(await fetch(form.dataset.progress).then((answer) => answer.text(), () => 0));
      if (done) Object.assign(bar, { max: form.dataset.total, value: done });
    }, 1000);
  });

  // Refused here, a file that is too large is not sent for nothing.
  document.addEventListener("change", ({ target: input }) => {
    if (!input.dataset.largest) return;
    input.setCustomValidity(input.files[0]?.size > Number(input.dataset.largest) ? input.dataset.tooLarge : "");
    input.reportValidity();
  });

  // Going back shows the page as it was left.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) for (const place of document.querySelectorAll("[data-busy]")) setBusy(place, false);
  });
}
