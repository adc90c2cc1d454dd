"""Pages that have arrived, and the fetching of those that have not."""

from collections.abc import Callable
from typing import Any

from browser import document, window

from funfair.player import network
from funfair.player.dom import Element, find
from funfair.player.view import BuiltPage, View

IMAGE_TRIES = 3


class PageLoader:
    def __init__(
        self, addresses: dict[str, str], first: View, view: Callable[[Element, BuiltPage], View]
    ) -> None:
        self.outdated = False  # the last failure suggests that the site has been built again
        self._addresses = addresses
        self._view = view
        self._files = set(first.built["files"])
        self._views = {first.id: first}
        self._loading: dict[str, Any] = {}
        self._failures: dict[str, int] = {}

    def __contains__(self, page: str) -> bool:
        return page in self._views or page in self._addresses

    def ready(self, page: str) -> View | None:
        return self._views.get(page)

    async def load(self, page: str) -> View | None:
        """One attempt, shared by everyone who asks while it lasts."""
        if page in self._loading:
            await self._loading[page]
        elif page not in self._views:
            finish: list[Any] = []
            self._loading[page] = window.Promise.new(lambda resolve, reject: finish.append(resolve))
            try:
                self._views[page] = await self._fetch(page)
            except network.Unavailable as error:
                self.outdated = isinstance(error, network.Gone)
                self._failures[page] = self._failures.get(page, 0) + 1
            finally:
                del self._loading[page]
                finish[0]()
        return self._views.get(page)

    async def _fetch(self, page: str) -> View:
        built: BuiltPage = await network.fetch_json(self._addresses[page])
        files = [address for address in built["files"] if address not in self._files]
        arrivals = [network.attach(address) for address in files]
        images = [network.image(address) for address in built["images"]]
        decoded = window.Promise.allSettled([image.decode() for image in images])
        await network.in_time(window.Promise.all(arrivals))
        self._files.update(files)
        # A page with a gap is better than no page, once its pictures have had their chances.
        if self._failures.get(page, 0) < IMAGE_TRIES:
            await network.in_time(decoded)
            if not all(image.naturalWidth for image in images):
                raise network.Unavailable(page)

        # The policy forbids a new <style>. One @media rule carries any number of others.
        sheet = find("style[data-pages]").sheet
        sheet.insertRule("@media all{" + built["css"] + "}", sheet.cssRules.length)
        holder = document.createElement("div")
        holder.innerHTML = built["html"]
        element = holder.firstElementChild
        element.remove()
        # The browser keeps a picture decoded only while something refers to it.
        element.decodedImages = images
        view = self._view(element, built)
        view.prepare()
        await view.load()
        return view
