// New things for the page in the phone: a mock-up, pictures, text and buttons. Files come by a button or a drop.
import { hold, send, tell } from "./editor.js";
import { upload } from "./files.js";
import { importPsd, isPsd } from "./psd.js";
import { overlay, sheet } from "./selection.js";

const input = document.getElementById("preview-file");
const zones = document.getElementById("preview-drop");
const room = zones.parentElement;
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
const usualKind = () => (sheet?.hasMockUp ? "image" : "mock_up");
const middle = () => sheet.pointAt({ x: overlay.offsetWidth / 2, y: overlay.offsetHeight / 2 }).map(Math.round);

async function add(path, values) {
  if (await send("add-layer", { path, ...values })) overlay.focus({ preventScroll: true });
}

async function take(kind, file, at) {
  if (!sheet) return tell(zones.dataset.notYet);
  if (isPsd(file)) return importPsd(file, sheet.path);
  const values = kind === "image" ? { kind, middle: at ?? middle() } : { boxes: sheet.hasMockUp ? [] : sheet.loose() };
  const page = hold(sheet.path, true);
  const note = room.querySelector("[data-note=uploading]");
  note.hidden = false;
  const value = await upload([...page.path, "layout", "image"], file, input.dataset);
  note.hidden = true;
  if (value && page.path && kind === "image") await add(page.path, { value, ...values });
  else if (value && page.path) await send("use-mock-up", { path: page.path, value, ...values });
  page.release();
}

document.addEventListener("click", ({ target }) => {
  const kind = target.closest("[data-add-layer]")?.dataset.addLayer;
  if (!kind) return;
  if (!sheet) return tell(zones.dataset.notYet);
  if (kind === "text" || kind === "button") return add(sheet.path, { kind, middle: middle() });
  input.dataset.kind = kind;
  input.accept = input.dataset[kind === "image" ? "pictures" : "mockUps"];
  input.click();
});

input.addEventListener("change", (event) => {
  event.stopPropagation();
  if (input.files.length) take(input.dataset.kind, input.files[0]);
  input.value = "";
});

// The zones cover the phone, which would otherwise open the file.
export function offerZones(event) {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  event.stopPropagation();
  event.dataTransfer.dropEffect = "copy";
  zones.hidden = false;
  for (const zone of zones.children) {
    zone.classList.toggle("is-usual", zone.dataset.drop === usualKind());
    zone.classList.toggle("is-over", zone === event.target);
  }
}

export async function dropped(event) {
  if (!holdsFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  zones.hidden = true;
  const kind = event.target.dataset?.drop ?? usualKind();
  const files = [...event.dataTransfer.files];
  const at = sheet?.pointAt(sheet.onScreen(event)).map(Math.round);
  for (const file of kind === "image" ? files : files.slice(0, 1)) await take(kind, file, at);
}

for (const name of ["dragenter", "dragover"]) room.addEventListener(name, offerZones);
room.addEventListener("drop", dropped);
zones.addEventListener("dragleave", ({ relatedTarget }) => zones.contains(relatedTarget) || (zones.hidden = true));
for (const name of ["drop", "pointermove"]) addEventListener(name, () => (zones.hidden ||= true), true);
