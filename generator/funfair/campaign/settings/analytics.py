"""The marketer's own analytics, which the page's policy would otherwise block."""

import re
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field

from funfair.campaign import short_forms
from funfair.campaign.schema import Kind
from funfair.campaign.values import Model
from funfair.reading import files, words
from funfair.reading.files import TextFile
from funfair.reading.problems import Mistake, quoted

HOST = re.compile(r"(https?://)?((?:\*\.(?=.+\.))?[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*(?::[0-9]{1,5})?)/?")


def _script(typed: str, folder: Path) -> str | TextFile:
    if typed.lstrip().startswith("<"):
        raise Mistake("This is HTML.", "Give the address in its src, and put any other code in a .js file.")
    if "://" in typed:
        address = words.web_address(typed)
        _host(urlsplit(address).netloc, folder)
        return address
    if not typed.lower().endswith(".js") or typed.startswith("//"):
        raise Mistake(f"{quoted(typed)} is not a script.", "Give an https:// address, or a .js file.")
    file = files.text_file(typed, folder)
    if file.text.lstrip().startswith("<"):
        raise Mistake(f"{quoted(typed)} holds HTML.", "Keep only the code between <script> and </script>.")
    return file


def _host(typed: str, folder: Path) -> str:
    """As an origin."""
    found = HOST.fullmatch(typed.strip().lower())
    if found is None or int(found[2].partition(":")[2] or 0) > 65535:
        raise Mistake(
            f"{quoted(typed)} is not a host.", 'Write stats.example.com or "*.example.com", with no path.'
        )
    return (found[1] or "https://") + found[2]


Script = Annotated[object, Kind("script address or .js file", _script)]
Host = Annotated[str, Kind("host", _host)]


class Analytics(Model):
    """Scripts of your own that count visits. They can read all that the page can, wins included."""

    scripts: Annotated[tuple[Script, ...], short_forms.ONE_OR_MORE, Field(min_length=1, max_length=10)]
    """Addresses, or .js files in the campaign's folder. They run in order, once the page can be played."""
    hosts: Annotated[tuple[Host, ...], short_forms.ONE_OR_MORE, Field(max_length=30)] = ()
    """Other hosts that the scripts load code from or report to. `"*.example.com"` covers subdomains."""

    @property
    def host_names(self) -> list[str]:
        """Of all that may hear of a visit, for the visitor to read."""
        addresses = [each for each in (*self.scripts, *self.hosts) if isinstance(each, str)]
        return sorted({(urlsplit(each).hostname or "").removeprefix("*.") for each in addresses})
