"""What the preview has to show, and the stream that tells its pages."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import cached_property

from funfair.build.site import digest
from funfair.campaign.model import Campaign

NO_BUILD_YET = (
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>Funfair</title><body></body></html>'
)


@dataclass(frozen=True)
class State:
    files: dict[str, bytes]  # of the last good build
    campaign: Campaign | None = None  # likewise
    errors: str = ""
    failure: str = ""  # the errors, if the campaign passed its checks and the build itself failed
    types: str = ""  # differs whenever a file of the campaign's own types does
    shift: int = 0  # of the clock, unless the rehearsal has set it
    done: float = 0  # the share of the first build

    @cached_property
    def version(self) -> str:
        """The entry page names every other file by its hash."""
        return digest(self.files["index.html"])


async def news(
    latest: Callable[[], State], is_slow: Callable[[], bool], is_closing: Callable[[], bool]
) -> AsyncIterator[str]:
    told, was_slow = None, False
    while not is_closing():
        state, slow = latest(), is_slow()
        if state is not told or slow != was_slow:
            told, was_slow, built = state, slow, state.campaign is not None
            said = {"version": state.version, "errors": state.errors, "built": built, "done": state.done}
            yield f"retry: 500\ndata: {json.dumps(said | {'slow': slow})}\n\n"
        await asyncio.sleep(0.01)
