// Carries a layered PSD to the server, to become the layout of the page that is open.
import { ask, flush, hold, send, state, tell } from "./editor.js";
import { sheet } from "./selection.js";

export const isPsd = (file) => /\.ps[db]$/i.test(file?.name ?? "");
const said = () => document.getElementById("notice").dataset;
// Any other field says for itself that it can't use one.
const isForLayout = (target) => {
  const zone = target.closest?.("[data-file], [data-import]");
  return !zone || JSON.parse(zone.dataset.file ?? "[]").slice(2).join() === "layout,image";
};
let latest;

export async function importPsd(file, page = (state.at[0] !== "pages" && sheet?.path) || state.at.slice(0, 2)) {
  if (file.size > Number(said().psdLimit)) return tell(`${file.name}: ${said().psdTooLarge}`);
  const place = (latest = hold(page, true));
  // A large file takes longer than a notice lasts.
  const remind = () => tell(said().psdReading.replace("%s", () => file.name));
  const reminding = setInterval(remind, 4000);
  remind();
  try {
    await flush();
    const response = await ask(`/psd?${new URLSearchParams({ name: file.name, path: JSON.stringify(place.path) })}`, file);
    const answer = await response.json();
    clearInterval(reminding);
    if (!response.ok) throw new Error(answer.message);
    if (!place.path) throw new Error(said().gone);
    // Of two files for one page, the later one counts, however long each takes.
    if (latest === place || latest.path?.join() !== place.path.join()) await send("use-psd", { path: place.path, ...answer });
  } catch (error) {
    tell(error.message);
  } finally {
    clearInterval(reminding);
    place.release();
  }
}

// A file's name is secret until it is dropped, and its type is often unknown.
addEventListener("dragover", ({ dataTransfer }) => {
  const [item] = dataTransfer.items;
  if (item?.kind === "file" && /^$|photoshop|psd|octet-stream/.test(item.type)) dataTransfer.dropEffect = "copy";
});

addEventListener(
  "drop",
  (event) => {
    const [file] = event.dataTransfer.files;
    if (!isPsd(file) || !isForLayout(event.target)) return;
    // Other listeners tidy up after the drag, and leave a drop alone once it is taken.
    event.preventDefault();
    importPsd(file);
  },
  true,
);

addEventListener(
  "change",
  ({ target }) => {
    if (!isPsd(target.files?.[0]) || !target.closest("[data-file]") || !isForLayout(target)) return;
    importPsd(target.files[0]);
    target.value = "";
  },
  true,
);
