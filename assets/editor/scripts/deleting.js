// Asks what to do with all that names something, before that is deleted.
import { hold, send } from "./editor.js";

const dialog = document.getElementById("deleting");

document.addEventListener("editor:drawn", ({ detail: { question } }) => {
  if (!question || dialog.open) return;
  const places = question.paths.map((path) => hold(path));
  dialog.innerHTML = question.html;
  dialog.returnValue = "";
  dialog.onclose = () => {
    const paths = places.map((place) => (place.release(), place.path)).filter(Boolean);
    if (!dialog.returnValue || !paths.length) return;
    document.dispatchEvent(new Event("editor:deleting"));
    send("delete", { paths, clears: dialog.returnValue === "clear" });
  };
  dialog.showModal();
});
