"""The runtime, the player that every page needs, and a bundle for each page type."""

from collections.abc import Collection, Sequence
from pathlib import Path

from funfair.build import python
from funfair.build.python.modules import Module
from funfair.build.rendering import own_script
from funfair.build.site import Site
from funfair.build.strips import FIRST_SCREEN
from funfair.campaign.layout import layout_of
from funfair.campaign.model import Campaign
from funfair.campaign.page import Page

MAIN = "funfair.player.main"
DEVICE = "funfair.player.device"
POSTER = "funfair.player.poster.dialog"


def needs_blocks_script(page: Page) -> bool:
    """It loads pictures as they come near, and reports taps on links."""
    layout = layout_of(page)
    is_long = layout and layout.size[1] > FIRST_SCREEN * layout.size[0]
    return bool(page.blocks or is_long or (layout and any(layer.link for layer in layout.layers)))


def boot_script(campaign: Campaign, services: Collection[str]) -> str:
    """It runs before the first paint. The folder of the first page, or of a service, may add a `boot.js`."""
    first = campaign.pages[0]
    names: list[str | Path] = ["arrival", "boot"] if campaign.backend else ["boot"]
    names[1:1] = ["providers"] if "providers" in services else []
    names[:0] = ["kiosk"] if campaign.kiosk else []
    names += ["openings"] if "openings" in services else []
    for declaration in dict.fromkeys(page.page_type().declaration for page in campaign.pages):
        file = Path(declaration.__path__[0], "boot.js")
        if file.is_file() and (declaration is first.page_type().declaration or declaration.NAME in services):
            names.append(file)
    names += ["code"] if campaign.takes_codes else []
    names += ["invite"] if campaign.invite_task else []
    names += ["parent"] if campaign.embed else []
    names += ["consent"] if campaign.asks_consent else []
    names += ["blocks"] if needs_blocks_script(first) else []
    names += ["wechat"] if "wechat_cards" in services else []
    return ";".join(map(own_script, names))


class Scripts:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._addresses: dict[tuple[str, ...], str] = {}
        self._bundles: dict[str, python.Bundle] = {}
        types = [page.page_type() for page in site.campaign.pages]
        self._roots = {name: root for each in types for name, root in each.roots.items()}
        site.progress("Compiling the player", 0.0)
        self._have = [MAIN] if site.campaign.backend else [MAIN, DEVICE]
        self.player = self._publish("player", self._have, [], MAIN)
        site.files["licences.txt"] = python.licence().encode()

    def bundle(self, *modules: str, after: Sequence[str] = ()) -> str:
        """One script, named after the first of them. It leaves out what came with the modules in `after`."""
        if modules not in self._addresses:
            name = modules[0].removesuffix(".view").removesuffix(".service").rpartition(".")[2]
            self._addresses[modules] = self._publish(name, list(modules), [*self._have, *after])
        return self._addresses[modules]

    def service(self, module: str) -> str:
        """A bundle that the entry page loads, so that no later one need repeat it."""
        address = self.bundle(module)
        self._have.append(module)
        return address

    def modules(self, addresses: list[str] | None = None) -> set[Module]:
        """The Python that these bundles run, or all of them so far."""
        chosen = self._bundles if addresses is None else addresses
        return {module for address in chosen for module in self._bundles[address].modules}

    def runtime(self) -> str:
        """It holds only what the bundles so far can reach, so it comes last."""
        site, bundles = self._site, list(self._bundles.values())
        return site.publish("runtime", python.runtime(bundles, site.cache, debug=site.debug), ".js")

    def _publish(self, kind: str, entries: list[str], have: list[str], run: str | None = None) -> str:
        site, key = self._site, (*entries, "less", *have)
        bundle = site.compiled.get(key) or python.bundle(
            entries, site.cache, have=have, run=run, debug=site.debug, roots=self._roots, old_names=False
        )
        # Anyone else's Python may have been edited by the preview's next build.
        if all(module.startswith("funfair.") for module in entries + have):
            site.compiled[key] = bundle
        address = site.publish(kind, bundle.script, ".js")
        self._bundles[address] = bundle
        return address
