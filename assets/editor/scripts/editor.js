// Carries clicks and typing to the server, one request at a time, and draws the panes that come back.
// After each drawing, `editor:drawn` is dispatched on the document.
import { handBack, keepsMine } from "./conflict.js";
import { ELSEWHERE, begun, folderKey, isReplaced, request } from "./requests.js";
import { morph } from "./morph.js";

const PAUSE_MS = 120;
const LONGEST_WAIT_MS = 600;
const QUIET_MS = 500;
const PULSE_MS = 700;
const DOUBLE_PRESS_MS = 500;
// A tab may show one campaign after another. Earlier versions kept one memory for all, under the bare name.
const MEMORIES = "funfair-editor-tab";
const MEMORY = `${MEMORIES}:${folderKey}:${begun}`;
// Asking for one of these twice means twice as far.
const STEPS = ["undo", "redo", "move", "move-mark"];
// And for one of these, twice as many, unless it was a double press.
const ADDITIONS = ["add", "duplicate", "add-mark"];

const notice = document.getElementById("notice");
const banner = document.getElementById("trouble");
const remembered = JSON.parse(sessionStorage.getItem(MEMORY) ?? sessionStorage.getItem(MEMORIES) ?? "{}");

// `text` is the campaign.yaml that is drawn. Every path that this page holds is a place in it.
export const state = { at: remembered.at ?? [], revision: remembered.revision ?? "", text: remembered.text ?? "" };
// Every edit that is not in its file yet, oldest first. Each has the `name` of its route, a `path` and other `values`.
//   isTyped   it is a field's value, so later keys replace it
//   document  the name and the revision of the Markdown file that it was typed on
//   theirs    what was put in its place outside this page
//   sent      the values that may have been saved though no answer said so
const unsaved = remembered.edits ?? (remembered.unsaved ?? []).map(([key, value]) => ({ name: "put", path: JSON.parse(key), values: { value }, isTyped: true }));
// The first may have been on its way when the page was reloaded.
if (unsaved.length) unsaved[0].sent ??= unsaved[0].values;
// Typing that the server would not take. It stays in its field until the user moves on.
let refused = remembered.refused ?? [];
// See `hold`.
const held = new Set();
let turns = Promise.resolve();
let composing, pause, longestWait, fading, lastPulse, isDrawn, typedAt;
// After a fault, a newer file may be this page's own doing.
let hasFailed = false;
// Counts the changes after which an item may have another number.
export let shuffles = 0;

const keyOf = JSON.stringify;
const pathOf = (field) => field?.dataset.path && JSON.parse(field.dataset.path);
const fieldAt = (path, within = document) => [...within.querySelectorAll("[data-path]")].find((field) => keyOf(pathOf(field)) === keyOf(path));
const typedIn = (path, edits = [...unsaved, ...refused]) => edits.find((edit) => edit.isTyped && keyOf(edit.path) === keyOf(path));
const isWorking = () => unsaved.length > 0 || [...held].some((place) => place.isWork);
const wait = (ms) => new Promise((wake) => setTimeout(wake, ms));

export function tell(text) {
  notice.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (notice.textContent = ""), 5000 + 80 * notice.textContent.length);
}

export function showState(trouble = banner.textContent) {
  if (banner.textContent !== trouble) banner.textContent = trouble;
  const isStuck = (isWorking() && trouble) || unsaved.some((edit) => "theirs" in edit) || refused.length || document.querySelector("[data-unfinished]:not([hidden])");
  document.body.dataset.state = isStuck ? "unsaved" : isWorking() ? "saving" : "saved";
  sessionStorage.setItem(MEMORY, JSON.stringify({ ...state, edits: unsaved, refused, reminder: notice.dataset.parked }));
  sessionStorage.removeItem(MEMORIES);
}

// Gives a place whose `path` follows its item through every drawing, and is null once that is gone.
// With `isWork`, the page doesn't say "Saved" until the place is released.
export function hold(path, isWork = false) {
  const place = { path, isWork, release: () => (held.delete(place), isWork && showState()) };
  held.add(place);
  if (isWork) showState();
  return place;
}

function located(address, at = state.at) {
  const url = new URL(address, location.href);
  url.searchParams.set("at", JSON.stringify(at));
  return url;
}

// Never throws. The status is 0 if the server can't be reached.
async function exchange(address, body) {
  if (isReplaced()) return showState(banner.dataset.replaced), { status: ELSEWHERE };
  const response = await request(address, body).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response) showState(banner.dataset.stopped);
  else if (response.status === ELSEWHERE) showState(banner.dataset.elsewhere);
  else if (response.status >= 500) showState(answer?.message ?? banner.dataset.failed);
  if (body && !(response?.status < 500)) hasFailed = true;
  return { status: answer || response?.status >= 500 ? response.status : 0, answer };
}

function finish(edit, answer = null) {
  if (unsaved.includes(edit)) unsaved.splice(unsaved.indexOf(edit), 1);
  refused = refused.filter((each) => each !== edit);
  edit.done?.(answer);
}

// `focusAt` is where the field that has the focus now is.
function draw(answer, { typed = false, outside = false, focusAt } = {}) {
  // The field in use follows the file only when something else changed it, such as an undo.
  const holdsFocus = typed || answer.revision === state.revision;
  // A space that was just typed is not in the file, so a field that the file left alone is held too.
  const isLeftAlone = (field, fresh) => outside && field.matches(":read-write") && field.defaultValue === fresh.defaultValue;
  const isInUse = (field, fresh) => field === document.activeElement && field.dataset.revision === fresh.dataset.revision && (holdsFocus || isLeftAlone(field, fresh));
  const isHeld = (field, fresh) => field === composing || typedIn(pathOf(fresh)) || isInUse(field, fresh);
  state.revision = answer.revision;
  // While the file can't be read, the selection waits in the last version that could.
  if (answer.text !== null) Object.assign(state, { at: answer.at, text: answer.text });
  for (const [id, html] of Object.entries(answer.panes)) morph(document.getElementById(id), html, isHeld, focusAt && ((fresh) => fieldAt(focusAt, fresh)));
  for (const { path, values } of [...refused, ...unsaved].filter((edit) => edit.isTyped)) {
    const field = fieldAt(path);
    if (field && field !== composing && field.value !== values.value) field.value = values.value;
  }
  isDrawn = true;
  hasFailed = false;
  if (answer.notice) tell(answer.notice);
  showState("");
  // Layers are chosen by number, which an edit from outside may have given to others.
  document.dispatchEvent(new CustomEvent("editor:drawn", { detail: outside ? { ...answer, chosen: [] } : answer }));
  return answer;
}

async function panes(at) {
  const { status, answer } = await exchange(located("/panes", at));
  if (status === 409) showState(answer.message);
  if (status === 400 || status >= 500) {
    const message = answer?.message ?? banner.dataset.unshown;
    tell(message);
    if (at !== state.at) showState("");
    else if (at.length) return panes((state.at = []));
    else showState(message);
  }
  return status === 200 ? answer : null;
}

// Draws a version in which items may have moved, and takes along every path that the page holds.
// `at` is the selection that was asked for, unless the server has chosen one.
async function catchUp(answer, { at, outside = false }) {
  const { revision } = answer;
  const found = new Map();
  const places = () => [...unsaved, ...refused, ...held].filter((place) => place.path);
  const missing = () => [at, pathOf(document.activeElement), ...places().map((place) => place.path)].filter((path) => path && !found.has(keyOf(path)));
  // More may be typed while the question is on its way.
  for (let paths; (paths = missing()).length || composing; ) {
    if (composing) {
      await wait(PAUSE_MS);
      continue;
    }
    const compared = await exchange("/compare", { revision, before: state.text, paths });
    if (compared.status !== 200) return null;
    paths.forEach((path, index) => found.set(keyOf(path), compared.answer[index]));
    const selection = paths.includes(at) && found.get(keyOf(at)).selection;
    if (selection && keyOf(selection) !== keyOf(at) && (answer = await panes(selection))?.revision !== revision) return null;
  }
  if (outside) shuffles++;
  if (outside && isDrawn && !hasFailed) tell(notice.dataset.outside);
  for (const place of places()) {
    const { path, value, untouched } = found.get(keyOf(place.path));
    place.path = path;
    if (held.has(place)) continue;
    if (!path) {
      finish(place);
      if (place.isTyped) handBack(place.values.value, notice.dataset.gone);
      else tell(notice.dataset.gone);
    } else if (outside && place.isTyped && !place.document && !untouched && value !== place.sent?.value) {
      place.theirs = value;
    }
  }
  const focusAt = found.get(keyOf(pathOf(document.activeElement)))?.path;
  // Or the next key would go to whatever has taken its place.
  if (focusAt === null) document.activeElement.blur();
  answer.hasMoved = at === state.at && at.length === answer.at.length;
  return draw(answer, { outside, focusAt });
}

async function look(at = state.at) {
  const answer = await panes(at);
  if (!answer) return null;
  if (answer.text === null && unsaved.some((edit) => edit.path)) return showState(banner.dataset.unreadable), null;
  if (answer.text === null || answer.revision === state.revision) return draw(answer);
  return catchUp(answer, { at, outside: true });
}

async function settleConflict(edit) {
  showState("");
  // The question takes the focus, so it waits for a pause.
  while (composing || performance.now() - typedAt < QUIET_MS) await wait(PAUSE_MS);
  const { theirs } = edit;
  const field = fieldAt(edit.path);
  const isKept = theirs === edit.values.value || (await keepsMine(theirs, edit.values.value, field, edit.document?.name));
  delete edit.theirs;
  if (isKept) return;
  finish(edit);
  if (field) field.value = theirs;
  await look();
}

function refuse(edit, message) {
  finish(edit);
  tell(message);
  if (edit.isTyped && fieldAt(edit.path)) refused.push(Object.assign(edit, { message }));
  else if (edit.isTyped) handBack(edit.values.value, message);
}

// What was refused is about to leave the page.
export function moveOn() {
  for (const { path, values, message } of refused.splice(0)) {
    if (fieldAt(path) === document.activeElement) document.activeElement.blur();
    handBack(values.value, message);
  }
}

// This and the next two give whether saving can go on.
async function meetNewerFile(edit, message) {
  const { revision } = state;
  const followsFault = hasFailed;
  const isCaughtUp = (await look()) && state.revision !== revision;
  // A click that got no answer may be the very change that is in the way.
  if (edit.isTyped || (edit.path && !edit.sent)) return isCaughtUp;
  finish(edit);
  tell(edit.sent ? notice.dataset.unsure : followsFault ? banner.dataset.unshown : message);
  return true;
}

async function accept(edit, values, answer) {
  const { sent } = edit;
  delete edit.sent;
  if (edit.document) edit.document.revision = answer.revision;
  if (edit.document && !answer.saved) {
    if (answer.theirs !== sent?.value) edit.theirs = answer.theirs;
    return true;
  }
  if (!edit.isTyped) {
    unsaved.shift();
    tell("");
    moveOn();
    const drawn = answer.text === null || answer.revision === state.revision ? draw(answer) : await catchUp(answer, {});
    return finish(edit, drawn), Boolean(drawn);
  }
  if (edit.values === values) finish(edit);
  if (!edit.document) return draw(answer, { typed: true }), true;
  fieldAt(edit.path)?.setAttribute("data-revision", answer.revision);
  await look();
  return true;
}

async function save(edit) {
  if ("theirs" in edit) return await settleConflict(edit), true;
  const { name, path, values } = edit;
  const { status, answer } = await exchange(located("/do/" + name), { revision: (edit.document ?? state).revision, path, ...values });
  if (status === 200) return accept(edit, values, answer);
  if (status === 409) return meetNewerFile(edit, answer.message);
  if (status === 400 || status === 413) return refuse(edit, answer.message), showState(""), true;
  if (status >= 500 && !edit.isTyped) return refuse(edit, answer?.message ?? banner.dataset.unshown), true;
  if (status !== 401 && status !== ELSEWHERE) edit.sent = values;
  return false;
}

// Gives whether every edit has been dealt with. What has not is tried again at the next pulse.
async function saveAll() {
  clearTimeout(pause);
  longestWait = void clearTimeout(longestWait);
  let goesOn = true;
  while (goesOn && unsaved.length) {
    goesOn = await save(unsaved[0]);
    showState();
  }
  return goesOn;
}

function inTurn(work) {
  const turn = turns.then(async () => ((await saveAll()) ? work() : null));
  turns = turn.catch(reportError);
  return turn;
}

// Gives true once every edit has been saved.
export const flush = () => inTurn(() => true);

// Gives the answer once the page shows the file as it is now, or null while the editor can't be reached.
export const refresh = () => inTurn(look);

// A plain request, with the selection and the token. A body is JSON, unless it is a file.
export async function ask(address, body) {
  if (unsaved.length) await flush();
  if (isReplaced()) return Response.json({ message: banner.dataset.replaced }, { status: ELSEWHERE });
  return request(located(address), body);
}

// Gives the answer, or null if the change was refused. It waits for an editor that has stopped.
export function send(name, { path, ...values } = {}) {
  const last = unsaved.at(-1);
  const isSame = last && keyOf([last.name, last.path, last.values]) === keyOf([name, path, values]);
  const addsUp = STEPS.includes(name) || (ADDITIONS.includes(name) && Date.now() - last?.askedAt > DOUBLE_PRESS_MS);
  if (isSame && !addsUp) return last.outcome ?? Promise.resolve(null);
  const edit = { name, path, values, askedAt: Date.now() };
  // Not enumerable, so that it is left out of what a reload remembers.
  Object.defineProperty(edit, "outcome", { value: new Promise((done) => (edit.done = done)) });
  if (name !== "place") shuffles++;
  unsaved.push(edit);
  showState();
  flush();
  return edit.outcome;
}

// Sends a change that was typed in a box, which is at once free for the next. What is refused comes back.
export async function sendFrom(box, name, values) {
  const text = box.value;
  box.value = "";
  if ((await send(name, values)) || !notice.textContent) return;
  if (box.isConnected && !box.value) box.value = text;
  else handBack(text, notice.textContent);
}

export function select(path) {
  const place = hold(path);
  return inTurn(() => place.path && (moveOn(), look(place.path))).finally(place.release);
}

// Saves a value as it is typed. `file` is the name and revision of the Markdown file that it is the text of.
export function typeInto(path, value, file, stays = false) {
  const edit = typedIn(path) ?? { name: file ? "put-document" : "put", path, isTyped: true, document: file };
  refused = refused.filter((each) => each !== edit);
  if (!unsaved.includes(edit)) unsaved.push(edit);
  edit.values = { value, stays };
  typedAt = performance.now();
  showState();
  clearTimeout(pause);
  pause = setTimeout(flush, PAUSE_MS);
  longestWait ??= setTimeout(flush, LONGEST_WAIT_MS);
}

function typed({ target, isComposing }) {
  const path = target.dataset && pathOf(target);
  if (!path || isComposing) return;
  const { document: name, revision } = target.dataset;
  typeInto(path, target.value, name && { name, revision }, Boolean(target.closest("[data-needed]")));
}

document.addEventListener("input", typed);
document.addEventListener("compositionstart", ({ target }) => (composing = target));
document.addEventListener("compositionend", (event) => ((composing = null), typed(event)));
document.addEventListener("focusout", () => ((composing = null), unsaved.length && flush()));
document.addEventListener("visibilitychange", () => unsaved.length && flush());

addEventListener("beforeunload", (event) => {
  if (!isWorking() && !refused.length) return;
  flush();
  event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-select], [data-do]");
  if (!button || (button.ariaDisabled === "true" && !unsaved.length)) return;
  if (button.dataset.select) select(JSON.parse(button.dataset.select));
  else send(button.dataset.do, JSON.parse(button.dataset.with ?? "{}"));
});

async function pulse() {
  const known = state.revision;
  const { status, answer } = await exchange("/pulse");
  // The phone's controls would reach the other campaign.
  if (status) document.getElementById("preview").inert = status === ELSEWHERE;
  if (status === 400) showState(answer.message);
  if (status !== 200) return;
  const news = answer.errors + answer.rules;
  // An answer says nothing about a drawing that came after its question.
  const isBehind = () => (state.revision === known && answer.revision !== known) || news !== lastPulse || !isDrawn || banner.textContent;
  if (!answer.revision && !unsaved.length) location.reload();
  else if (isBehind() || unsaved.length) await inTurn(async () => isBehind() && !composing && (await look()) && (lastPulse = news));
}

function remindOfOtherCampaigns() {
  const others = Object.keys(sessionStorage).filter((key) => key.startsWith(`${MEMORIES}:`) && !key.includes(folderKey));
  const waiting = others.map((key) => JSON.parse(sessionStorage.getItem(key))).filter(({ edits }) => edits.length);
  if (waiting.length) tell(waiting.map(({ reminder }) => reminder).join(" "));
}

// The other scripts have to be listening before the first drawing.
document.addEventListener("DOMContentLoaded", async () => {
  remindOfOtherCampaigns();
  for (;;) {
    await pulse().catch(() => {});
    await wait(PULSE_MS);
  }
});
