"""A flight through clouds. Whenever there is none, the page shows a still picture of them."""

from typing import Any

from browser import document, window

from funfair.player import network
from funfair.player.app import App
from funfair.player.dom import Element, find, flag, given
from funfair.player.effects.flight import Flight, context
from funfair.player.effects.ticker import Ticker
from funfair.player.layer import Layer
from funfair.player.motion import still

SPEED = 0.0009  # units of depth a millisecond
# About 30 frames a second is smooth at this speed, and spares the battery.
SHORTEST_FRAME, LONGEST_FRAME = 28, 100


class Effect(Layer):
    def __init__(self, app: App, page: Element, data: Any) -> None:
        super().__init__(app, page, data)
        self._sky = find(".clouds", page)
        self._ticker = Ticker(self._frame)
        self._seed = float(window.Math.random())
        self._texture: Element = None
        self._gl: Any = None
        self._flight: Flight | None = None
        self._on_show = self._arrived = self._fitted = False
        self._flown = self._drawn_at = 0.0

    async def load(self) -> None:
        self._texture = network.canvas_image(self.data["texture"])
        self._texture.addEventListener("load", lambda event: self._resume())

    def mount(self) -> None:
        window.addEventListener("resize", self._resized)

    def unmount(self) -> None:
        window.removeEventListener("resize", self._resized)
        self._arrived = False
        self._release()

    def start(self) -> None:
        self._on_show = True
        # A return to this page is a page turn too; a return to the tab is not.
        if self.page.hasAttribute("data-entering"):
            self._arrived = False
        self._resume()

    def arrive(self) -> None:
        self._arrived = True
        self._resume()

    def stop(self) -> None:
        self._on_show = False
        self._ticker.stop()

    def _resume(self) -> None:
        """Setting up waits until the page has arrived, so that it can't hold up the transition."""
        loaded = self._texture is not None and self._texture.complete and self._texture.naturalWidth
        if self._on_show and loaded and (self._arrived or self._fitted):
            self._ticker.start()

    def _frame(self, now: float) -> None:
        if now - self._drawn_at < SHORTEST_FRAME:
            return
        elapsed, self._drawn_at = min(now - self._drawn_at, LONGEST_FRAME), now
        # One step of the set-up a frame, so that a tap never waits for all of them.
        if still():
            self._release()
        elif self._gl is None:
            self._open()
        elif self._gl.isContextLost():
            self._ground()
        elif self._flight is None:
            self._set_up()
        elif self._fitted or (not self._flight.compiling() and self._fit(self._flight)):
            self._flown += elapsed * SPEED
            self._flight.draw(self._flown)

    def _open(self) -> None:
        canvas = document.createElement("canvas")
        self._gl = context(canvas)
        if self._gl is None:
            self._ground()
            return
        canvas.addEventListener("webglcontextlost", self._lost)
        canvas.addEventListener("webglcontextrestored", lambda event: self._resume())
        self._sky.appendChild(canvas)

    def _set_up(self) -> None:
        try:
            self._flight = Flight(self._gl, self.data, self._texture, self._seed)
        except Exception:
            # A context can be lost half-way, and a texture from another origin is refused.
            self._ground()

    def _fit(self, flight: Flight) -> bool:
        self._fitted = flight.fit(max(1, self._sky.clientWidth), max(1, self._sky.clientHeight))
        if self._fitted:
            flag(self._sky, "data-flying", True)
        else:
            self._ground()
        return self._fitted

    def _resized(self, event: Any) -> None:
        self._fitted = False

    def _lost(self, event: Any) -> None:
        # Without this, the browser never gives the context back.
        event.preventDefault()
        self._ground()

    def _ground(self) -> None:
        self._ticker.stop()
        self._flight, self._fitted = None, False
        flag(self._sky, "data-flying", False)

    def _release(self) -> None:
        self._ground()
        gl, self._gl = self._gl, None
        if gl is not None:
            gl.canvas.removeEventListener("webglcontextlost", self._lost)
            gl.canvas.remove()
            # A page may hold only a few contexts, and collection can take minutes.
            control = given(gl.getExtension("WEBGL_lose_context"))
            if control is not None:
                control.loseContext()
