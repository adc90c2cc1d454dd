// The page in the phone, measured in its layout's pixels. Its items are the parts and layers that `/scene` lists.
import { areaOf, holds, rounded } from "./boxes.js";

// Where a part stood before it was moved, while no build has placed it.
const origins = new WeakMap();

export class Sheet {
  constructor(frame, arrangement) {
    Object.assign(this, arrangement, { frame, page: frame.contentDocument.querySelector("[data-current]") });
    this.layout = this.page.querySelector("[data-layout]");
    this.scroller = this.page.querySelector(".scroll") ?? this.page;
    // The layers of an older build may have other numbers.
    const find = ({ selector, kind }) => selector && !(this.awaitsBuild && kind !== "part") && [...this.page.querySelectorAll(selector)].find((each) => each.checkVisibility());
    this.items = this.items.map((item) => ({ ...item, element: find(item) || null }));
    this.items = this.items.filter((item) => item.element || item.kind !== "part");
    if (!this.isEdited) return;
    for (const item of this.items) item.box ? this.put(item, item.box) : this.letBe(item);
  }

  get isCovered() {
    return Boolean(this.page.ownerDocument.querySelector(".veil"));
  }

  // The layout's corner on the phone's screen, and the size there of one of its pixels.
  get corner() {
    const { left, top, width } = (this.layout ?? this.scroller).getBoundingClientRect();
    const above = this.page.querySelector(".blocks-above")?.getBoundingClientRect().bottom;
    return { left, top: this.layout ? top : (above ?? top - this.scroller.scrollTop), unit: width / this.width };
  }

  // An event of the phone or of the editor, on the phone's screen.
  onScreen({ view, clientX: x, clientY: y }) {
    if (view !== window) return { x, y };
    const { left, top, width } = this.frame.getBoundingClientRect();
    const zoom = width / this.frame.offsetWidth;
    return { x: (x - left) / zoom, y: (y - top) / zoom };
  }

  pointAt({ x, y }) {
    const { left, top, unit } = this.corner;
    return [(x - left) / unit, (y - top) / unit];
  }

  rectOf([x, y, width, height], { left, top, unit } = this.corner) {
    return new DOMRect(left + x * unit, top + y * unit, width * unit, height * unit);
  }

  measure(element) {
    const rect = element.getBoundingClientRect();
    return rounded([...this.pointAt(rect), rect.width / this.corner.unit, rect.height / this.corner.unit]);
  }

  boxOf(item) {
    return item.box ?? (item.element ? this.measure(item.element) : [0, 0, 1, 1]);
  }

  get whole() {
    return this.layout ? this.measure(this.layout) : [0, 0, this.width, this.scroller.scrollHeight / this.corner.unit];
  }

  // From front to back. Of two parts, the smaller lies on the larger.
  itemsAt(point) {
    const found = this.items.filter((item) => holds(this.boxOf(item), point)).reverse();
    const parts = found.filter(({ kind }) => kind === "part").sort((one, other) => areaOf(this.boxOf(one)) - areaOf(this.boxOf(other)));
    const layers = (isBehind) => found.filter((item) => item.kind !== "part" && item.isBehind === isBehind);
    return [...layers(false), ...parts, ...layers(true)];
  }

  // Moves the element itself, so that nothing waits for a build.
  put(item, box) {
    const { element } = item;
    item.box = box;
    if (!element) return;
    if (element.matches("[data-placed], [data-layer]")) {
      const lengths = box.map((side) => `${side * this.corner.unit}px`);
      Object.assign(element.style, { left: lengths[0], top: lengths[1], width: lengths[2], height: lengths[3] });
      const built = this.layout.dataset.width / this.width;
      element.style.setProperty("--w", box[2] * built);
      element.style.setProperty("--h", box[3] * built);
      return;
    }
    if (!origins.has(element)) origins.set(element, this.measure(element));
    const from = origins.get(element);
    const by = [0, 1].map((axis) => `${(box[axis] + box[axis + 2] / 2 - from[axis] - from[axis + 2] / 2) * this.corner.unit}px`);
    Object.assign(element.style, { translate: by.join(" "), scale: `${Math.min(box[2] / from[2], box[3] / from[3])}`, transition: "none" });
  }

  letBe(item) {
    item.box = null;
    if (origins.delete(item.element)) Object.assign(item.element.style, { translate: "", scale: "" });
  }

  // Such as a board's own button, which goes where the board goes until it has a box.
  isCarried(item, others) {
    return !item.box && others.some((other) => other !== item && other.element?.contains(item.element));
  }

  // The parts that have no box yet, where they are now. The bar's small buttons are best left in the bar.
  loose() {
    const parts = this.items.filter((item) => item.kind === "part" && !item.box && !item.element.closest(".bar") && !this.isCarried(item, this.items));
    return parts.map((item) => ({ key: item.key, box: this.measure(item.element) })).filter(({ box }) => box[2] > 1 && box[3] > 1);
  }
}
