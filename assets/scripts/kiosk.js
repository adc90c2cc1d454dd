// With ?kiosk. It runs first, so that no other script reads what the last shopper left.
(() => {
  const root = document.documentElement;
  const { record, idle, enrols, rehearsed } = JSON.parse(document.querySelector("[data-json=kiosk]").textContent);
  const [DEVICE, TOUCHED, RETRY] = [record + ":kiosk", record + ":touched", 3000];
  const home = location.href.split("#")[0];
  const attempt = (work, otherwise) => {
    try {
      return work();
    } catch (blockedOrDamaged) {
      return otherwise;
    }
  };
  const cookies = () => document.cookie.split("; ").filter(Boolean).map((each) => each.split("=")[0]);
  const isOurs = (name) => name === record || name.startsWith(record + ":");
  let device = attempt(() => JSON.parse(localStorage.getItem(DEVICE)));
  if (!device || !Array.isArray(device.kept)) device = null;
  let key = device && device.key;
  let touched = 0;

  // What the site had stored before this became a kiosk is not a shopper's, and nor are other campaigns' records.
  const enrol = () => {
    const kept = attempt(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...cookies()], []);
    device = { version: 1, key, kept: kept.filter((name) => !isOurs(name)) };
    return attempt(() => !localStorage.setItem(DEVICE, JSON.stringify(device)), false);
  };
  const isLeft = (name) => name !== DEVICE && (isOurs(name) || !(name.startsWith("funfair") || device.kept.includes(name)));
  // A cookie goes only under the domain and the path that it was set for.
  const dropCookie = (name) => {
    const domains = location.hostname.split(".").map((_, at, all) => ";domain=" + all.slice(at).join("."));
    const paths = location.pathname.split("/").map((_, at, all) => all.slice(0, at + 1).join("/"));
    for (const domain of ["", ...domains]) {
      for (const path of paths) for (const end of ["", "/"]) document.cookie = `${name}=;max-age=0;path=${path}${end}${domain}`;
    }
  };
  const wipe = () => {
    attempt(() => [localStorage, sessionStorage].forEach((store) => Object.keys(store).filter(isLeft).forEach((name) => store.removeItem(name))));
    attempt(() => cookies().filter(isLeft).forEach(dropCookie));
  };
  // Without a connection, a reload would leave the browser's error page on show for good.
  const reopen = () => {
    const stopper = new AbortController();
    setTimeout(() => stopper.abort(), 3 * RETRY);
    fetch(home, { cache: "no-cache", signal: stopper.signal })
      .then((response) => (response.ok ? location.replace(home) : Promise.reject()))
      .catch(() => setTimeout(reopen, RETRY));
  };
  const restart = () => {
    if (root.dataset.kiosk === "restarting") return;
    root.dataset.kiosk = "restarting";
    touched = 0;
    wipe();
    // The page stores things until it has gone.
    addEventListener("pagehide", wipe);
    reopen();
  };
  const randomKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => (256 + byte).toString(16).slice(1)).join("");
  window.funfairKiosk = {
    home,
    restart,
    touched: () => touched,
    key: () => (key = key || randomKey()),
    enrol: () => enrol() && !restart(),
    withdraw: () => {
      localStorage.removeItem(DEVICE);
      restart();
    },
  };

  if (!new URLSearchParams(location.search).has("kiosk")) return;
  // Back and Forward could bring an earlier shopper's page out of the browser's memory.
  addEventListener("pageshow", (event) => event.persisted && device && location.reload());
  // With no backend to ask, a browser that has been played on is somebody's own.
  const isUnused = () => attempt(() => !JSON.parse(localStorage.getItem(record)).purse, true);
  if (!device && (rehearsed || (!enrols && isUnused()))) enrol();
  root.dataset.kiosk = device ? "on" : "off";
  if (!device) return;

  // A reload is the same shopper's, if they were here a moment ago.
  touched = attempt(() => +sessionStorage.getItem(TOUCHED), 0);
  if (Date.now() - touched > 2 * idle) {
    touched = 0;
    wipe();
    history.replaceState(null, "", /[#&]test=/.test(location.hash) || rehearsed ? location.href : home);
  }
  for (const name of ["pointerdown", "click", "keydown", "input", "wheel"]) {
    const note = () => {
      if (root.dataset.kiosk !== "on") return;
      touched = Date.now();
      attempt(() => sessionStorage.setItem(TOUCHED, touched));
    };
    addEventListener(name, note, { capture: true, passive: true });
  }
})();
