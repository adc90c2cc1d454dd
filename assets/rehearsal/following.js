// Only in the draft on the marketer's phone: loads again after a build. It is told nothing of errors.
(() => {
  const { src, dataset } = document.currentScript;
  setInterval(async () => {
    const response = document.hidden ? null : await fetch(new URL("version", src), { cache: "no-store" }).catch(() => null);
    if (response && response.ok && (await response.text()) !== dataset.version) location.reload();
  }, 1500);
})();
