// While editing, the phone's page does not play: a click selects or starts typing, and a press may start a drag.
// A mark is [selector, path].
import { endNudge, typeIn } from "./arranging.js";
import { itemAt, letGo, press } from "./dragging.js";
import { select } from "./editor.js";
import { caughtUp, choose, chosen, draw, settle, sheet } from "./selection.js";
import { isTypedOn, stopTyping, typedKey, typeOn, wordsAt } from "./typing.js";

const SWALLOWED = ["pointerdown", "pointerup", "mousedown", "touchstart", "touchend", "click", "dblclick", "keydown", "keyup", "wheel", "submit"];

export function markAt(target, marks) {
  for (const [selector, path] of marks) {
    const element = target.closest?.(selector);
    if (element) return { element, path };
  }
}

function flag(page, name, element) {
  for (const other of page.querySelectorAll(`[${name}]`)) if (other !== element) other.removeAttribute(name);
  if (element && !element.matches("[data-page], .veil")) element.toggleAttribute(name, true);
}

// On a page with no layout a click goes straight to what it meets.
const boxAt = (event) => (sheet?.layout ? itemAt(event) : null);

async function clicked(event, marks) {
  if (sheet?.layout && !(await caughtUp())) return;
  const [item, point] = [boxAt(event), { x: event.clientX, y: event.clientY }];
  const keys = chosen().map(({ key }) => key);
  if (item && event.shiftKey) return choose(keys.includes(item.key) ? keys.filter((key) => key !== item.key) : [...keys, item.key]), settle();
  if (item && !(keys.length === 1 && keys[0] === item.key)) return choose([item.key]), settle();
  const isLayer = item && item.kind !== "part";
  const within = isLayer ? item.element : item?.element.contains(event.target) === false ? item.element : event.target;
  const words = within && (wordsAt(within, point) ?? (isLayer || item?.fit === "words" ? wordsAt(within) : null));
  const mark = isLayer ? item.path : markAt(words?.parentElement ?? event.target, marks)?.path;
  if (item && words && (await typeIn(item, words, mark, point))) return;
  if (isLayer) return settle();
  choose([]);
  const found = !item && words && (await typeOn(words, mark, point));
  const isWholePage = !mark || (mark[0] === "pages" && mark.length === 2);
  // The interface's words have a form too, but opening it would close the dialog that they are in.
  if (found && isWholePage && !event.target.closest(".veil")) select(found);
  else if (mark) select(mark);
}

export function listen(frame, marksNow) {
  const { contentWindow: view, contentDocument: page } = frame;
  const on = (name, listener) => view.addEventListener(name, listener, true);
  on("pointerdown", (event) => isTypedOn(event.target) || (stopTyping(), endNudge(), press(event)));
  on("pointerup", letGo);
  on("mousedown", (event) => isTypedOn(event.target) || event.preventDefault());
  on("keydown", typedKey);
  on("scroll", () => draw());
  on("mousemove", (event) => {
    if (event.buttons) return;
    const hovered = boxAt(event);
    flag(page, "data-hovered", hovered ? null : markAt(event.target, marksNow())?.element);
    draw({ hovered });
  });
  page.documentElement.addEventListener("mouseleave", () => (flag(page, "data-hovered"), draw({ hovered: null })));
  on("click", (event) => {
    event.preventDefault();
    if (!frame.wasDragged && !isTypedOn(event.target) && event.detail) clicked(event, marksNow());
  });
  for (const name of SWALLOWED) on(name, (event) => event.stopImmediatePropagation());
  const style = Object.assign(page.createElement("link"), { rel: "stylesheet", href: "/preview.css" });
  page.head.append(style);
  return new Promise((resolve) => (style.onload = resolve));
}

export function outline(frame, marks, at) {
  const page = frame.contentDocument;
  const holding = marks.filter(([, path]) => path.every((key, index) => key === at[index]));
  const [selector] = holding.sort((one, other) => other[1].length - one[1].length)[0] ?? [];
  const element = selector && !chosen().length ? page.querySelector(selector) : null;
  flag(page, "data-chosen", element);
  if (element?.matches("[data-block]")) element.scrollIntoView({ block: "nearest" });
}
