// The language, the list of problems, and the keys for undo and redo.
import { flush, select, send } from "./editor.js";
import { chooseLanguage } from "./requests.js";

function reveal(path) {
  const fields = [...document.querySelectorAll("#form [data-path]")];
  const startsWith = (field, keys) => keys.every((key, index) => JSON.parse(field.dataset.path)[index] === key);
  for (let end = path.length; end > 0; end--) {
    const field = fields.find((each) => startsWith(each, path.slice(0, end)));
    if (!field) continue;
    for (let fold = field; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    field.scrollIntoView({ block: "center" });
    return field.focus();
  }
}

document.addEventListener("click", async ({ target }) => {
  const { language, problem } = target.closest("[data-language], [data-problem]")?.dataset ?? {};
  if (language && (await flush())) chooseLanguage(language);
  if (!problem) return;
  document.getElementById("problem-list")?.hidePopover();
  if (await select(JSON.parse(problem))) reveal(JSON.parse(problem));
});

document.addEventListener("keydown", async (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing || !["z", "y"].includes(key)) return;
  // Text that is not in campaign.yaml has the browser's own undo.
  if (document.querySelector("dialog[open]") || event.target.matches(":read-write:not([data-path]), [data-document]")) return;
  event.preventDefault();
  const step = key === "y" || event.shiftKey ? "redo" : "undo";
  await flush();
  if (document.getElementById(step)?.ariaDisabled === "false") send(step);
});

document.addEventListener("editor:drawn", () => {
  document.title = `${document.getElementById("campaign-title").textContent} · Funfair`;
});

// A fix may ask a question, or take the list's last line away.
document.addEventListener("click", ({ target }) => target.closest("[data-do]")?.closest("#problem-list")?.hidePopover());
