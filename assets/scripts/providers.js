// Leaving for a provider, and what signed-in.html left for this page on the way back.
(() => {
  const plan = JSON.parse(document.querySelector("[data-json=providers]").textContent);
  const key = "funfair:" + plan.campaign;
  const providers = (window.funfairProviders = {
    opened: location.href,
    returnTo: new URL(plan.page, location.href).href,
    isFramed: parent !== window,
    failure: "",
  });

  try {
    const outcome = JSON.parse(sessionStorage.getItem(key + ":outcome"));
    if (outcome) {
      sessionStorage.removeItem(key + ":outcome");
      providers.failure = outcome.failure || "";
      if (outcome.jwt) {
        window.funfairArrival = JSON.stringify({ jwt: outcome.jwt });
        sessionStorage.setItem(key + ":arrival", funfairArrival);
      }
    }
  } catch (blocked) {}

  // Not in the tab's storage, since a provider's mailed link opens another tab.
  providers.keep = (trip) => {
    try {
      localStorage.setItem(key + ":trip", trip);
      return true;
    } catch (blocked) {
      return false;
    }
  };

  // Python can't hold another origin's window. The provider's answer is heard from this one alone.
  let popUp = null;
  let heard = null;
  providers.popUp = (listener) => {
    providers.close();
    heard = listener;
    popUp = window.open("", "_blank", "width=480,height=720");
    return !!popUp;
  };
  providers.send = (address) => {
    if (popUp && !popUp.closed) popUp.location.replace(address);
  };
  providers.close = () => {
    if (popUp) popUp.close();
    popUp = null;
  };
  addEventListener("message", ({ source, origin, data }) => {
    if (!popUp || source !== popUp || origin !== location.origin || typeof data !== "string") return;
    providers.close();
    heard(data);
  });
})();
