// Keeps the phone on the latest good build and on what is selected.
// It holds the tab's one event stream.
import { hashOf, rehearse } from "/rehearsal/files/controls.js";
import { dropped, offerZones } from "./adding.js";
import { ask, shuffles, state } from "./editor.js";
import { morph } from "./morph.js";
import { fit, gestures, load, shown } from "./phone.js";
import { listen, markAt, outline } from "./picking.js";
import { attach, isBehind } from "./selection.js";

start(document.getElementById("preview"));

function start(pane) {
  const find = (selector) => pane.querySelector(selector);
  const [phone, controls, toggle] = [".preview-phone", "#preview-controls", "#preview-rehearse"].map(find);
  const note = (name, on) => (find(`[data-note=${name}]`).hidden = !on);
  const inPhone = (selector) => shown(phone)?.contentDocument?.querySelector(selector);
  let version = null;
  let ordered = null; // a scene from the rehearsal's controls
  let last = {};
  let latestMarks = [];
  let busy = false;
  let again = false;

  function prepare(frame, editing) {
    for (const name of ["dragenter", "dragover"]) frame.contentWindow.addEventListener(name, offerZones);
    frame.contentWindow.addEventListener("drop", dropped);
    return editing && listen(frame, () => latestMarks);
  }

  async function step() {
    if (gestures.open) return;
    // What was fetched before a drag, typing or a click's change began would take it back.
    const [begun, shuffled] = [gestures.begun, shuffles];
    const isWanted = () => gestures.begun === begun && shuffles === shuffled;
    const startOver = () => void ((ordered ??= order), (again = true));
    const editing = pane.dataset.mode === "edit";
    const now = { version, editing, at: JSON.stringify(state.at), revision: state.revision };
    const moved = now.at !== last.at;
    const order = ordered;
    ordered = null;
    if (!order && !moved && version === last.version && editing === last.editing && now.revision === last.revision && !isBehind()) return;
    const response = await ask("/scene?" + new URLSearchParams({ page: inPhone("[data-current]")?.dataset.page ?? "" }));
    if (!response.ok) return;
    const { marks, said, arrangement, ...selected } = await response.json();
    if (!isWanted()) return startOver();
    // Items move in the file while the phone stays on the last good build.
    latestMarks = marks;
    find("[data-note=said]").textContent = said ?? "";
    note("said", said && editing);
    now.place = JSON.stringify([selected.page, selected.result, selected.win?.prize, selected.dialog, selected.showing]);

    let scene = {};
    if (editing) scene = { ...selected, editing };
    else if (order) scene = order;
    else if (moved || last.editing) scene = { ...selected, result: null, win: null, dialog: null };
    const there = editing ? now.place === last.place : !scene.page || (inPhone("[data-current]")?.dataset.page === scene.page && !selected.result);
    const stale = order || !there || now.version !== last.version || editing !== last.editing;
    const sheet = { ...arrangement, shuffles: shuffled, isEdited: editing, markAt: (element) => markAt(element, marks)?.path };
    if (stale && isBehind()) attach(shown(phone), { ...sheet, awaitsBuild: true });
    if (stale) await load(phone, scene, hashOf(scene, shown(phone)?.contentWindow.location.hash ?? ""), (frame) => prepare(frame, editing), isWanted);
    if (!isWanted()) return startOver();
    attach(shown(phone), sheet);
    if (editing && shown(phone)) outline(shown(phone), marks, state.at);
    if (now.version !== last.version) redraw();
    last = now;
    if (shown(phone)) Object.assign(shown(phone).dataset, { shown: editing ? "edit" : "play", version: now.version });
  }

  // One load at a time. Whatever happens during it is caught up with in one more.
  async function follow() {
    again = true;
    if (busy || !version) return;
    busy = true;
    try {
      while (again) {
        again = false;
        await step();
      }
    } catch (error) {
      // A request has failed. The shell says so if the editor has stopped, and the next news tries again.
      if (!(error instanceof TypeError && /fetch|load failed/i.test(error.message))) throw error;
    } finally {
      busy = false;
    }
  }

  function switchTo(mode) {
    pane.dataset.mode = mode;
    for (const button of pane.querySelectorAll("[data-preview-mode]")) button.setAttribute("aria-pressed", button.dataset.previewMode === mode);
    follow();
  }

  const redraw = rehearse(controls, {
    put: (html) => morph(controls, html),
    open(scene) {
      ordered = scene;
      switchTo("play");
    },
    show(armed) {
      Object.assign(toggle.querySelector("b"), { hidden: !armed.length, textContent: armed.length });
      toggle.title = armed.join("\n");
    },
  });

  pane.addEventListener("click", ({ target }) => target.dataset.previewMode && switchTo(target.dataset.previewMode));
  toggle.addEventListener("click", () => {
    controls.hidden = !controls.hidden;
    toggle.setAttribute("aria-expanded", !controls.hidden);
  });
  for (const name of ["editor:drawn", "phone:free"]) document.addEventListener(name, follow);

  const stream = new EventSource("/live");
  stream.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    note("stale", news.built && news.errors);
    note("none", !news.built && news.errors);
    note("building", news.built ? !shown(phone) : !news.errors);
    note("updating", news.built && news.slow);
    if (news.done) find("progress").value = news.done;
    if (news.built) version = news.version;
    follow();
  };
  fit(phone);
}
