// Nobody scrolls a television: the shared screen shrinks until all of it is in view.
"use strict";

const SMALLEST_PERCENT = 40;

function fit() {
  const root = document.documentElement;
  for (let percent = 100; percent >= SMALLEST_PERCENT; percent -= 4) {
    root.style.setProperty("--fit", percent / 100);
    if (root.scrollHeight <= root.clientHeight) break;
  }
}
on("redrawn", fit);
addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
fit();
