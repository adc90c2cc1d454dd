// Keeps the visitor's answer in data-consent. It runs before the first paint, so that the question moves nothing,
// and it hears a host page that answers before Python has come.
(() => {
  const root = document.documentElement;
  const { key, hosts, parents } = JSON.parse(document.querySelector("[data-json=consent]").textContent);
  const isFramed = parent !== window && parents.length > 0;
  let byHost = isFramed && new URLSearchParams(location.search).get("consent") === "host";

  const show = (answer) => {
    root.toggleAttribute("data-host-asks", byHost);
    if (root.dataset.consent === answer) return;
    root.dataset.consent = answer;
    dispatchEvent(new Event("funfair:consent"));
    dispatchEvent(new Event("resize"));
  };
  const recall = () => {
    let kept = {};
    try {
      kept = JSON.parse(localStorage.getItem(key)) || {};
    } catch (blockedOrDamaged) {}
    // A yes was given to the hosts that were named then.
    const agreed = kept.granted === true && Array.isArray(kept.hosts) && hosts.every((host) => kept.hosts.includes(host));
    show(byHost ? root.dataset.consent || "open" : agreed ? "yes" : kept.granted === false ? "no" : "open");
  };
  const keep = (granted) => {
    try {
      // A host's yes is its own to remember.
      if (byHost && granted) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify({ version: 1, granted, hosts, at: Math.floor(Date.now() / 1000) }));
    } catch (blocked) {}
    show(granted ? "yes" : "no");
  };

  recall();
  addEventListener("storage", (event) => event.key === key && recall());
  addEventListener("pageshow", (event) => event.persisted && recall());
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-consent-answer]");
    if (button) keep(button.dataset.consentAnswer === "yes");
  });
  if (!isFramed) return;
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || !parents.includes(origin) || !data || data.funfair !== 1) return;
    if (data.type !== "consent" || typeof data.granted !== "boolean") return;
    byHost = true;
    keep(data.granted);
  });
})();
