// Carries a dropped or chosen file to the server: into a field, or to be imported.
import { chooseCrop } from "./cropping.js";
import { ask, hold, refresh, send, tell } from "./editor.js";

const RETRY_MS = 1000;

const zoneOf = (target) => target.closest?.("[data-file], [data-import]");
const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const pathOf = (zone) => JSON.parse(zone.dataset.file ?? "[]");
// What a file is meant for. The zone itself may show another item by the time that the file is there.
const aimOf = (zone) => ({ ...zone.dataset, place: hold(pathOf(zone)) });
const zoneFor = (aim) => [...document.querySelectorAll("[data-file], [data-import]")].find((zone) => zone.dataset.import === aim.import && isSame(pathOf(zone), aim.place.path));

const underWay = new Set();
let choosing;

function showBusy() {
  const busy = [...underWay].map(zoneFor);
  for (const zone of document.querySelectorAll(".file")) zone.ariaBusy = busy.includes(zone) ? "true" : null;
}

function show(html) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "file-dialog", innerHTML: html });
  dialog.setAttribute("aria-labelledby", "file-dialog-title");
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function showFault(aim, message) {
  const fault = zoneFor(aim)?.querySelector(".file-fault");
  if (fault) fault.textContent = message;
  else if (message) tell(message);
}

// Waits for an editor that has stopped.
async function delivered(aim, address, query, file) {
  for (;;) {
    while (!(await refresh())) await new Promise((wake) => setTimeout(wake, RETRY_MS));
    if (!aim.place.path) throw new Error(document.getElementById("notice").dataset.gone);
    try {
      return await ask(`${address}?${new URLSearchParams({ ...query, path: JSON.stringify(aim.place.path) })}`, file);
    } catch (error) {
      // If the editor is there, the fault is the file's, and sending it again would not help.
      if (await refresh()) throw error;
    }
  }
}

// Gives the answer, or says why there is none.
async function answerTo(aim, address, query, file) {
  showFault(aim, "");
  // Of two files for one field, the later one counts, however long each takes.
  for (const other of underWay) other.isReplaced ||= Boolean(file) && isSame(other.place.path, aim.place.path);
  underWay.add(aim);
  showBusy();
  try {
    if (file?.size > Number(aim.limit)) throw new Error(`${file.name}: ${aim.tooLarge}`);
    const response = await delivered(aim, address, query, file);
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.message);
    return aim.isReplaced ? null : answer;
  } catch (error) {
    showFault(aim, error.message);
  } finally {
    underWay.delete(aim);
    showBusy();
  }
}

function use(aim, name, action = "use-file") {
  if (aim.place.path) send(action, { path: aim.place.path, value: name });
  else tell(document.getElementById("notice").dataset.gone);
}

async function take(aim, file) {
  const work = hold(null, !aim.import);
  const answer = await answerTo(aim, aim.import ? `/import/${aim.import}` : "/upload", { name: file.name }, file);
  if (answer?.html) show(answer.html);
  else if (answer) use(aim, answer.name);
  for (const place of [aim.place, work]) place.release();
}

// For a file that has no zone. Gives its name in the campaign, or says why there is none.
export async function upload(path, file, { limit, tooLarge }) {
  const aim = { limit, tooLarge, place: hold(path) };
  const answer = await answerTo(aim, "/upload", { name: file.name }, file);
  aim.place.release();
  return answer?.name;
}

async function pick(aim) {
  const answer = await answerTo(aim, "/files", {});
  if (!answer) return aim.place.release();
  const dialog = show(answer.html);
  dialog.addEventListener("click", ({ target }) => target.closest("[data-use]") && use(aim, target.closest("[data-use]").dataset.use));
  dialog.addEventListener("close", aim.place.release);
}

async function crop(aim) {
  const dialog = await answerTo(aim, "/crop", {});
  const part = dialog && !document.querySelector(".crop-room") && (await chooseCrop(show(dialog.html)));
  const answer = part && (await answerTo(aim, "/crop", {}, part));
  if (answer) use(aim, answer.name, "use-crop");
  aim.place.release();
}

function chosen({ target }) {
  if (!target.files?.length) return;
  const wasAsked = choosing?.input === target;
  take(wasAsked ? choosing.aim : aimOf(zoneOf(target)), target.files[0]);
  if (wasAsked) choosing = null;
  // Or the same file, once corrected, could not be chosen again.
  target.value = "";
}

function choose(zone) {
  choosing?.aim.place.release();
  choosing = { input: zone.querySelector("[type=file]"), aim: aimOf(zone) };
  // A drawing may take the input out of the page while the system's dialog is open.
  choosing.input.addEventListener("change", chosen);
  choosing.input.click();
}

function makeCodes(zone) {
  const count = zone.querySelector(".file-make input");
  if (count.reportValidity()) send("make-codes", { path: pathOf(zone), value: count.valueAsNumber });
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-make-codes]")) makeCodes(zoneOf(target));
  if (target.closest("[data-choose]")) choose(zoneOf(target));
  if (target.closest("[data-crop]")) crop(aimOf(zoneOf(target)));
  if (target.closest("[data-pick]")) pick(aimOf(zoneOf(target)));
});
document.addEventListener("change", chosen);
document.addEventListener("editor:drawn", showBusy);

function light(zone) {
  for (const other of document.querySelectorAll(".file.over")) if (other !== zone) other.classList.remove("over");
  zone?.classList.add("over");
}

// Everywhere, or a file that misses its zone would open in place of the editor.
document.addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  event.dataTransfer.dropEffect = zoneOf(event.target) ? "copy" : "none";
  light(zoneOf(event.target));
});

document.addEventListener("dragleave", () => light(null));

document.addEventListener("drop", (event) => {
  if (!holdsFiles(event)) return;
  light(null);
  if (event.defaultPrevented) return;
  event.preventDefault();
  const [zone, file] = [zoneOf(event.target), event.dataTransfer.files[0]];
  if (zone && file) take(aimOf(zone), file);
});
