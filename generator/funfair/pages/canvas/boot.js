// A swipe before Python has come is held as a tap on the arrow.
(() => {
  const page = document.querySelector("[data-swipe]");
  const scroll = page.querySelector(".scroll");
  const axis = { up: "clientY", left: "clientX" }[page.dataset.swipe];
  let start;
  const listen = (name, listener) => page.addEventListener(name, listener, { passive: true });
  listen("touchstart", ({ touches }) => {
    const scrolls = axis === "clientY" && scroll.scrollHeight - scroll.clientHeight - scroll.scrollTop >= 2;
    const isEarly = !document.documentElement.hasAttribute("data-running");
    start = isEarly && touches.length === 1 && !scrolls ? touches[0][axis] : NaN;
  });
  listen("touchend", ({ changedTouches }) => {
    const next = page.querySelector("[data-action=next]");
    if (next && start - changedTouches[0][axis] >= 50) next.click();
  });
})();
