// The keys and buttons that act on the selected parts and layers.
import { shifted } from "./boxes.js";
import { begin } from "./dragging.js";
import { send } from "./editor.js";
import { caughtUp, choose, chosen, draw, overlay, settle, sheet, tools } from "./selection.js";
import { typeOn, wordsAt } from "./typing.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEYS = { Delete: "delete", Backspace: "delete", Enter: "type", F2: "type", Escape: "none", PageDown: "next", PageUp: "previous" };
const WITH_CONTROL = { d: "copy", a: "all", "]": "forward", "[": "backward" };
const QUIET_MS = 400;
// Presses of the arrows that follow one another are one change.
let nudge = null;
let turns = Promise.resolve();

// Keys that come faster than the answers keep their order.
const inTurn = (work) => (turns = turns.then(async () => (await caughtUp()) && work()).catch(reportError));

function change(name, value) {
  if (chosen().length) send(name, { path: sheet.path, keys: chosen().map(({ key }) => key), value });
}

export function typeIn(item, words, mark, point) {
  const { path } = sheet;
  const emptied = item.kind === "text" ? () => send("remove-items", { path, keys: [item.key] }) : null;
  const began = () => draw({ isTyping: true });
  return typeOn(words, mark, point, { emptied, began, ended: () => (draw({ isTyping: false }), overlay.focus({ preventScroll: true })) });
}

function step(by) {
  const here = sheet.items.indexOf(chosen()[0]);
  choose(sheet.items.length ? [sheet.items.at(here < 0 ? Math.min(by, 0) : (here + by) % sheet.items.length).key] : []);
  settle();
}

const COMMANDS = {
  delete: () => change("remove-items"),
  hide: () => change("show-items", false),
  copy: () => chosen().some(({ kind }) => kind !== "part") && change("copy-layers"),
  forward: () => chosen().some(({ kind }) => kind !== "part") && change("order-layers", "forward"),
  backward: () => chosen().some(({ kind }) => kind !== "part") && change("order-layers", "backward"),
  all: () => (choose(sheet.items.map(({ key }) => key)), settle()),
  none: () => (choose([]), settle()),
  next: () => step(1),
  previous: () => step(-1),
  async type() {
    // A new layer has no words to type on until it is built.
    if (!(await caughtUp(() => chosen().every(({ element }) => element)))) return;
    const [item] = chosen();
    const words = item && wordsAt(item.element);
    if (words) typeIn(item, words, item.kind === "part" ? sheet.markAt(words.parentElement) : item.path);
  },
};

export function endNudge() {
  const ended = nudge;
  nudge = null;
  clearTimeout(ended?.timer);
  ended?.change.save();
}

const run = (command) => inTurn(() => (endNudge(), command()));

function push(way, { shiftKey, altKey }) {
  const by = way.map((each) => each * (shiftKey ? 10 : 1));
  nudge ??= { change: begin(chosen()) };
  const [x, y, width, height] = (nudge.box ??= nudge.change.bounds);
  nudge.box = altKey ? [x, y, Math.max(1, width + by[0]), Math.max(1, height + by[1])] : shifted(nudge.box, by);
  nudge.change.show(nudge.box);
  clearTimeout(nudge.timer);
  nudge.timer = setTimeout(endNudge, QUIET_MS);
}

overlay.addEventListener("keydown", (event) => {
  const command = COMMANDS[event.ctrlKey || event.metaKey ? WITH_CONTROL[event.key.toLowerCase()] : KEYS[event.key]];
  const way = ARROWS[event.key];
  if (!sheet || !(command || way)) return;
  event.preventDefault();
  event.stopPropagation();
  if (way) inTurn(() => chosen().length && push(way, event));
  else if (!event.repeat) run(command);
});

// Before anything else that is done, so that an undo finds the change.
addEventListener("keydown", ({ key }) => key in ARROWS || key === "Shift" || key === "Alt" || endNudge(), true);
for (const name of ["pointerdown", "beforeunload"]) addEventListener(name, endNudge, true);
overlay.addEventListener("blur", endNudge);

tools.addEventListener("click", ({ target }) => {
  overlay.focus({ preventScroll: true });
  const command = COMMANDS[target.closest("[data-command]")?.dataset.command];
  if (command) run(command);
});
