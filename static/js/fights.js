// The NPC library and the fight tracker.
"use strict";

// The library follows its search field as it is typed in, from the first page.
on("input", ({ target }) => {
  if (target.id !== "npc-search") return;
  const address = new URL(location.href);
  address.searchParams.delete("page");
  history.replaceState(null, "", address);
  target.dispatchEvent(new Event("change", { bubbles: true }));
});

// A popover with data-closes has done its job once one of its forms goes through.
on("htmx:beforeOnLoad", ({ detail }) => detail.xhr.status < 400 && detail.elt.closest("[data-closes]")?.hidePopover());

// The form that starts a fight is long, and the first exchanges take its top.
on("htmx:beforeOnLoad", ({ detail }) => detail.xhr.status < 400 && detail.elt.id === "start-fight" && scrollTo(0, 0));
