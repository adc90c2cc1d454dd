// A provider's code arrives here and goes no further: the campaign's page is opened afresh, with none in its address.
(() => {
  const plan = JSON.parse(document.querySelector("[data-json=providers]").textContent);
  const key = "funfair:" + plan.campaign;
  const [PATIENCE, OPENERS_TIME] = [8000, 1500];
  const given = new URLSearchParams(location.search);
  const [code, state, error] = ["code", "state", "error"].map((name) => given.get(name) || "");
  history.replaceState(null, "", location.pathname);

  let trip = {};
  try {
    trip = JSON.parse(localStorage.getItem(key + ":trip")) || {};
  } catch (blockedOrDamaged) {}
  const home = new URL("index.html", location.href);
  const goBack = (outcome) => {
    try {
      sessionStorage.setItem(key + ":outcome", JSON.stringify(outcome));
    } catch (blocked) {}
    location.replace(String(trip.back).startsWith(location.origin + "/") ? trip.back : home);
  };
  const end = (jwt, failure) => {
    // The time of a failure stays, or a silent sign-in would go round for ever.
    if (jwt) localStorage.removeItem(key + ":trip");
    else localStorage.setItem(key + ":trip", JSON.stringify({ at: trip.at, back: trip.back }));
    goBack(jwt ? { jwt } : { failure: trip.isSilent ? "" : failure });
  };
  const refusal = error === "access_denied" ? "declined" : "refused";

  if (trip.state && state === trip.state) {
    if (!code) return end("", refusal);
    const stopper = new AbortController();
    setTimeout(() => stopper.abort(), PATIENCE);
    fetch(plan.address + "proofs", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ way: trip.way, code, state, secret: trip.secret, return_to: trip.returnTo }),
      signal: stopper.signal,
    })
      .then((response) => response.json())
      .then(
        (answer) => end(answer.jwt, answer.error === "unauthorized" ? "refused" : "down"),
        () => end("", "down"),
      );
  } else if (window.opener) {
    // An embedded page began this in a window of its own, and closes it.
    opener.postMessage(JSON.stringify({ code, state, refusal }), location.origin);
    setTimeout(goBack, OPENERS_TIME, { failure: refusal });
  } else {
    goBack({ failure: refusal });
  }
})();
