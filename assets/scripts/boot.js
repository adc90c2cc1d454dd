// Runs before the first paint and decides nothing. It shows what Python stored last time,
// holds one early tap for Python, and says so if Python never comes.
(() => {
  const root = document.documentElement;
  const find = (selector, within = document) => within.querySelector(selector);
  const campaign = JSON.parse(find("[data-json=campaign]").textContent);
  const page = find("[data-page]");
  const now = Date.now() / 1000;
  const ready = () => root.hasAttribute("data-ready");
  const { starts, ends } = campaign.terms;
  root.dataset.season = starts && now < starts ? "not_started" : ends && now >= ends ? "ended" : "open";

  let stored = null;
  try {
    stored = localStorage.getItem("funfair:" + campaign.id);
  } catch (blocked) {}
  if (stored === null) {
    page.querySelectorAll("[data-unknown]").forEach((element) => element.removeAttribute("data-unknown"));
  }
  try {
    const { stamp, marks } = JSON.parse(stored).snapshot;
    for (const [selector, name, value, until] of stamp === campaign.stamp ? marks : []) {
      if (until && now >= until) continue;
      const element = find(selector, page);
      if (name) element.setAttribute(name, value);
      else element.textContent = value;
      element.removeAttribute("data-unknown");
    }
  } catch (newOrDamaged) {}

  // Python will open another page than this one: by its address, or to resume a quiz.
  try {
    const asked = decodeURIComponent(location.hash.slice(1));
    const known = Object.keys(campaign.pages).includes(asked);
    if (known || (asked !== page.dataset.page && JSON.parse(stored).resume)) {
      page.removeAttribute("data-current");
      if (known) fetch(campaign.pages[asked]).catch(() => {});
    }
  } catch (newOrMalformed) {}

  // A film waits for its pictures, though not for ever.
  const film = find("[data-awaits-pictures]", page);
  if (film) {
    const roll = () => film.removeAttribute("data-awaits-pictures");
    Promise.allSettled([...film.querySelectorAll("img")].map((image) => image.decode())).then(roll);
    setTimeout(roll, 15000);
  }

  const trouble = find("#trouble");
  const unqueue = () => {
    const queued = find("[data-queued]");
    if (queued) queued.removeAttribute("data-queued");
  };
  const mark = (on) => ["data-playing", "data-turn"].forEach((name) => page.toggleAttribute(name, on));
  let failed = false;

  document.addEventListener("click", ({ target }) => {
    if (target.closest("#trouble button")) return location.reload();
    const button = target.closest("[data-action]:not([aria-disabled=true])");
    if (!button || ready() || failed || page.hasAttribute("data-turn")) return;
    unqueue();
    button.dataset.queued = performance.now();
    if (button.dataset.action === "play") {
      button.setAttribute("aria-disabled", "true");
      mark(true);
    }
  });

  // The stylesheet hides this again once Python is ready, so a slow line is not mistaken for a dead one.
  setTimeout(() => (trouble.hidden = false), 20000);
  const fail = () => {
    if (ready()) return;
    failed = true;
    trouble.hidden = false;
    unqueue();
    mark(false);
  };
  // Chat apps inject scripts of their own, whose faults are not ours.
  const ours = (address) => [...document.querySelectorAll("script[defer]")].some(({ src }) => src === address);
  addEventListener("error", (event) => ours(event.filename || event.target.src) && fail(), true);
})();
