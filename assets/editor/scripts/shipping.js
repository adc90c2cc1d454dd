// The Export and Publish dialogs.
import { ask, moveOn } from "./editor.js";
import { audience } from "./forecast.js";
import { morph } from "./morph.js";

const CHANNELS = "funfair-channels";

function say(dialog, text, failed = false) {
  const news = dialog.querySelector(".ship-news");
  news.textContent = text;
  news.classList.toggle("failed", failed);
}

// Gives the response, or says why there is none.
async function request(dialog, name, body = {}) {
  say(dialog, "");
  const response = await ask("/ship/" + name, body).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  say(dialog, answer?.message ?? dialog.dataset.offline, true);
}

async function withProgress(dialog, work) {
  if (dialog.ariaBusy) return;
  const line = dialog.querySelector(".ship-progress");
  const show = ([doing, done]) => {
    line.querySelector("span").textContent = doing;
    if (done) line.querySelector("progress").value = done;
    else line.querySelector("progress").removeAttribute("value");
  };
  const poll = () => ask("/ship/progress", {}).then((response) => response.json()).then(show).catch(() => {});
  const timer = setInterval(poll, 300);
  show(["", 0]);
  line.hidden = false;
  dialog.ariaBusy = "true";
  try {
    await work();
  } finally {
    clearInterval(timer);
    line.hidden = true;
    dialog.ariaBusy = null;
  }
}

async function fill(dialog, name, body) {
  const response = await request(dialog, name, body);
  if (!response) return;
  dialog.querySelector(".ship-body").innerHTML = await response.text();
  for (const time of dialog.querySelectorAll("time")) {
    const date = new Date(1000 * time.dataset.second);
    time.dateTime = date.toISOString();
    time.textContent = date.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  }
  if (dialog.id === "ship-publish") document.dispatchEvent(new Event("editor:shipped"));
  // It may have been closed meanwhile, and a warning about the backend must be seen.
  if (body && !dialog.open) dialog.showModal();
  if (body) dialog.querySelector(".ship-state, .ship-kinds :checked").focus();
  const names = dialog.querySelector("#ship-channels");
  if (!names) return;
  names.value = localStorage.getItem(CHANNELS) ?? names.value;
  // Not awaited: the buttons are in view already, and a busy dialog takes no clicks.
  listChannels(dialog, names);
}

async function listChannels(dialog, input) {
  const names = input.value;
  const html = await (await request(dialog, "channels", { url: input.dataset.url, names }))?.text();
  if (html && names === input.value) morph(dialog.querySelector(".ship-channels"), html);
}

async function download(dialog, name, body) {
  const response = await request(dialog, name, body);
  if (!response) return;
  const link = document.createElement("a");
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say(dialog, dialog.dataset.saved.replace("%s", () => link.download));
}

function open(name) {
  const dialog = document.getElementById("ship-" + name);
  dialog.showModal();
  withProgress(dialog, async () => {
    dialog.querySelector(".ship-body").replaceChildren();
    await fill(dialog, name);
    moveOn();
  });
}

function confirm(dialog, name) {
  for (const box of dialog.querySelectorAll(".ship-confirm")) box.hidden = box.id !== "ship-" + name;
  dialog.querySelector(".ship-choices").hidden = Boolean(name);
  dialog.querySelector(name ? `#ship-${name} [data-confirm]` : ".ship-choices button").focus();
}

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  const dialog = target.closest("dialog.ship");
  if (data.ship) open(data.ship);
  if (!dialog || dialog.ariaBusy) return;
  if (data.export) withProgress(dialog, () => download(dialog, "export/" + data.export, audience));
  if (data.publish) withProgress(dialog, () => fill(dialog, "publish/" + data.publish, { seen: data.seen }));
  if (data.show) withProgress(dialog, () => fill(dialog, data.show, {}));
  if ("confirm" in data) confirm(dialog, data.confirm);
  if ("code" in data) download(dialog, "channels/code", { url: dialog.querySelector("#ship-channels").dataset.url, name: data.code });
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".ship-target")) return;
  event.preventDefault();
  const dialog = event.target.closest("dialog");
  withProgress(dialog, () => fill(dialog, "target/save", Object.fromEntries(new FormData(event.target))));
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(".ship-kinds input")) {
    for (const part of target.form.querySelectorAll("[data-kind]")) part.hidden = part.dataset.kind !== target.value;
  }
  if (target.id !== "ship-channels") return;
  localStorage.setItem(CHANNELS, target.value);
  listChannels(target.closest("dialog"), target);
});

// Before any other listener, since an open dialog keeps the focus from going to the field.
document.addEventListener("click", ({ target }) => target.closest("[data-problem]")?.closest("dialog.ship")?.close(), true);
