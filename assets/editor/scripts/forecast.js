// Fetches the forecast apart from the forms: one request at a time, and only the latest is shown.
import { ask, state } from "./editor.js";
import { morph } from "./morph.js";

export const audience = JSON.parse(sessionStorage.getItem("funfair-audience") ?? "{}");
const panel = () => document.getElementById("forecast");
const place = () => document.getElementById("forecast-place").dataset;
const subject = () => JSON.stringify([state.revision, audience]);
let shown = {};
let changes = 0;
let busy = false;
let selected;
let prepared = null;

function draw() {
  const part = (selector) => panel().querySelector(selector);
  if (!panel()) return;
  panel().classList.toggle("stale", Boolean(shown.stale));
  part(".forecast-stale").textContent = shown.stale ?? "";
  part("output").textContent = shown.total ?? "";
  part(".forecast-line").textContent = new Map(Object.entries(shown.lines ?? {})).get(place().prize) ?? "";
  part("[name=days]").placeholder = shown.days ?? "";
  for (const label of panel().querySelectorAll("[data-setting]")) label.hidden = !shown.settings?.includes(label.control.name);
  if (shown.figures || shown.stale) morph(part(".forecast-figures"), shown.figures ?? "");
}

async function refresh() {
  changes += 1;
  panel().ariaBusy = "true";
  if (busy) return;
  busy = true;
  let asked, answer;
  while (asked !== changes) {
    asked = changes;
    await new Promise((resolve) => setTimeout(resolve, 120));
    // Selecting something else is no reason to stop it.
    const about = subject();
    if (asked === changes) answer = await figures(() => about === subject());
  }
  busy = false;
  showProgress(null);
  shown = { ...shown, stale: "", ...answer };
  panel()?.removeAttribute("aria-busy");
  draw();
}

function showProgress(progress) {
  const line = panel()?.querySelector(".forecast-progress");
  if (!line) return;
  line.hidden = !progress;
  if (progress) [line.querySelector("span").textContent, line.querySelector("progress").value] = progress;
}

// While it takes long, this asks how far it has got, and has it stopped once it is out of date.
async function figures(isWanted) {
  const job = String(Math.random());
  let isOver = false;
  const poll = async () => {
    const response = await ask("/forecast/progress", { job, wanted: isWanted() });
    const progress = await response.json();
    if (response.ok && !isOver) showProgress(progress);
  };
  const timer = setInterval(() => poll().catch(() => {}), 600);
  const failed = { stale: document.getElementById("ship-export").dataset.offline };
  try {
    const response = await ask("/forecast", { ...audience, job });
    const answer = await response.json();
    return response.ok ? answer : { stale: answer.message ?? failed.stale };
  } catch {
    return failed;
  } finally {
    isOver = true;
    clearInterval(timer);
  }
}

document.addEventListener("editor:drawn", () => {
  if (!panel()) return;
  if (panel() !== prepared) {
    for (const input of panel().querySelectorAll("input, select")) input.value = audience[input.name] ?? "";
    panel().querySelector("summary").addEventListener("click", () => requestAnimationFrame(() => panel()?.open && panel().scrollIntoView({ block: "nearest" })));
    prepared = panel();
    selected = null;
  }
  if (selected !== place().at) panel().open = "open" in place();
  selected = place().at;
  draw();
  // A code list can change while campaign.yaml stays the same, so any drawing counts.
  refresh();
});

document.addEventListener("input", ({ target }) => {
  if (!target.closest("#forecast")) return;
  audience[target.name] = target.value;
  sessionStorage.setItem("funfair-audience", JSON.stringify(audience));
  refresh();
});
