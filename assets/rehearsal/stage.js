// Only in the preview, before the page's own scripts: sets the clock, hands Python its scene, and shows its faults.
(() => {
  const shift = 1000 * document.currentScript.dataset.shift;
  const now = Date.now;
  if (shift) Date.now = () => now() + shift;

  // The editor puts the scene on its frame. The drawer leaves it for one reload.
  const framed = window.frameElement?.dataset.scene;
  window.funfairScene = framed || "{}";
  try {
    if (framed) frameElement.dataset.scene = "{}";
    else window.funfairScene = sessionStorage.getItem("funfair-rehearsal-scene") || "{}";
    sessionStorage.removeItem("funfair-rehearsal-scene");
    const { fresh, code, kiosk } = JSON.parse(funfairScene);
    if (kiosk) history.replaceState(null, "", location.pathname + (new URLSearchParams(location.search).has("kiosk") ? "" : "?kiosk"));
    if (code) history.replaceState(history.state, "", `${location.search || "?"}${location.search && "&"}code=${code}${location.hash}`);
    if (fresh) localStorage.removeItem("funfair:" + fresh);
  } catch (blocked) {}

  // A mistake in somebody's own type is told by that type's lines. The console keeps them all.
  function withoutOurFrames(traceback) {
    const theirs = traceback.replace(/^ {2}File "funfair\/.*\n( {4}.*\n)?/gm, "");
    return theirs.includes('\n  File "') ? theirs : traceback;
  }

  // Only the traceback on the console has the file and the line.
  const log = console.error;
  console.error = (...said) => {
    log(...said);
    if (!String(said[0]).startsWith("Traceback") || document.getElementById("play-error")) return;
    const sheet = Object.assign(document.createElement("pre"), { id: "play-error", textContent: withoutOurFrames(said[0]), onclick: () => sheet.remove() });
    sheet.setAttribute("role", "alert");
    sheet.style.cssText =
      "position:fixed;z-index:99;top:0;right:0;left:0;max-height:60%;margin:0;padding:16px;overflow:auto;" +
      "background:#1c1420f2;color:#ffd9d4;font:12px/1.5 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap";
    document.body.append(sheet);
  };

  if (!framed) return;
  // The keyboard stays with the field that is being typed in.
  const focus = HTMLElement.prototype.focus;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
  addEventListener("rehearsal:changed", (event) => parent.dispatchEvent(new Event(event.type)));
})();
