// The dialog with the QR code that opens the draft on a phone.
import { ask, tell } from "./editor.js";

const opener = document.getElementById("preview-phone-link");
const dialog = Object.assign(document.createElement("dialog"), { id: "phone-link" });
dialog.setAttribute("aria-labelledby", "phone-link-title");
document.body.append(dialog);

// Says whether the editor answered.
async function wish(wanted) {
  const response = await ask("/phone-link", wanted).catch(() => null);
  const answer = await response?.json();
  if (!response?.ok) {
    if (answer && dialog.open) dialog.querySelector(".file-fault").textContent = answer.message;
    else if (answer && response.status !== 401) tell(answer.message);
    return false;
  }
  opener.querySelector("b").hidden = !answer.on;
  dialog.innerHTML = answer.html;
  if (dialog.open) dialog.querySelector(".main").focus();
  return true;
}

opener.addEventListener("click", async () => {
  if (!(await wish({})) || dialog.open) return;
  dialog.showModal();
  dialog.querySelector(".main").focus();
});
dialog.addEventListener("click", (event) => {
  const { target } = event;
  // The second half of a double click would land on the button that has taken the first one's place.
  if (event.detail > 1) event.preventDefault();
  else if (target.dataset.wish) wish(JSON.parse(target.dataset.wish));
  if (target.matches("input")) target.select();
});
