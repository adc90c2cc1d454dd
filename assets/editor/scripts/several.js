// Several items of one list, ticked to be moved, duplicated or deleted together.
import { flush, hold, send } from "./editor.js";

const bar = document.getElementById("several");
const count = document.getElementById("several-count");
const keyOf = JSON.stringify;
const pathOf = (row) => JSON.parse(row.dataset.item);
const tickOf = (row) => row.querySelector(":scope > .item-tick");
const rows = () => [...document.querySelectorAll("[data-item]")].filter(tickOf);
const isChosen = (path) => chosen.some((place) => keyOf(place.path) === keyOf(path));
const chosenRows = () => rows().filter((row) => isChosen(pathOf(row)));
const shownBeside = (row) => [...row.parentElement.children].filter((each) => tickOf(each) && !each.hidden);
// Places, so that they follow their items. The last is where a range starts.
let chosen = [];
let work = Promise.resolve();

function choose(paths) {
  for (const place of chosen) place.release();
  chosen = [...new Map(paths.map((path) => [keyOf(path), path])).values()].map((path) => hold(path));
  for (const row of rows()) row.toggleAttribute("data-chosen", (tickOf(row).checked = isChosen(pathOf(row))));
  bar.hidden = !chosen.length;
  count.textContent = count.dataset.words.replace("%s", chosen.length);
  const isOrdered = chosenRows().some((row) => "ordered" in tickOf(row).dataset);
  for (const button of bar.querySelectorAll("[data-several=up], [data-several=down]")) button.hidden = !isOrdered;
}

// A drawing unticks every box. What is no longer on show is let go, so that nothing is deleted unseen.
document.addEventListener("editor:drawn", ({ detail }) => {
  const shown = rows().map((row) => keyOf(pathOf(row)));
  if (chosen.length) choose((detail.moved ?? chosen.map((place) => place.path)).filter((path) => shown.includes(keyOf(path))));
});

function tick(row, { shiftKey, target }) {
  const beside = shownBeside(row);
  const isInList = (path) => keyOf(path.slice(0, -1)) === keyOf(pathOf(row).slice(0, -1));
  let paths = chosen.map((place) => place.path).filter((path) => path && isInList(path));
  // With a key held, the open page counts as the first.
  const open = beside.find((each) => each !== row && each.querySelector("[aria-current]"));
  if (!paths.length && open && target !== tickOf(row)) paths = [pathOf(open)];
  const from = shiftKey ? beside.findIndex((each) => keyOf(pathOf(each)) === keyOf(paths.at(-1))) : -1;
  const to = beside.indexOf(row);
  if (from >= 0) choose([...paths, ...beside.slice(Math.min(from, to), Math.max(from, to) + 1).map(pathOf)]);
  else if (isChosen(pathOf(row))) choose(paths.filter((path) => keyOf(path) !== keyOf(pathOf(row))));
  else choose([...paths, pathOf(row)]);
}

// Each waits for the one before, which moves the items.
function act(name, values = {}) {
  work = work.then(async () => {
    await flush();
    const paths = chosen.map((place) => place.path).filter(Boolean);
    if (!paths.length) return;
    const answer = await send(name, { paths, ...values });
    if (answer && !answer.moved && !answer.question) choose([]);
  });
}

export const isAmongSeveral = (path) => chosen.length > 1 && isChosen(path);
export const moveSeveral = (values) => act("move-several", values);

const actions = {
  all: () => choose(shownBeside(chosenRows()[0]).map(pathOf)),
  none: () => choose([]),
  up: () => moveSeveral({ by: -1 }),
  down: () => moveSeveral({ by: 1 }),
  duplicate: () => act("duplicate"),
  delete: () => act("delete", { asks: true }),
};

// Before the click can open the row.
document.addEventListener(
  "click",
  (event) => {
    const { target, shiftKey, ctrlKey, metaKey } = event;
    const row = target.closest("[data-item]");
    if (!row || !tickOf(row) || !(target === tickOf(row) || ((shiftKey || ctrlKey || metaKey) && target.closest("[data-select]")))) return;
    event.stopPropagation();
    tick(row, event);
  },
  true,
);

bar.addEventListener("click", ({ target, detail }) => {
  const { several } = target.dataset;
  if (detail < 2 || ["up", "down"].includes(several)) actions[several]?.();
});

document.addEventListener("keydown", ({ key, target }) => {
  if (!chosen.length || !target.closest("#several, [data-item]") || target.matches(":read-write")) return;
  if (key === "Escape") actions.none();
  if (key === "Delete") actions.delete();
});

// Or a row that has taken a deleted one's place could be taken for it.
document.addEventListener("editor:deleting", actions.none);
