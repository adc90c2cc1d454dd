// Moving, resizing and sweeping with the pointer. Only the end of a drag is sent.
import { areaOf, around, carried, meets, moved, resized } from "./boxes.js";
import { hold, send } from "./editor.js";
import { keepStill } from "./phone.js";
import { boundsOf, choose, chosen, draw, isBehind, overlay, settle, sheet } from "./selection.js";

// On the phone's screen.
const SLACK_PX = 4;
const SNAP_PX = 5;
const EDGE_PX = 24;
let drag = null;

// One change to some items' boxes, which shows at once and is one step to undo.
export function begin(selected) {
  const on = sheet;
  const items = selected.filter((item) => !on.isCarried(item, selected));
  const from = items.map((item) => on.boxOf(item));
  const had = items.map((item) => item.box);
  // A page's first box would let its other parts close up, so they are all given theirs.
  const others = on.hasLayout ? [] : on.loose().filter(({ key }) => !items.some((item) => item.key === key));
  const [release, work, bounds] = [keepStill(), hold(on.path, true), around(from)];
  const lettered = items.filter(({ kind, element }) => element && ["text", "button"].includes(kind));
  const sizes = lettered.map(({ element }) => getComputedStyle(element).getPropertyValue("--size"));
  const scaleLetters = (scale) => lettered.forEach(({ element }, index) => element.style.setProperty("--size", sizes[index] * scale));
  const end = () => (work.release(), release(), draw({ isMoving: false, guides: [] }));
  return {
    bounds,
    show(to, guides = [], scalesLetters = false) {
      scaleLetters(scalesLetters ? to[2] / bounds[2] : 1);
      items.forEach((item, index) => on.put(item, carried(from[index], bounds, to)));
      draw({ isMoving: true, hovered: null, guides });
    },
    cancel() {
      scaleLetters(1);
      items.forEach((item, index) => (had[index] ? on.put(item, had[index]) : on.letBe(item)));
      end();
    },
    save(scalesLetters = false) {
      if (!work.path || isBehind() || items.every((item, index) => `${item.box ?? from[index]}` === `${from[index]}`)) return this.cancel();
      const boxes = items.map(({ key, box }, index) => ({ key, box, letters: scalesLetters ? box[2] / from[index][2] : 1 }));
      send("place", { path: work.path, boxes: [...boxes, ...others] });
      on.hasLayout = true;
      end();
    },
  };
}

// What is selected can be dragged from under something larger.
export function itemAt(event) {
  const [top, ...under] = sheet && !sheet.isCovered ? sheet.itemsAt(sheet.pointAt(sheet.onScreen(event))) : [];
  return under.find((item) => chosen().includes(item) && areaOf(sheet.boxOf(item)) < areaOf(sheet.boxOf(top))) ?? top;
}

function keepsShape(items, { shiftKey }) {
  const isPicture = ({ kind, fit }) => ["image", "text"].includes(kind) || fit === "picture";
  return (items.length > 1 || isPicture(items[0])) !== shiftKey;
}

function follow(event) {
  const screen = sheet.onScreen(event);
  const point = sheet.pointAt(screen);
  const by = point.map((at, axis) => at - drag.start[axis]);
  if (!drag.hasMoved && Math.hypot(...by) * sheet.corner.unit < SLACK_PX) return;
  if (!drag.hasMoved) drag.holder.setPointerCapture(event.pointerId);
  Object.assign(drag, { hasMoved: true, event });
  if (!drag.item && !drag.handle) {
    const sweep = around([drag.start, point].map((corner) => [...corner, 0, 0]));
    draw({ sweep, hovered: null });
    return choose([...drag.kept, ...sheet.items.filter((item) => meets(sweep, sheet.boxOf(item))).map(({ key }) => key)]);
  }
  if (drag.item && !chosen().includes(drag.item)) choose([...drag.kept, drag.item.key]);
  const items = chosen();
  drag.others ??= [sheet.whole, ...sheet.items.filter((item) => !items.includes(item)).map((item) => sheet.boxOf(item))];
  drag.change ??= begin(items);
  const magnets = { others: event.altKey || event.ctrlKey || event.metaKey ? [] : drag.others, reach: SNAP_PX / sheet.corner.unit };
  drag.keepsShape = drag.handle?.length === 2 && keepsShape(items, event);
  const { box, guides } = drag.handle ? resized(drag.change.bounds, drag.handle, by, magnets, drag.keepsShape) : moved(drag.change.bounds, by, magnets, event.shiftKey);
  drag.change.show(box, guides, drag.keepsShape);
}

// A tall page scrolls while the pointer is held at the screen's top or foot.
function scrollAlong(mine) {
  if (drag !== mine) return;
  const y = drag.event ? sheet.onScreen(drag.event).y : EDGE_PX;
  const beyond = Math.min(0, y - EDGE_PX) + Math.max(0, y - overlay.offsetHeight + EDGE_PX);
  const room = Math.max(0, sheet.rectOf(sheet.whole).bottom - overlay.offsetHeight);
  if (beyond) sheet.scroller.scrollBy({ top: Math.min(room, 20, Math.max(-20, beyond / 3)), behavior: "instant" }), follow(drag.event);
  requestAnimationFrame(() => scrollAlong(mine));
}

function finish(isKept) {
  const { change, hasMoved, keepsShape, listeners, release, page } = drag;
  drag = null;
  listeners.abort();
  if (isKept) change?.save(keepsShape);
  else change?.cancel();
  draw({ sweep: null });
  if (hasMoved) {
    settle();
    page.wasDragged = true;
  }
  release();
}

// A press that doesn't move is left for the click that follows it.
export function press(event, handle = null) {
  if (drag) finish(false);
  if (sheet) sheet.frame.wasDragged = false;
  if (!sheet || sheet.isCovered || isBehind() || event.button) return;
  const item = handle ? null : itemAt(event);
  const kept = event.shiftKey ? chosen().map(({ key }) => key) : [];
  const holder = handle ? event.target : sheet.page.ownerDocument.documentElement;
  drag = { handle, item, kept, holder, page: sheet.frame, start: sheet.pointAt(sheet.onScreen(event)), listeners: new AbortController(), release: keepStill() };
  // An edge that is off the screen comes to its handle.
  const [x, , width] = handle ? boundsOf(chosen()) : [];
  if (handle?.includes("w") && x < 0) drag.start[0] = x;
  if (handle?.includes("e") && x + width > sheet.width) drag.start[0] = x + width;
  for (const view of [window, sheet.frame.contentWindow]) {
    const on = (name, listener) => view.addEventListener(name, listener, { signal: drag.listeners.signal, capture: true });
    on("pointermove", (move) => (move.buttons ? follow(move) : finish(true)));
    on("pointercancel", () => finish(false));
  }
  addEventListener("pointerup", letGo, { signal: drag.listeners.signal });
  addEventListener("keydown", (key) => key.key === "Escape" && (key.stopPropagation(), finish(false)), { signal: drag.listeners.signal, capture: true });
  scrollAlong(drag);
}

export const letGo = () => drag && finish(true);

overlay.addEventListener("pointerdown", (event) => event.target.dataset.handle && (event.preventDefault(), press(event, event.target.dataset.handle)));
