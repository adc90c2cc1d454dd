// A double click, or a key that is held down, presses a button once. The second press would meet
// whatever the first has put under the pointer, such as the next row's Delete or "Yes, publish".
const pressesOnce = (target) => target.closest?.("button:not([data-repeats]), [data-item] button, a[download]");

// A dialog's button may uncover anything, even the phone. That is out of reach until the pointer moves on.
const DOUBLE_MS = 500;
const STILL = 4;
let inDialog = null;

function pressed(event) {
  clearTimeout(inDialog?.timer);
  inDialog = event && { x: event.clientX, y: event.clientY, timer: setTimeout(pressed, DOUBLE_MS) };
  document.documentElement.toggleAttribute("data-uncovered", !!event);
}

addEventListener("pointermove", ({ clientX, clientY }) => inDialog && Math.hypot(clientX - inDialog.x, clientY - inDialog.y) > STILL && pressed(), true);

addEventListener(
  "click",
  (event) => {
    if (event.detail === 1 && event.target.closest?.("dialog button, [popover] button")) pressed(event);
    const isUncovered = inDialog && !event.target.closest?.("dialog");
    if (event.detail < 2 || !(isUncovered || pressesOnce(event.target))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);

addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && pressesOnce(event.target) && event.preventDefault(), true);
