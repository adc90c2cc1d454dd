// The bar's word on whether players have what the editor shows.
import { ask } from "./editor.js";

// It takes a build, which must not hold up the preview's.
const QUIET_MS = 1500;
const label = document.getElementById("published");
let timer = 0;
let latest = 0;

function look(wait) {
  const mine = ++latest;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    const state = await ask("/ship/state", {}).then((answer) => (answer.ok ? answer.json() : ""), () => "");
    if (mine !== latest) return;
    label.dataset.published = state;
    label.textContent = label.dataset[state] ?? "";
  }, wait);
}

if (label) {
  document.addEventListener("editor:drawn", () => look(QUIET_MS));
  document.addEventListener("editor:shipped", () => look(0));
  // A file may have been replaced, or a release made, outside the editor.
  addEventListener("focus", () => look(QUIET_MS));
}
