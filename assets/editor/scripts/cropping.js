// The frame in the dialog for cropping. Its box is left, top, width and height, in the picture's pixels.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// On the screen.
const LEAST = 24;

const within = (value, least, most) => Math.min(Math.max(value, least), most);

// Gives what was chosen once the dialog closes, or null.
export function chooseCrop(dialog) {
  const picture = dialog.querySelector(".crop-picture");
  const size = JSON.parse(picture.dataset.size);
  let box = JSON.parse(picture.dataset.box);
  let shape = 0;
  const scale = () => picture.clientWidth / size[0];
  const rounded = () => {
    const corner = [0, 1].map((axis) => Math.min(Math.round(box[axis]), size[axis] - 1));
    return [...corner, ...[0, 1].map((axis) => within(Math.round(box[axis + 2]), 1, size[axis] - corner[axis]))];
  };

  function show(next) {
    box = next;
    ["left", "top", "width", "height"].forEach((name, at) => picture.style.setProperty(`--${name}`, `${(100 * box[at]) / size[at % 2]}%`));
    dialog.querySelector("output").value = rounded().slice(2).join(" × ");
  }

  const moved = (from, by) => [...[0, 1].map((axis) => within(from[axis] + by[axis], 0, size[axis] - from[axis + 2])), from[2], from[3]];

  // The side across from the grip stays, and so does the middle of an axis that the grip is not on.
  function resized(from, by, grip) {
    const way = [grip.includes("e") - grip.includes("w"), grip.includes("s") - grip.includes("n")];
    const fixed = way.map((sign, axis) => from[axis] + (from[axis + 2] * (1 - sign)) / 2);
    const most = way.map((sign, axis) => (sign > 0 ? size[axis] - fixed[axis] : sign < 0 ? fixed[axis] : size[axis]));
    let sides = way.map((sign, axis) => (sign ? within(from[axis + 2] + sign * by[axis], LEAST / scale(), most[axis]) : from[axis + 2]));
    if (shape) {
      const follows = way[0] && (!way[1] || Math.abs(by[0]) >= Math.abs(by[1])) ? sides[0] : sides[1] * shape;
      const width = Math.min(follows, most[0], most[1] * shape);
      sides = [width, width / shape];
    }
    return moved([...way.map((sign, axis) => fixed[axis] - (sides[axis] * (1 - sign)) / 2), ...sides], [0, 0]);
  }

  function take(button) {
    for (const each of dialog.querySelectorAll("[data-shape]")) each.ariaPressed = each === button;
    shape = Number(button.dataset.shape);
    if (!shape) return;
    const width = Math.min(Math.max(box[2], box[3] * shape), size[0], size[1] * shape);
    show(moved([box[0], box[1], width, width / shape], [(box[2] - width) / 2, (box[3] - width / shape) / 2]));
  }

  const frame = picture.querySelector(".crop-box");
  frame.addEventListener("pointerdown", (down) => {
    if (down.button) return;
    const [from, { grip }] = [box, down.target.dataset];
    frame.setPointerCapture(down.pointerId);
    frame.onpointermove = (move) => {
      const by = [(move.clientX - down.clientX) / scale(), (move.clientY - down.clientY) / scale()];
      show(grip ? resized(from, by, grip) : moved(from, by));
    };
  });
  frame.addEventListener("lostpointercapture", () => (frame.onpointermove = null));
  frame.addEventListener("keydown", (event) => {
    const by = ARROWS[event.key]?.map((step) => (4 * step) / scale());
    if (event.key === "Enter") dialog.close("crop");
    else if (by) show(event.shiftKey ? resized(box, by, "se") : moved(box, by));
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target.dataset.shape) take(target);
    if (!target.matches("[data-whole]")) return;
    take(dialog.querySelector("[data-shape]"));
    show([0, 0, ...size]);
  });

  picture.style.setProperty("--shape", size[0] / size[1]);
  show(box);
  return new Promise((chosen) => {
    dialog.addEventListener("close", () => chosen(dialog.returnValue === "crop" ? { source: picture.dataset.source, box: rounded() } : null));
  });
}
