import { beginCampaign, chooseLanguage, request } from "../scripts/requests.js";

const notice = document.getElementById("notice");

async function answer(address, body) {
  const response = await request(address, body).catch(() => null);
  if (!response) notice.textContent = notice.dataset.stopped;
  return response;
}

document.addEventListener("click", async ({ target }) => {
  const { blank, starter = blank, language } = target.dataset;
  if (language) chooseLanguage(language);
  if (starter === undefined) return;
  target.disabled = true;
  const response = await beginCampaign(async () => {
    // Only the pulse finds out that this folder's editor is back.
    await answer("/pulse");
    return answer("/do/start", { starter, blank: blank !== undefined, timezone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  });
  if (response?.ok) return location.reload();
  if (response) notice.textContent = (await response.json()).message;
  target.disabled = false;
});

const pulse = await answer("/pulse");
// One at a time: each waits for a build, and a browser has few connections to spare for a click.
for (const frame of pulse?.ok ? document.querySelectorAll("iframe") : []) {
  await new Promise((loaded) => Object.assign(frame, { onload: loaded, src: frame.dataset.src }));
  frame.classList.add("ready");
}
