// Which parts and layers are selected, and the outlines, handles and guides that lie over the phone.
import { around } from "./boxes.js";
import { select, shuffles, state } from "./editor.js";
import { float } from "./phone.js";
import { Sheet } from "./sheet.js";
import { wordsAt } from "./typing.js";

const SMALL_PX = 30;
const PATIENCE_MS = 10_000;
const REACH_PX = 4;
export const overlay = document.getElementById("arranger");
export const tools = document.getElementById("box-tools");
const [marks, bounds, figures] = overlay.children;
export let sheet = null;
let keys = [];
let lastAt;
// What is drawn besides the selection: `hovered`, `guides`, `sweep`, and whether it `isMoving` or `isTyping`.
let passing = {};

export const chosen = () => sheet?.items.filter((item) => keys.includes(item.key)) ?? [];
export const boundsOf = (items) => around(items.map((item) => sheet.boxOf(item)));
const isWithin = (path) => path.every((key, index) => key === state.at[index]);

// Layers are known by their numbers, so nothing may be done to them between a change and the next look at the file.
export const isBehind = () => Boolean(sheet) && sheet.shuffles !== shuffles;

// Gives whether the sheet has caught up, and `isReady` holds, in good time.
export async function caughtUp(isReady = () => true) {
  const until = performance.now() + PATIENCE_MS;
  if (isBehind()) document.dispatchEvent(new Event("phone:free"));
  while (sheet && (isBehind() || !isReady()) && performance.now() < until) await new Promise((wake) => setTimeout(wake, 20));
  return Boolean(sheet) && !isBehind() && isReady();
}

function lay(element, { x, y, width, height }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  return element;
}

// The handles of a box that runs off the screen's side stay on it.
function withinReach({ left, right, y, height }) {
  const [from, to] = [left, right].map((x) => Math.max(REACH_PX, Math.min(x, overlay.offsetWidth - REACH_PX)));
  return { x: from, y, width: to - from, height };
}

function showTools(items, rect) {
  const layers = items.filter(({ kind }) => kind !== "part");
  const hasWords = items.length === 1 && items[0].element && wordsAt(items[0].element) && !["board", "panel"].includes(items[0].fit);
  const offered = { type: hasWords, hide: items.every((item) => !item.isNeeded) };
  for (const button of tools.querySelectorAll("button")) button.hidden = !(button.dataset.command in offered ? offered[button.dataset.command] : layers.length);
  tools.querySelector("b").textContent = items.length > 1 ? tools.dataset.several.replace("%s", items.length) : items[0].name;
  float(tools, rect);
}

export function draw(change = {}) {
  const { hovered, guides = [], sweep, isMoving, isTyping } = Object.assign(passing, change);
  const items = sheet?.frame.isConnected && !sheet.isCovered ? chosen() : [];
  const mark = (className, rect) => lay(Object.assign(document.createElement("div"), { className }), rect);
  const outline = (className, box) => mark(className, sheet.rectOf(box));
  const guide = ({ axis, at }) => {
    const { x, y } = sheet.rectOf([at, at, 0, 0]);
    return mark("is-guide", axis ? new DOMRect(0, y, overlay.offsetWidth, 0) : new DOMRect(x, 0, 0, overlay.offsetHeight));
  };
  marks.replaceChildren(
    ...items.map((item) => outline("is-chosen", sheet.boxOf(item))),
    ...(hovered && !items.includes(hovered) ? [outline("is-hovered", sheet.boxOf(hovered))] : []),
    ...(sweep ? [outline("is-sweep", sweep)] : []),
    ...guides.map(guide),
  );
  overlay.classList.toggle("is-typing", Boolean(isTyping));
  bounds.hidden = tools.hidden = !items.length;
  figures.textContent = "";
  if (!items.length) return;
  const box = boundsOf(items);
  const rect = sheet.rectOf(box);
  lay(bounds, withinReach(rect)).classList.toggle("is-small", Math.min(rect.width, rect.height) < SMALL_PX / 2 || Math.max(rect.width, rect.height) < SMALL_PX);
  if (isMoving) figures.textContent = `${box[0]}, ${box[1]}    ${box[2]} × ${box[3]}`;
  bounds.hidden = rect.bottom < 0 || rect.top > overlay.offsetHeight;
  if (isMoving || isTyping || sweep || bounds.hidden) tools.hidden = true;
  else showTools(items, rect);
}

export function choose(wanted) {
  keys = wanted;
  draw();
}

// Opens the form of what is selected, and leaves the keyboard here.
export function settle() {
  const last = chosen().find((item) => item.key === keys.at(-1));
  overlay.focus({ preventScroll: true });
  select(last?.path ?? sheet.path);
}

function reveal(item) {
  const { top, bottom } = sheet.rectOf(sheet.boxOf(item));
  if (bottom < 0 || top > overlay.offsetHeight) sheet.scroller.scrollBy({ top: top - overlay.offsetHeight / 4, behavior: "instant" });
}

// After each look at the file or load of the page. A selection that was made elsewhere is followed.
export function attach(frame, arrangement) {
  const before = sheet;
  sheet = arrangement.id && frame?.contentDocument.querySelector("[data-current]")?.dataset.page === arrangement.id ? new Sheet(frame, arrangement) : null;
  passing = {};
  if (before?.page.dataset.page !== sheet?.page.dataset.page) keys = [];
  const open = sheet?.items.find((item) => isWithin(item.path));
  const at = JSON.stringify(state.at);
  if (open && !keys.includes(open.key) && (at !== lastAt || before?.shuffles !== sheet.shuffles)) keys = [open.key];
  else if (!open && at !== lastAt) keys = [];
  if (open && at !== lastAt) reveal(open);
  lastAt = at;
  draw();
  hideAbsent();
}

// A type lists parts that only some campaigns have, such as a logo.
function hideAbsent() {
  for (const row of document.querySelectorAll("[data-loose]")) row.hidden = Boolean(sheet) && !sheet.page.querySelector(`[data-part="${row.dataset.loose}"]`);
}

document.addEventListener("editor:drawn", ({ detail }) => ((keys = detail.chosen ?? keys), hideAbsent()));
new ResizeObserver(() => draw()).observe(tools.parentElement);
