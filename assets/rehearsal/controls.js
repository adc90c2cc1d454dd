// The rehearsal's controls. They decide nothing: each one opens the page again on a scene.
const WISH = "funfair-rehearsal-wish";
const ROUNDS = "funfair-rehearsal-rounds";
// The editor keeps its tab's language in its address.
const inLanguage = () => ({ headers: { "Funfair-Language": new URLSearchParams(location.search).get("language") ?? "" } });
const get = async (address) => (await fetch("/rehearsal/" + address, inLanguage())).json();

// `open(scene)` loads the page afresh, and `show(armed)` is told what is in force. Gives a way to redraw.
export function rehearse(holder, { open, show, put = (html) => (holder.innerHTML = html) }) {
  const find = (selector) => holder.querySelector(selector);

  function showRounds() {
    const box = find("[data-rounds]");
    if (!box) return;
    const rounds = Object.entries(JSON.parse(sessionStorage.getItem(ROUNDS)) ?? {});
    box.hidden = !rounds.length;
    box.querySelector("pre").textContent = rounds.map(([page, { state }]) => `${page}: ${JSON.stringify(state, null, 1).replace(/\n\s*/g, " ")}`).join("\n");
  }

  function report(said = "") {
    if (!find("[data-wish]")) return;
    const wish = JSON.parse(sessionStorage.getItem(WISH));
    find("[data-wish]").hidden = !wish?.said;
    find("[data-wish] span").textContent = wish?.said ?? "";
    Object.assign(find("[data-said]"), { hidden: !said, textContent: said });
    showRounds();
    show([...holder.querySelectorAll(".rehearsal-armed li:not([hidden])")].map((line) => line.firstChild.textContent.trim()));
  }

  async function draw() {
    const response = await fetch("/rehearsal/controls", inLanguage());
    if (!response.ok) return;
    const html = await response.text();
    const chosen = [...holder.querySelectorAll("select")].map((list) => [list, list.value]);
    put(html);
    for (const [list, value] of chosen) if ([...list.options].some((option) => option.value === value)) list.value = value;
    report();
  }

  async function clock(moment, scene = {}) {
    document.cookie = (await get("clock" + (moment ? "?to=" + moment : ""))).cookie;
    await draw();
    open(scene);
  }

  async function arm(wish) {
    sessionStorage.setItem(WISH, JSON.stringify(wish));
    open(await get("scene?" + new URLSearchParams({ page: wish.page })));
  }

  const actions = {
    async jump() {
      const scene = await get("scene?" + find("#rehearsal-place").value);
      report(scene.said);
      if (scene.page) open(scene);
    },
    arm: () => arm(JSON.parse(find("#rehearsal-wish").value)),
    numbers() {
      const box = find("#rehearsal-numbers");
      if (box.reportValidity()) arm({ page: find("#rehearsal-game").value, numbers: box.value.match(/\d+/g).map(Number) });
    },
    score: () => find("#rehearsal-score").reportValidity() && arm({ page: find("#rehearsal-scored").value, score: find("#rehearsal-score").valueAsNumber }),
    lesson: () => open({ page: find("#rehearsal-scored").value, lesson: true }),
    disarm() {
      sessionStorage.removeItem(WISH);
      report();
    },
    clock,
    time: () => find("#rehearsal-time").reportValidity() && clock(find("#rehearsal-time").value),
    points: () => find("#rehearsal-points").reportValidity() && open({ points: find("#rehearsal-points").valueAsNumber }),
    cards: () => open({ cards: JSON.parse(find("#rehearsal-cards").value) }),
    milestone: async (page) => open({ ...(await get("scene?" + new URLSearchParams({ page }))), milestone: +find("#rehearsal-milestone").value }),
    raffle: () => open({ raffle: JSON.parse(find("#rehearsal-raffle").value) }),
    async leaderboard() {
      const wish = JSON.parse(find("#rehearsal-leaderboard").value);
      open({ ...(await get("scene?" + new URLSearchParams({ page: wish.page }))), leaderboard: wish });
    },
    async opening() {
      const [page, moment] = JSON.parse(find("#rehearsal-opening-time").value);
      await clock(moment, await get("scene?" + new URLSearchParams({ page })));
    },
    refill: () => open({ refill: true }),
    code: () => open({ code: "TEST" }),
    friend: () => open({ friend: true }),
    fresh: (campaign) => open({ fresh: campaign }),
    kiosk: (campaign) => open({ fresh: campaign, kiosk: true }),
  };

  holder.addEventListener("click", ({ target }) => actions[target.dataset.rehearse]?.(target.value));
  addEventListener("rehearsal:changed", () => report());
  return draw;
}

// Where a scene is, given where the page is now.
export const hashOf = (scene, hash) => (scene.page ? "#" + encodeURIComponent(scene.page) : scene.fresh ? "" : hash);
