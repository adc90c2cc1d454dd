// The phone's screen. A page loads out of sight, and takes the old one's place once it is drawn.
const PATIENCE = 8000;
const GAP = 14;
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

export const shown = (phone) => phone.querySelector("iframe[data-shown]");

// How many gestures are under way on the page, and how many there have been.
export const gestures = { open: 0, begun: 0 };

// The phone keeps its page until the function that this gives is called. `phone:free` then says so.
export function keepStill() {
  gestures.open++;
  gestures.begun++;
  return () => --gestures.open || document.dispatchEvent(new Event("phone:free"));
}

// Shows a toolbar over a rectangle of the phone's screen, or under it where there is no room.
export function float(bar, rect) {
  bar.hidden = false;
  const frame = shown(bar.parentElement);
  const [room, screen] = [bar.parentElement, frame].map((each) => each.getBoundingClientRect());
  const zoom = screen.width / frame.offsetWidth;
  const [left, top] = [screen.left - room.left, screen.top - room.top];
  const above = top + rect.top * zoom - bar.offsetHeight - GAP;
  const within = (at, most) => `${Math.max(6, Math.min(at, most - 6))}px`;
  bar.style.left = within(left + (rect.left + rect.width / 2) * zoom - bar.offsetWidth / 2, room.width - bar.offsetWidth);
  bar.style.top = within(above < 6 ? top + rect.bottom * zoom + GAP : above, room.height - bar.offsetHeight);
}

export function fit(phone) {
  new ResizeObserver(([{ contentRect: room }]) => {
    phone.style.setProperty("--fit", Math.min(1, (room.width - 24) / phone.offsetWidth, (room.height - 24) / phone.offsetHeight));
  }).observe(phone.parentElement);
}

// `prepare(frame)` has its say before the page is seen. A page that is no longer wanted by then is dropped.
export async function load(phone, scene, hash, prepare, isWanted) {
  const frame = Object.assign(document.createElement("iframe"), { title: phone.dataset.title, src: "/preview/" + hash, inert: true });
  frame.dataset.scene = JSON.stringify(scene);
  phone.append(frame);
  const until = performance.now() + PATIENCE;
  // Python that fails never gets ready. A page that a busy server has yet to send does come.
  const isComing = (page) => page?.URL === "about:blank" || page?.readyState === "loading";
  const isReady = (page) => page?.querySelector("html[data-running][data-rehearsed]");
  while (isWanted() && !isReady(frame.contentDocument) && (performance.now() < until || isComing(frame.contentDocument))) await pause(8);
  const page = frame.contentDocument;
  if (!isWanted() || !page?.querySelector("main")) return frame.remove();
  const pictures = [...page.querySelectorAll("[data-current] img:not([loading=lazy]), .veil img")].map((image) => image.decode());
  await Promise.race([Promise.allSettled([...pictures, page.fonts.ready, prepare(frame)]), pause(1000)]);
  if (!isWanted()) return frame.remove();

  const old = shown(phone);
  const scroller = (within) => within?.querySelector(`[data-current][data-page="${CSS.escape(scene.page ?? "")}"] .scroll`);
  if (scroller(old?.contentDocument) && scroller(page)) scroller(page).scrollTop = scroller(old.contentDocument).scrollTop;
  // Or every keystroke would play the page's entrance again.
  if (scene.editing) for (const motion of page.getAnimations()) if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
  frame.inert = false;
  frame.toggleAttribute("data-shown", true);
  old?.remove();
}
