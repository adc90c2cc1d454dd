// Part of the boot script where the first page has blocks or a long layout, so that they work before Python has come.
// Browsers' own lazy loading looks thousands of pixels ahead, and iOS 14 has none.
(() => {
  // A layout's strips are the page itself, so they come earlier than a sale's pictures.
  const ahead = () => (page && page.querySelector("[data-layout]") ? "150%" : "300px");
  const SPARE = 28;
  let page = document.querySelector("[data-page][data-current]");
  let watcher;

  const load = ({ target, isIntersecting }) => {
    const { src } = target.dataset;
    if (!isIntersecting || !src) return;
    // A picture that fails leaves its blank in place, and is tried again when it next comes near.
    const picture = new Image();
    picture.onload = () => {
      target.src = src;
      delete target.dataset.src;
    };
    picture.src = src;
  };
  const watch = (rootMargin) => {
    if (watcher) watcher.disconnect();
    const root = page && page.querySelector(".scroll");
    if (!root) return;
    watcher = new IntersectionObserver((entries) => entries.forEach(load), { root, rootMargin });
    root.querySelectorAll("img[data-src]").forEach((image) => watcher.observe(image));
  };

  // Until Python shows a page, only what is on the screen may share the network with the runtime.
  watch("0px");
  addEventListener("online", () => watch(ahead()));
  addEventListener("funfair:event", ({ detail }) => {
    if (detail.name !== "view") return;
    const before = page;
    page = document.querySelector("[data-page][data-current]");
    const scroll = page.querySelector(".sale");
    if (scroll && page !== before) scroll.scrollTop = 0;
    watch(ahead());
  });

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-more]")) {
      // Not scrollIntoView, which would also move the page around an iframe.
      const sale = target.closest(".sale");
      sale.scrollTo({
        top: sale.querySelector(".blocks-below").offsetTop - SPARE,
        behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth",
      });
    }
    const link = target.closest("[data-block] a[href], a[data-layer][target]");
    if (!link) return;
    const detail = {
      name: "link",
      page: link.closest("[data-page]").dataset.page,
      block: link.dataset.layer ? "layer" : link.closest("[data-block]").dataset.block,
      link: link.getAttribute("href"),
    };
    dispatchEvent(new CustomEvent("funfair:event", { detail }));
  });
})();
