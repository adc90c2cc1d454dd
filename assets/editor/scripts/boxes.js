// The geometry of a drag. A box is [x, y, width, height], and an axis is 0 across or 1 down.
const AXES = [0, 1];
const SMALLEST = 8;

export const areaOf = (box) => box[2] * box[3];
export const holds = (box, point) => AXES.every((axis) => point[axis] >= box[axis] && point[axis] <= box[axis] + box[axis + 2]);
export const meets = (one, other) => AXES.every((axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2]);
export const shifted = (box, by) => [box[0] + by[0], box[1] + by[1], box[2], box[3]];
export const rounded = (box) => box.map((side, index) => Math.max(Math.round(side), index > 1 ? 1 : -Infinity));

export function around(boxes) {
  const start = AXES.map((axis) => Math.min(...boxes.map((box) => box[axis])));
  return [...start, ...AXES.map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])) - start[axis])];
}

// Where a box goes when the bounds that hold it change.
export function carried(box, from, to) {
  const scale = AXES.map((axis) => to[axis + 2] / from[axis + 2]);
  return rounded([...AXES.map((axis) => to[axis] + (box[axis] - from[axis]) * scale[axis]), ...AXES.map((axis) => box[axis + 2] * scale[axis])]);
}

const linesOf = (box, axis) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]);

// The smallest step that puts one of these lines on an edge or the middle of another box, with the guide to show.
// The first of the others is the page, whose middle comes before all else.
function snap(lines, axis, { others, reach }) {
  const middle = others.length && linesOf(others[0], axis)[1];
  if (others.length && Math.abs(middle - lines[1]) <= reach) return { by: middle - lines[1], guide: { axis, at: middle } };
  const steps = others.flatMap((other) => linesOf(other, axis).flatMap((at) => lines.map((line) => ({ by: at - line, guide: { axis, at } }))));
  return steps.filter(({ by }) => Math.abs(by) <= reach).sort((one, other) => Math.abs(one.by) - Math.abs(other.by))[0] ?? { by: 0 };
}

export function moved(box, by, magnets, isStraight) {
  const still = isStraight ? Number(Math.abs(by[0]) > Math.abs(by[1])) : null;
  const snaps = AXES.map((axis) => (axis === still ? { by: -by[axis] } : snap(linesOf(shifted(box, by), axis), axis, magnets)));
  return { box: shifted(box, AXES.map((axis) => by[axis] + snaps[axis].by)), guides: snaps.flatMap(({ guide }) => guide ?? []) };
}

// A handle is a point of the compass, such as "se".
export function resized(box, handle, by, magnets, keepsShape) {
  const ways = ["we", "ns"].map(([back, on]) => handle.includes(on) - handle.includes(back));
  const snaps = AXES.map((axis) => (ways[axis] ? snap([linesOf(box, axis)[ways[axis] + 1] + by[axis]], axis, magnets) : { by: 0 }));
  let size = AXES.map((axis) => Math.max(SMALLEST, box[axis + 2] + ways[axis] * (by[axis] + snaps[axis].by)));
  if (keepsShape && ways.every(Boolean)) {
    const scales = AXES.map((axis) => size[axis] / box[axis + 2]);
    const leader = Number(Math.abs(scales[1] - 1) > Math.abs(scales[0] - 1));
    size = AXES.map((axis) => box[axis + 2] * scales[leader]);
    delete snaps[1 - leader].guide;
  }
  const start = AXES.map((axis) => (ways[axis] < 0 ? box[axis] + box[axis + 2] - size[axis] : box[axis]));
  return { box: [...start, ...size], guides: snaps.flatMap(({ guide }) => guide ?? []) };
}
