// Before the first paint: a page that is shut gives way to its screen. Python takes over, and the referee decides.
(() => {
  const root = document.documentElement;
  const find = (selector, within = document) => within.querySelector(selector);
  const { id, terms, strings, pages } = JSON.parse(find("[data-json=campaign]").textContent);
  const testing = root.hasAttribute("data-test");
  const DAY = 86400;
  let record = {};
  try {
    record = JSON.parse(localStorage.getItem("funfair:" + id + (testing ? ":test" : ""))) || {};
  } catch (blockedOrDamaged) {}
  const now = Math.floor(Date.now() / 1000 + (+record.skew || 0));

  const ahead = (second) => (terms.zone.filter(([since]) => since <= second).pop() || terms.zone[0])[1];
  const holds = ({ starts, ends, hours }, second) => {
    const [first, after] = hours || [0, DAY];
    const clock = (second + ahead(second)) % DAY;
    return second >= starts && !(ends && second >= ends) && (first < after ? clock >= first && clock < after : clock >= first || clock < after);
  };
  // When a page or a reward is next open: now if it is, and Infinity if it never will be.
  const opening = (name) => {
    if (testing || !Array.isArray(terms.windows[name])) return now;
    const moments = terms.windows[name].flatMap((each) => {
      const from = Math.max(now, each.starts);
      const daily = [0, 1, 2].map((days) => (Math.floor((from + ahead(from)) / DAY) + days) * DAY + (each.hours || [0])[0]);
      return [from, ...daily.flatMap((wall) => [wall - ahead(wall - DAY), wall - ahead(wall + DAY)])].filter((second) => second >= from && holds(each, second));
    });
    return Math.min(...moments);
  };
  // For a type's own boot script.
  window.funfairOpenings = { now, opening, record };

  const first = find("[data-page]");
  let page = first.dataset.page;
  try {
    const asked = decodeURIComponent(location.hash.slice(1));
    if (Object.keys(pages).includes(asked)) page = asked;
  } catch (malformed) {}
  const plan = JSON.parse(find("[data-json=openings]").textContent)[page];
  const opens = opening(page);
  // The editor shows the page itself.
  if (!plan || opens === now || JSON.parse(window.funfairScene || "{}").editing) return;
  if ([record, record.account && record.account.state].some((kept) => kept && (kept[plan.unfinished] || {})[page])) return;

  const screen = document.importNode(find(`[data-template="shut:${page}"]`).content.firstElementChild, true);
  if (opens < ((!plan.outlasts && terms.ends) || Infinity)) {
    const say = (name, values) => strings[name].slice(-1)[0].map((part, at) => (at % 2 ? values[part] : part)).join("");
    const wall = new Date(1000 * (opens + ahead(opens)));
    const date = say("date", { day: wall.getUTCDate(), month: say("months").split(/\s+/)[wall.getUTCMonth()], year: wall.getUTCFullYear() });
    find("[data-opens-at]", screen).textContent = say("date_time", { date, clock: wall.toISOString().slice(11, 16) });
    const wait = opens - now;
    const figures = [wait / DAY, (wait / 3600) % 24, (wait / 60) % 60, wait % 60];
    screen.querySelectorAll("[data-figure]").forEach((figure, at) => (figure.textContent = String(Math.floor(figures[at])).padStart(2, "0")));
  } else {
    screen.dataset.shut = "for-good";
  }
  first.removeAttribute("data-current");
  screen.setAttribute("data-current", "");
  find("main").append(screen);
})();
