// The code of a personal link leaves the address, or the friend would pass it on as theirs.
// It is stored, since signing in may lead away from here and back.
(() => {
  const found = location.search.match(/([?&])invite=([^&]*)&?/);
  if (!found) return;
  const rest = location.search.replace(found[0], found[1]).replace(/[?&]$/, "");
  history.replaceState(history.state, "", location.href.split(/[?#]/)[0] + rest + location.hash);
  window.funfairInvite = found[2];
  try {
    localStorage.setItem(`funfair:${JSON.parse(document.querySelector("[data-json=campaign]").textContent).id}:invite`, found[2]);
  } catch (blocked) {}
})();
