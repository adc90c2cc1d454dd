"""Video files, held in memory. iOS buffers nothing before it plays, so each is fetched whole."""

from collections.abc import Callable
from typing import Any

from browser import aio, window

# Files that no page is using, kept for Back and for a page that shows one again.
SPARE = 3

Ready = Callable[[Any], None]


class Clip:
    def __init__(self, address: str) -> None:
        self.users: dict[str, Ready] = {}
        self._address = address
        self._blob: Any = None
        self._download: Any = None

    def want(self, page: str, ready: Ready) -> None:
        """`ready` gets the file, at once or when it arrives. Asking again retries after a failure."""
        self.users[page] = ready
        if self._blob is not None:
            ready(self._blob)
        elif self._download is None:
            self._download = window.AbortController.new()
            aio.run(self._fetch(self._download))

    def release(self, page: str) -> None:
        self.users.pop(page, None)
        if not self.users and self._download is not None:
            self._download.abort()
            self._download = None

    async def _fetch(self, download: Any) -> None:
        try:
            response = await window.fetch(self._address, {"signal": download.signal, "priority": "low"})
            blob = await response.blob()
            # Some hosts, and the sign-in pages of public Wi-Fi, answer anything with HTML.
            if response.ok and "html" not in blob.type:
                # Safari goes by the type, and a bucket may have sent none.
                self._blob = blob.slice(0, blob.size, "video/mp4")
        except Exception:
            pass
        if not download.signal.aborted:
            self._download = None
        if self._blob is not None:
            for ready in list(self.users.values()):
                ready(self._blob)


_clips: dict[str, Clip] = {}


def clip(address: str) -> Clip:
    found = _clips.pop(address, None) or Clip(address)
    unused = [other for other, each in _clips.items() if not each.users]
    for other in unused[:-SPARE]:
        del _clips[other]
    _clips[address] = found
    return found
