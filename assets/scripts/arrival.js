// With a backend: a sign-in, a test link and a win's link leave the address before anything can read or share it.
// A reload keeps them until Python has used them.
(() => {
  const SECRET = /([#?&])(jwt|test|win)=([^&#]*)&?/;
  const key = "funfair:" + JSON.parse(document.querySelector("[data-json=campaign]").textContent).id;
  let arrival = {};
  try {
    if (performance.navigation.type) arrival = JSON.parse(sessionStorage.getItem(key + ":arrival")) || {};
  } catch (blocked) {}
  const without = (part, secret) => {
    const found = part.match(secret);
    if (!found) return part;
    arrival[found[2]] = new URLSearchParams("value=" + found[3]).get("value");
    return without(part.replace(secret, "$1").replace(/[#?&]$/, ""), secret);
  };
  const rest = without(location.search, /([?&])(jwt)=([^&]*)&?/) + without(location.hash, SECRET);
  const hadSecret = rest !== location.search + location.hash;
  if (hadSecret) history.replaceState("", "", location.href.split(/[?#]/)[0] + rest);
  if (arrival.test) arrival.testing = true;
  document.documentElement.toggleAttribute("data-test", !!arrival.testing);
  window.funfairArrival = JSON.stringify(arrival);
  try {
    sessionStorage.setItem(key + ":arrival", funfairArrival);
    // On an iPhone, WeChat's menu shares the address that was last loaded, whatever is in the bar.
    if (hadSecret && /MicroMessenger/.test(navigator.userAgent) && parent === window) location.reload();
  } catch (blocked) {}
  // Pasted over this page's own address, such a link loads nothing by itself.
  for (const name of ["popstate", "hashchange"]) {
    addEventListener(name, (event) => {
      if (!SECRET.test(location.hash)) return;
      event.stopImmediatePropagation();
      location.reload();
    });
  }
})();
