"""What each host needs besides the site, for teams that upload by their own means."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from funfair.build.errors import BuildError
from funfair.build.hosts import limits, nginx
from funfair.build.hosts.archive import zipped
from funfair.build.hosts.headers import HEADERS, folder_path, render_headers
from funfair.build.manifest import MANIFEST
from funfair.build.pipeline import about
from funfair.build.site import Site
from funfair.build.write import MOVE

# Without this page, Cloudflare answers for a missing script with index.html.
NOT_FOUND = Markup("""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>404</title>
<style>body{{margin:30vh 24px 0;font:20px/1.5 system-ui,sans-serif;text-align:center}}</style>
<h1>404</h1>
<p><a href="{top}">{title}</a></p>
</html>
""")


@dataclass(frozen=True)
class Beside:
    """A file that goes next to the built folder, because it is not to be served."""

    name: str
    data: bytes
    mark: str
    """Every version that a build wrote holds this."""

    def check(self, out: Path) -> None:
        path = out / self.name
        if path.exists() and not (path.is_file() and self.mark.encode() in path.read_bytes()):
            raise BuildError(f"{path} was not written by Funfair, so it will not be replaced. {MOVE}")


@dataclass
class Packed:
    files: dict[str, bytes]
    beside: list[Beside] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what is left to do by hand


def pack(site: Site, built: Mapping[str, bytes], hosts: Collection[str]) -> Packed:
    """In this order: nginx compresses what the others added, and the zip holds it all."""
    campaign, packed, top = site.campaign, Packed(dict(built)), folder_path(site.campaign.url)
    if "netlify" in hosts or "cloudflare" in hosts:
        packed.files[HEADERS] = render_headers(campaign)
        if top != "/":
            where = f"copy {HEADERS} to the top of the site, where it is read"
            packed.notes.append(f"Upload this folder as {top}, and {where}.")
    if "cloudflare" in hosts:
        page = NOT_FOUND.format(language=campaign.language, top=top, title=campaign.title)
        packed.files["404.html"] = page.encode()
        if top != "/":
            packed.notes.append("Copy 404.html there too, unless the site has one.")
    if "github" in hosts:
        packed.files[".nojekyll"] = b""
    if "nginx" in hosts:
        packed.files |= nginx.twins(site, packed.files)
        snippet = nginx.snippet(campaign).encode()
        packed.beside.append(Beside(f"{campaign.id}.nginx.conf", snippet, nginx.MARK))
    if "zip" in hosts:
        packed.beside.append(Beside(f"{campaign.id}.zip", zipped(packed.files, about(site)), MANIFEST))
    packed.warnings += limits.passed(site, packed.files, hosts)
    return packed
