"""A silent loop behind a page. Its poster shows until it really plays, and no page ever waits for it."""

from typing import Any

from browser import window

from funfair.player.app import App
from funfair.player.clips import clip
from funfair.player.dom import Element, attribute, find, flag
from funfair.player.layer import Layer
from funfair.player.motion import still
from funfair.player.network import load_with_cors

# Where the last video to stop had got to, so that the next page can carry on from there.
_last: dict[str, Any] = {"address": None, "page": None, "time": 0}


class Effect(Layer):
    def __init__(self, app: App, page: Element, data: Any) -> None:
        super().__init__(app, page, data)
        self._id = attribute(page, "data-page")
        self._address: str = data["video"]
        self._url: str | None = None
        self._running = False
        self._carry_on_from = 0.0
        self._video = find(".footage video", page)
        self._video.muted = True
        self._video.addEventListener("playing", lambda event: self._playing())
        self._video.addEventListener("error", lambda event: self._failed())

    def mount(self) -> None:
        # The first page is mounted even when a link leads past it, so it waits to be shown.
        if self.app.flow.current is not None:
            self._fetch()

    def unmount(self) -> None:
        clip(self._address).release(self._id)
        flag(self._video, "data-showing", False)
        if self._url is not None:
            # Only this makes a phone give up the decoder, and it has few.
            self._video.removeAttribute("src")
            self._video.load()
            window.URL.revokeObjectURL(self._url)
            self._url = None

    def start(self) -> None:
        self._running = True
        if self._url is None:
            self._fetch()
            return
        if _last["address"] == self._address and _last["page"] != self._id:
            self._carry_on_from = _last["time"]
        self._play()

    def stop(self) -> None:
        self._running = False
        self._video.pause()
        _last.update({"address": self._address, "page": self._id, "time": self._video.currentTime})

    def _fetch(self) -> None:
        if not still():
            clip(self._address).want(self._id, self._arrived)

    def _arrived(self, blob: Any) -> None:
        if self._url is None:
            self._url = window.URL.createObjectURL(blob)
            self._video.src = self._url
            self._video.load()
            if self._running:
                self.start()

    def _play(self) -> None:
        if self._running and not still():
            # Low Power Mode and some chat apps refuse, which leaves the poster.
            self._video.play().catch(lambda refusal: None)

    def _playing(self) -> None:
        # Not sooner: WebKit on Linux freezes the page if a video is played in mid-seek.
        if self._carry_on_from:
            self._video.currentTime, self._carry_on_from = self._carry_on_from, 0.0
        flag(self._video, "data-showing", True)

    def _failed(self) -> None:
        flag(self._video, "data-showing", False)
        # A web view that hands video to a player of its own may be unable to read a blob.
        if attribute(self._video, "src") == self._url:
            load_with_cors(self._video, self._address)
            self._play()
