// The doors as they stand, before the first paint. The view takes over.
(() => {
  const { now, opening, record } = funfairOpenings;
  const page = document.querySelector("[data-page]");
  const stranger = JSON.parse(window.funfairArrival || "{}").jwt;
  const { rewards } = stranger ? {} : (record.account && record.account.state) || record;
  page.querySelectorAll("[data-door]").forEach((door) => {
    const name = `door:${page.dataset.page}:${door.dataset.door}`;
    const opens = opening(name);
    const opened = Array.isArray(rewards) && rewards.includes(name);
    door.dataset.state = opened ? "opened" : opens === now ? "ready" : opens < Infinity ? "early" : "missed";
    door.setAttribute("aria-disabled", opens !== now);
  });
  page.querySelector("[data-action=today]").toggleAttribute("data-unknown", !page.querySelector("[data-state=ready]"));
})();
