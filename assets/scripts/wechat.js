// WeChat signs a player in with no question, so a new one goes there before the rest of the page is fetched.
(() => {
  const root = document.documentElement;
  const plan = JSON.parse(document.querySelector("[data-json=providers]").textContent);
  const key = "funfair:" + plan.campaign;
  const TRY_AGAIN = 600000;
  // Its sign-in works neither in a frame nor in WeCom, whose browser has the same name.
  const isInside = /MicroMessenger/.test(navigator.userAgent) && !/wxwork/i.test(navigator.userAgent) && parent === window;
  root.dataset.wechat = isInside ? "yes" : "no";
  if (!isInside) return;

  funfairProviders.toWeChat = (back, isSilent) => {
    const state = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16)).join("");
    if (!funfairProviders.keep(JSON.stringify({ way: "wechat", state, back, isSilent, at: Date.now() }))) return false;
    // WeChat insists on this order. With no entry left behind, Back closes its view.
    location.replace(
      `https://open.weixin.qq.com/connect/oauth2/authorize?appid=${plan.wechat}` +
        `&redirect_uri=${encodeURIComponent(funfairProviders.returnTo)}` +
        `&response_type=code&scope=snsapi_base&state=${state}#wechat_redirect`,
    );
    return true;
  };

  try {
    const arrival = JSON.parse(funfairArrival);
    const record = JSON.parse(localStorage.getItem(key)) || {};
    // After a try that failed they play on as a visitor, and the sheet has a button.
    const { at } = JSON.parse(localStorage.getItem(key + ":trip")) || {};
    const isKnown = (record.account || {}).signed_in || record.signed_out || arrival.jwt;
    const isOtherwiseHere = arrival.testing || arrival.win || root.hasAttribute("data-kiosk");
    if (!isKnown && !isOtherwiseHere && !(Math.abs(Date.now() - at) < TRY_AGAIN)) funfairProviders.toWeChat(location.href, true);
  } catch (blockedOrDamaged) {}
})();
