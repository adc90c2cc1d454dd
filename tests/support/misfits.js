// What a player would see as cut off or heaped up, as sentences. Whatever is open on the page is judged alone.
() => {
  const SLACK = 1.5;
  const shown = (element) => {
    // A test's page is transparent as a whole.
    for (let each = element; each != document.documentElement; each = each.parentElement) {
      if (getComputedStyle(each).opacity == 0) return false;
    }
    return element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  };
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter(shown);
  const scope = all("[role=dialog], [data-drawer]").pop() || all("[data-page][data-current]").pop();
  const name = (element) => `"${(element.ariaLabel || element.textContent || element.className).trim().replace(/\s+/g, " ").slice(0, 30)}"`;

  const things = all("button, a.button, input, select, textarea", scope)
    .map((element) => ({ element, name: `the control ${name(element)}`, box: target(element), holder: element.parentElement }));
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, element = node.parentElement, range = new Range();
    // A wheel's words stand at an angle, so their boxes say nothing.
    if (!node.data.trim() || !shown(element) || isTurned(element)) continue;
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(line.x, line.y + line.height * 0.2, line.width, line.height * 0.6);
      things.push({ element, name: `the text ${name(node)}`, box, holder: element, isText: true });
    }
  }

  // On a map, a tap goes to the nearest marker, so each needs only the smallest target to itself.
  function target(element) {
    const box = element.getBoundingClientRect();
    return element.closest("[data-map]") ? new DOMRect(box.x + box.width / 2 - 12, box.y + box.height / 2 - 12, 24, 24) : box;
  }

  // It stands on a strip right across the screen, which the page scrolls under.
  function isDocked(element) {
    const { position, width } = getComputedStyle(element.parentElement, "::before");
    return getComputedStyle(element).position == "fixed" && position == "fixed" && parseFloat(width) == innerWidth;
  }

  function isTurned(element) {
    return !!element && (Math.abs(new DOMMatrix(getComputedStyle(element).transform).b) > 0.2 || isTurned(element.parentElement));
  }

  const found = new Set();
  const AXES = [["overflowX", "left", "right"], ["overflowY", "top", "bottom"]];
  const sticksOut = (box, frame, from, to) => box[from] < frame[from] - SLACK || box[to] > frame[to] + SLACK;
  for (const thing of things) {
    // A map is meant to be larger than its frame.
    if (thing.element.closest("[data-map]")) continue;
    for (const [overflow, from, to] of AXES) {
      for (let frame = thing.holder; frame; frame = frame.parentElement) {
        const way = getComputedStyle(frame)[overflow];
        if (way == "auto" || way == "scroll") break;
        if (way != "visible" && sticksOut(thing.box, frame.getBoundingClientRect(), from, to)) found.add(`${thing.name} is cut off`);
      }
    }
    const button = thing.isText && thing.element.closest(".button, .pill");
    if (button && AXES.some(([, from, to]) => sticksOut(thing.box, button.getBoundingClientRect(), from, to))) {
      found.add(`${thing.name} sticks out of its button`);
    }
  }

  const shared = (one, other, from, to) => Math.min(one.box[to], other.box[to]) - Math.max(one.box[from], other.box[from]);
  // What a list or a map has moved out of its sight is in nobody's way, and what follows a long page can be scrolled clear of.
  const plane = ({ element }) => {
    const isList = getComputedStyle(element).overflowY == "auto" && !element.matches(".scroll");
    const follows = getComputedStyle(element).position == "sticky" && !element.matches(".board");
    const apart = element == scope || isList || follows || element.matches("[data-map]") || isDocked(element);
    return apart ? element : plane({ element: element.parentElement });
  };
  const dock = things.find(({ element }) => isDocked(element));
  const isUnderDock = (thing) => dock && thing.box.top >= dock.box.top - 6;
  things.forEach((thing) => (thing.plane = isUnderDock(thing) ? thing : plane(thing)));
  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      const holds = !one.isText && one.element.contains(other.element);
      if (!holds && one.plane == other.plane && AXES.every(([, from, to]) => shared(one, other, from, to) > SLACK)) {
        found.add(`${one.name} overlaps ${other.name}`);
      }
    }
  });

  // A game is played without scrolling.
  const screen = new DOMRect(0, 0, innerWidth, dock ? dock.box.top - 6 : innerHeight);
  const needed = dock ? "[data-action=play], .chances, .renewal" : ".board, [data-action=play], [data-milestones]";
  for (const element of scope.querySelector(".scroll")?.scrollTop ? [] : all(needed, scope)) {
    if (AXES.some(([, from, to]) => sticksOut(element.getBoundingClientRect(), screen, from, to))) {
      found.add(`.${element.classList[0]} is not wholly on the first screen`);
    }
  }
  // A map may be cut off, but not shrunk to a corner of its frame.
  for (const land of all(".t-land", scope)) {
    if (land.getBoundingClientRect().width < Math.min(200, land.parentElement.clientWidth - 40)) found.add("the map is too small");
  }
  return [...found];
}
