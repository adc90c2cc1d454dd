// The form's dialogs, searches and paired boxes, and where the focus goes.
import { send, sendFrom, state } from "./editor.js";

const pane = document.getElementById("form");

document.addEventListener("click", ({ target }) => {
  const dialog = document.getElementById(target.closest("[data-opens]")?.dataset.opens);
  dialog?.querySelector("form")?.reset();
  dialog?.showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
});

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.send) return;
  event.preventDefault();
  const dialog = form.closest("dialog");
  const values = { path: JSON.parse(form.dataset.to), value: form.elements.value.value };
  if (!dialog) {
    sendFrom(form.elements.value, form.dataset.send, values);
  } else if (await send(form.dataset.send, values)) {
    form.reset();
    dialog.close();
  } else {
    // The notice is behind the dialog.
    dialog.querySelector(".form-refusal").textContent = document.getElementById("notice").textContent;
  }
});

function filter(box) {
  const wanted = box.value.trim().toLowerCase();
  for (const row of document.getElementById(box.dataset.filters).children) {
    row.hidden = !`${row.textContent} ${row.querySelector("input")?.value ?? ""}`.toLowerCase().includes(wanted) && !row.contains(document.activeElement);
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.dataset.filters) filter(target);
  if (!target.dataset.picks) return;
  const box = document.getElementById(target.dataset.picks);
  box.value = target.value;
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

let shown = {};

document.addEventListener("editor:drawn", ({ detail }) => {
  document.querySelectorAll("[data-filters]").forEach(filter);
  const now = { at: JSON.stringify(state.at), form: pane.querySelector(".form-body")?.id };
  const before = shown;
  shown = now;
  // An item that has only moved in the file is no new selection.
  if (now.at === before.at || detail.hasMoved) return;
  if (now.form !== before.form) pane.scrollTop = 0;
  document.querySelector("#pages [aria-current]")?.scrollIntoView({ block: "nearest" });
  const field = [...pane.querySelectorAll("[data-field]")].find((each) => JSON.stringify(JSON.parse(each.dataset.field)) === now.at);
  if (field) {
    field.scrollIntoView({ block: "center" });
    field.animate({ background: ["var(--brand-tint)", "transparent"] }, 1200);
    const isOnPhone = document.activeElement.closest(".preview-phone");
    if (!isOnPhone && !field.contains(document.activeElement)) (field.querySelector("[data-path]:not([type=hidden]), textarea") ?? field.querySelector("input, button"))?.focus({ preventScroll: true });
  } else if (before.at && document.activeElement === document.body) {
    document.getElementById("form-title")?.focus({ preventScroll: true });
  }
});
