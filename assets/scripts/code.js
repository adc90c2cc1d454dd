// A pack's QR code brings ?code=. It leaves the address before anything can read or share it, and a reload keeps it.
(() => {
  const key = "funfair:" + JSON.parse(document.querySelector("[data-json=campaign]").textContent).id + ":code";
  window.funfairCode = new URLSearchParams(location.search).get("code") || "";
  const hadCode = !!funfairCode;
  if (hadCode) {
    const rest = location.search.slice(1).split("&").filter((part) => !/^code=/.test(part)).join("&");
    history.replaceState(history.state, "", location.href.split(/[?#]/)[0] + (rest && "?" + rest) + location.hash);
  }
  try {
    window.funfairCode = funfairCode || sessionStorage.getItem(key) || "";
    sessionStorage.setItem(key, funfairCode);
    // As in arrival.js.
    if (hadCode && /MicroMessenger/.test(navigator.userAgent) && parent === window) location.reload();
  } catch (blocked) {}
})();
