// Moving through a list, and moving its items, by dragging and with the keyboard.
import { flush, hold, select, send } from "./editor.js";
import { isAmongSeveral, moveSeveral } from "./several.js";

const pathOf = (row) => JSON.parse(row.dataset.item);
const indexOf = (row) => [...row.parentElement.children].indexOf(row);
const rowAt = ({ path }) => [...document.querySelectorAll("[data-item]")].find((row) => JSON.stringify(pathOf(row)) === JSON.stringify(path));
// The place of the item that is being dragged, since its row may be drawn again meanwhile.
let dragged = null;

// The item whose moves are being saved, and which of its buttons has the focus.
let moving = null;
const buttonOf = ({ place, selector }) => rowAt(place)?.querySelector(selector);

async function keepFocus(row, selector) {
  const mine = (moving = { place: hold(pathOf(row)), selector });
  // A move may be waiting for an editor that has stopped.
  while (!(await flush()) && moving === mine) await new Promise((drawn) => document.addEventListener("editor:drawn", drawn, { once: true }));
  mine.place.release();
  if (moving === mine) moving = null;
}

// Rows are redrawn in place, so the focus has to go after its item before the next key comes.
document.addEventListener("editor:drawn", () => {
  if (moving && document.activeElement.matches("body, [data-item] button")) buttonOf(moving)?.focus();
});

document.addEventListener("focusin", ({ target }) => {
  if (moving && target.matches("[data-item] button") && target !== buttonOf(moving)) moving = null;
});

function landing({ target, clientY }) {
  const row = target.closest?.("[data-item]");
  if (!dragged || !row || row.parentElement !== rowAt(dragged)?.parentElement) return null;
  const { top, height } = row.getBoundingClientRect();
  return { row, isAfter: clientY > top + height / 2 };
}

const unmark = () => document.querySelector("[data-landing]")?.removeAttribute("data-landing");

document.addEventListener("dragstart", (event) => {
  const row = event.target.closest?.("[data-item][draggable]");
  dragged?.release();
  dragged = row && hold(pathOf(row));
  if (row) event.dataTransfer.setData("application/x-funfair-item", row.dataset.item);
});

document.addEventListener("dragover", (event) => {
  const place = landing(event);
  unmark();
  if (!place) return;
  event.preventDefault();
  place.row.dataset.landing = place.isAfter ? "after" : "before";
});

document.addEventListener("drop", (event) => {
  const place = landing(event);
  if (!place) return;
  event.preventDefault();
  const gap = indexOf(place.row) + place.isAfter;
  if (isAmongSeveral(dragged.path)) moveSeveral({ value: gap });
  else send("move", { path: dragged.path, value: gap > indexOf(rowAt(dragged)) ? gap - 1 : gap });
});

document.addEventListener("dragend", () => {
  dragged?.release();
  dragged = null;
  unmark();
});

document.addEventListener("keydown", (event) => {
  const row = event.target.closest?.("[data-arrows] > [data-item]");
  if (!row) return;
  const rows = [...row.parentElement.children].filter((each) => !each.hidden);
  const here = rows.indexOf(row);
  const next = rows[{ ArrowUp: here - 1, ArrowDown: here + 1, Home: 0, End: rows.length - 1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  if (event.altKey) {
    send("move", { path: pathOf(row), by: indexOf(next) - indexOf(row) });
    keepFocus(row, "button");
  } else {
    next.querySelector("button").focus();
    select(pathOf(next));
  }
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-item] [data-do=move]");
  if (button) keepFocus(button.closest("[data-item]"), `:scope > .form-tools > [data-tool=${button.dataset.tool}]`);
});
