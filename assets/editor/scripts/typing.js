// Typing on the page in the phone. The phone keeps that page until the typing ends.
import { ask, flush, hold, typeInto } from "./editor.js";
import { float, keepStill } from "./phone.js";
import { isTooRich, toMarkdown } from "./prose.js";

const DEEPEST = 8;
const LONGEST = 100_000;
const tools = document.getElementById("text-tools");
const linkForm = tools.querySelector("form");
let typing = null;
// Counts beginnings and ends, so that an answer which comes after the next click starts nothing.
let turn = 0;

export const isTypedOn = (node) => Boolean(typing?.host.contains(node));

function textsIn(element) {
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim() && !walker.currentNode.parentElement.closest("svg, .unseen")) found.push(walker.currentNode);
  return found.filter((node) => node.parentElement.checkVisibility({ visibilityProperty: true }));
}

function isUnder(node, { x, y }) {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  return [...range.getClientRects()].some((box) => x >= box.left - 4 && x <= box.right + 4 && y >= box.top - 2 && y <= box.bottom + 2);
}

// The words at a point, or else those of the button or the prose that is there. With no point, an element's first words.
export function wordsAt(element, point) {
  const whole = element.closest("button, .button, .prose, .tagline, h1");
  const texts = textsIn(whole ?? element);
  return point ? (texts.find((node) => isUnder(node, point)) ?? (whole && texts[0])) : texts[0];
}

// The element to type in. Words that share theirs with something else get one of their own.
function hostFor(node, isRich) {
  const element = node.closest ? node : node.parentElement;
  if (isRich) return element.closest(".prose") ?? element.closest("div");
  if (element === node) return node;
  if (element.childNodes.length === 1 && !element.matches("button, a, .button")) return element;
  const host = node.ownerDocument.createElement("funfair-words");
  const [before, after] = [/^\s*/, /\s*$/].map((space) => node.data.match(space)[0]);
  node.replaceWith(before, host, after);
  host.append(node.data.trim());
  return host;
}

function putCaret(host, point) {
  const page = host.ownerDocument;
  const caret = point && page.caretPositionFromPoint(point.x, point.y);
  if (caret && host.contains(caret.offsetNode)) page.getSelection().collapse(caret.offsetNode, caret.offset);
  else page.getSelection().selectAllChildren(host);
}

const valueOf = ({ host, isRich }) => (isRich ? toMarkdown(host) : host.textContent.replaceAll("\u00a0", " ").trim());

function save() {
  const value = valueOf(typing);
  // Words are often all taken out on the way to new ones.
  if (!value || value === typing.saved || !typing.place.path) return;
  typing.saved = value;
  typeInto(typing.place.path, value, typing.document);
}

export function stopTyping() {
  turn++;
  if (!typing) return;
  save();
  const { host, place, release, listeners, original, first, emptied, ended, document: file } = typing;
  const value = valueOf(typing);
  typing = null;
  listeners.abort();
  tools.hidden = true;
  host.removeAttribute("contenteditable");
  host.ownerDocument.getSelection().removeAllRanges();
  if (!value || value === first) host.replaceChildren(...original);
  if (!value && place.path) emptied ? emptied(place.path) : typeInto(place.path, "", file);
  if (document.activeElement.matches("iframe")) document.activeElement.blur();
  place.release();
  flush();
  release();
  ended?.();
}

function keyed(event) {
  if (event.isComposing || event.keyCode === 229) return;
  const { host, isRich } = typing;
  if (event.key === "Escape" || (event.key === "Enter" && !isRich && !event.shiftKey)) stopTyping();
  else if (event.key === "Tab" && isRich) tools.querySelector("button").focus();
  else if (event.key === "Tab") stopTyping();
  // A button would take it for a press.
  else if (event.key === " " && host.closest("button")) host.ownerDocument.execCommand("insertText", false, " ");
  else if (event.key === "k" && isRich && (event.ctrlKey || event.metaKey)) askForLink();
  else return;
  event.preventDefault();
}

// The phone's keys come here first, since the page must not get them.
export const typedKey = (event) => isTypedOn(event.target) && (keyed(event), true);

function showTools() {
  if (!typing?.isRich) return;
  const page = typing.host.ownerDocument;
  for (const button of tools.querySelectorAll("[data-style]")) button.ariaPressed = page.queryCommandState(button.dataset.style);
  float(tools, typing.host.getBoundingClientRect());
}

function begin(host, source, point, hooks) {
  const page = host.ownerDocument;
  const [isRich, original, listeners] = [source.html !== null, [...host.childNodes], new AbortController()];
  const on = (target, name, listener) => target.addEventListener(name, listener, { signal: listeners.signal, capture: true });
  if (isRich) host.innerHTML = source.html;
  else host.textContent = source.value.trim();
  host.contentEditable = isRich ? "true" : "plaintext-only";
  typing = { host, isRich, original, listeners, document: source.document, place: hold(source.path), release: keepStill(), ...hooks };
  typing.first = typing.saved = valueOf(typing);
  on(host, "input", (event) => event.isComposing || save());
  on(host, "compositionend", save);
  on(host, "beforeinput", (event) => /^(formatUnderline|insertFromDrop)$/.test(event.inputType) && event.preventDefault());
  on(host, "paste", (event) => (event.preventDefault(), page.execCommand("insertText", false, event.clipboardData.getData("text/plain"))));
  for (const name of ["selectionchange", "scroll"]) on(page, name, showTools);
  for (const name of ["pointerdown", "focusin"]) on(document, name, ({ target }) => tools.contains(target) || target.matches("iframe") || stopTyping());
  page.defaultView.focus();
  host.focus({ preventScroll: true });
  page.execCommand("defaultParagraphSeparator", false, "p");
  putCaret(host, point);
  linkForm.hidden = true;
  showTools();
  hooks.began?.();
}

// Gives the path of the words, if they have one. With no point they are all selected, ready to be replaced.
// `emptied(path)` takes the place of saving nothing, and `began()` and `ended()` tell of the typing.
export async function typeOn(words, mark, point, hooks = {}) {
  stopTyping();
  const [mine, nodes, release] = [turn, [words], keepStill()];
  for (let up = words.parentElement; nodes.length < DEEPEST && !up.matches("[data-page], body") && up.textContent.length < LONGEST; up = up.parentElement) nodes.push(up);
  const page = words.ownerDocument.querySelector("[data-current]").dataset.page;
  const action = words.parentElement.closest("[data-action]")?.dataset.action;
  try {
    const response = await ask("/source", { page, mark, action, texts: nodes.map((node) => node.textContent) }).catch(() => null);
    const source = response?.ok ? await response.json() : {};
    if (source.path && mine === turn && !isTooRich(source.html ?? "")) begin(hostFor(nodes[source.level], source.html !== null), source, point, hooks);
    return source.path;
  } finally {
    release();
  }
}

function inText(work) {
  const page = typing.host.ownerDocument;
  page.defaultView.focus();
  typing.host.focus({ preventScroll: true });
  work(page);
  save();
  showTools();
}

const linkAtCaret = () => {
  const node = typing.host.ownerDocument.getSelection().anchorNode;
  return (node?.closest ? node : node?.parentElement)?.closest("a");
};

function askForLink() {
  linkForm.hidden = false;
  linkForm.elements.address.value = linkAtCaret()?.getAttribute("href") ?? "";
  showTools();
  linkForm.elements.address.focus();
}

linkForm.addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = linkForm.elements.address.value.trim();
  const address = !typed || /^(#|[a-z]+:)/i.test(typed) ? typed : `https://${typed}`;
  linkForm.hidden = true;
  inText((page) => {
    if (linkAtCaret()) page.getSelection().selectAllChildren(linkAtCaret());
    page.execCommand(address ? "createLink" : "unlink", false, address);
    page.getSelection().collapseToEnd();
  });
});

tools.addEventListener("keydown", ({ key }) => key === "Escape" && ((linkForm.hidden = true), inText(() => {})));
tools.addEventListener("mousedown", (event) => event.target.matches("input") || event.preventDefault());
tools.addEventListener("click", ({ target }) => {
  const { style, asksLink } = target.closest("button")?.dataset ?? {};
  if (style) inText((page) => page.execCommand(style));
  if (asksLink !== undefined) askForLink();
});
