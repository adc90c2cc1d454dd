"""What only a referee with a backend can do, for the pages that need one."""

from collections.abc import Callable
from typing import Any, Protocol

from funfair.rules.prizes import Win
from funfair.rules.turns import Refusal, Turn

Answer = dict[str, Any]


class Backend(Protocol):
    address: str
    remedies: dict[str, Callable[[Refusal], None]]  # by reason: what puts it right, such as opening a page
    introduction: dict[str, str]  # more for the body of `POST players`
    late_refusal: Refusal | None  # of the last stored request, if it came when no caller was waiting
    late_refusal_watchers: list[Callable[[Refusal], None]]

    @property
    def state(self) -> Answer:
        """The latest that is known of this player."""

    async def token(self) -> str: ...

    async def ask(self, route: str, body: Any) -> Answer:
        """One attempt, for a request that may safely happen twice or never."""

    async def ask_as_nobody(self, route: str, body: Any = None) -> Answer:
        """For what anyone may read, where players must sign in."""

    async def send(self, route: str, body: dict[str, Any]) -> Answer:
        """Carries out a request once, however often it has to be sent."""

    def withdraw(self, form: dict[str, Any]) -> None:
        """A stored form that is being corrected must not go out by itself as it was."""

    def turn_of(self, answer: Answer) -> Turn: ...

    def earlier_wins(self, prizes: list[str], search: bool, wanted: str | None) -> list[Win]:
        """Wins of these prizes that are older than the referee's, as far as they have been fetched."""

    def count_game(self, game: int) -> None:
        """A game that a room could host has begun on this phone alone."""


class HasBackend(Protocol):
    backend: Backend | None


def backend_of(referee: HasBackend) -> Backend:
    """For code that the build gives only to a campaign with a backend."""
    if referee.backend is None:
        raise RuntimeError("This campaign has no backend.")
    return referee.backend
