"""A chip that says what was gained, and things that fly to their counter."""

from typing import Any

from browser import aio, document, window

from funfair.player.dom import Element, find
from funfair.player.motion import animate, pause, sleep, still

HOVER, FLIGHT, APART, READING = 450, 500, 50, 1800
COINS = 5
BUMP: list[dict[str, Any]] = [{"transform": "none"}, {"transform": "scale(1.3)"}, {"transform": "none"}]


async def pay(chip: Element, counter: Element) -> None:
    """Ends when the first coin has landed."""
    aio.run(_display(chip))
    if counter is None or still():
        return
    await pause(HOVER)
    coin = find("img", chip)
    for number in range(COINS):
        aio.run(fly(coin.cloneNode(), coin.getBoundingClientRect(), counter, number))
    await pause(FLIGHT)


async def fly(thing: Element, start: Any, counter: Element, number: int = 0) -> None:
    """`start` is a box on the screen. Each `number` of a handful leaves later, and bends its own way."""
    if counter is None or still():
        return
    await pause(number * APART)
    end = counter.getBoundingClientRect()
    x = end.left + end.width / 2 - start.left - start.width / 2
    # A counter may have been scrolled out of sight.
    y = min(max(end.top + end.height / 2, 0), window.innerHeight) - start.top - start.height / 2
    bend, size = (number % 2 * 2 - 1) * (24 + 12 * number), min(1, end.height / start.height)
    thing.classList.add("flying")
    thing.setAttribute("aria-hidden", "true")
    for side in ("left", "top", "width", "height"):
        thing.style.setProperty(side, f"{getattr(start, side)}px")
    document.body.appendChild(thing)
    frames: list[dict[str, Any]] = [
        {"transform": "none", "easing": "ease-out"},
        {"transform": f"translate({x / 5 + bend}px,{y / 5}px)", "offset": 0.35, "easing": "ease-in"},
        {"transform": f"translate({x}px,{y}px) scale({size})"},
    ]
    thing.animate(frames, {"duration": FLIGHT, "fill": "forwards"})
    await pause(FLIGHT)
    thing.remove()
    animate(counter, BUMP, 250)


async def _display(chip: Element) -> None:
    find(".gains").appendChild(chip)
    await sleep(READING)
    chip.remove()
