"""The referee that asks the backend."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from browser import aio

from funfair.player.app import App
from funfair.player.dom import emit, json_in, mention
from funfair.player.referee import BuiltGame, Record, Rounds, with_ran_out
from funfair.player.remote.account import Account
from funfair.player.remote.cards import Cards
from funfair.player.remote.connection import Answer
from funfair.player.remote.notice import notice
from funfair.player.remote.pending import STEPS, PendingRequests, Request
from funfair.player.remote.state import KnownState
from funfair.player.remote.sync import Sync
from funfair.player.remote.view_counts import ViewCounts
from funfair.player.view import loaded
from funfair.rules.turns import Refusal, Reward, Turn

if TYPE_CHECKING:
    from funfair.player.backend import Backend

NOT_SHOWN = ("extra", "score", "chances", "renews", "now", "points")
OPTIONAL = ("instead_of", "wins", "given", "round", "view", "over", "score", "best", "record")
# A step that is refused for one of these has been explained, or needs no words.
NO_ERROR = ("offline", "form_required", "bad_input", "round_over", "overtaken")
# The phone would not have asked, had it known what the backend does.
OUT_OF_STEP = ("no_chances", "not_started", "ended", "not_open", "already_given", "round_over")


class RemoteReferee:
    def __init__(self, app: App) -> None:
        data = json_in("remote")
        self._app = app
        self._rules: dict[str, str] = data["rules"]
        self.address: str = data["address"]
        self.remedies: dict[str, Callable[[Refusal], None]] = {}
        self.ask_to_sign_in: Callable[[], Awaitable[bool]] | None = None  # gives whether they did
        self.late_refusal_watchers: list[Callable[[Refusal], None]] = []
        self.late_refusal: Refusal | None = None
        account = Account(data, app.storage)
        self._state = KnownState(account, app.storage, app.terms)
        # A reward's name has a colon, and a game page's has none.
        views = ViewCounts(account, self._state, has_game=any(":" not in name for name in self._rules))
        self._requests = PendingRequests(account, self._state, views, self._show_late, self._refused_late)
        self._sync = Sync(app, account, self._state, self._requests, views)
        self._cards = Cards(app)
        self.record: Record = account
        self.backend: Backend | None = self
        # What one of its parts answers alone.
        self.start, self.sync = self._sync.start, self._sync.now
        self.introduction = account.introduction
        self.ask, self.token = account.ask, account.token
        self.ask_as_nobody = account.connection.ask
        self.standing, self.wins = self._state.standing, self._state.wins
        self.withdraw = self._requests.withdraw
        self.count_game = views.count_game
        self.earlier_wins = self._sync.earlier_wins.known

    @property
    def state(self) -> Answer:
        return self._state.state() or {}

    async def play(self, game: BuiltGame) -> Turn:
        return await self.step("plays", game, {})

    def rounds(self, game: BuiltGame) -> Rounds:
        rounds: Rounds = loaded("funfair.player.remote.rounds").RemoteRounds(self, game)
        return rounds

    async def step(self, route: str, game: BuiltGame, more: dict[str, Any]) -> Turn:
        page = game["page"]
        try:
            answer = await self.send(route, {"page": page, "rules": self._rules[page], **more})
        except Refusal as refusal:
            if refusal.reason not in NO_ERROR:
                notice.tell(refusal.reason, otherwise="error")
            raise
        return self.turn_of(answer)

    async def reward(self, reward: Reward) -> Turn:
        if reward["id"] in self.listed("rewards"):
            raise Refusal("already_given")
        body = {"id": reward["id"], "rules": self._rules.get(reward["id"])}
        if reward["id"].startswith("task:"):
            # The backend numbers a task's rewards itself.
            body = {"id": reward["id"].rpartition(":")[0]}
            if "code" in reward:
                body["code"] = reward["code"]
        return self.turn_of(await self.send("rewards", body))

    async def send(self, route: str, body: dict[str, Any]) -> Answer:
        """It also explains the refusals that routes share."""
        if notice.reason != "busy":
            notice.clear()
        self.late_refusal = None
        lost, changes = self._requests.pending() is not None, self._state.changes
        try:
            answer = await self._requests.send(route, body)
        except Refusal as refusal:
            # A turn is not kept waiting: it begins when the player is ready for it.
            if refusal.reason == "sign_in_required" and route not in STEPS and self.ask_to_sign_in:
                if await self.ask_to_sign_in():
                    return await self.send(route, body)
            elif refusal.reason == "offline":
                self._sync.retry()
            else:
                notice.clear()
                notice.tell(refusal.reason)
                if refusal.reason in OUT_OF_STEP:
                    self._sync.after(0)
                elif refusal.reason == "paused":
                    aio.run(self._sync.polling.watch_pause())
            if refusal.reason in self.remedies:
                self.remedies[refusal.reason](refusal)
            emit("refusal", {"reason": refusal.reason})
            raise
        notice.clear()
        moves_stock = answer.get("win") or answer.get("ran_out")
        ordinary = route in STEPS and not lost and (not moves_stock or self._state.has_feature("gone"))
        if not ordinary or changes == self._state.changes or "wins" not in self.state:
            self._sync.after(0)
        self._sync.await_change()
        return answer

    def listed(self, name: str) -> list[Any]:
        items = self.state.get(name)
        return items if isinstance(items, list) else []

    def turn_of(self, answer: Answer) -> Turn:
        # An answer that an earlier version of the backend stored has only the flat numbers.
        shown = answer.get("shown") or {
            name: value for name, value in answer.items() if type(value) is int and name not in NOT_SHOWN
        }
        turn: Any = {
            "shown": shown,
            "extra": answer.get("extra", 0),
            "win": answer.get("win"),
            "missed": answer.get("missed"),
        }
        turn.update({name: answer[name] for name in OPTIONAL if name in answer})
        if len(turn.get("wins", [])) < 2:
            # As the rules make it.
            turn.pop("wins", None)
        return with_ran_out(turn, answer.get("ran_out", []))

    def _show_late(self, request: Request, answer: Answer) -> None:
        view, turn, is_step = self._app.flow.current, self.turn_of(answer), request["route"] in STEPS
        if is_step and view is not None and view.id == request["body"].get("page") and view.replay(turn):
            return
        if request["route"] != "forms":
            self._app.results.announce(turn, late=is_step and turn.get("over", "round" not in turn))
        if request["route"] == "rewards" and turn["extra"]:
            self._app.results.show_chances(turn["extra"])

    def _refused_late(self, request: Request, refusal: Refusal) -> None:
        """The player was told to expect its outcome."""
        self.late_refusal = refusal
        if request["route"] in STEPS:
            notice.tell(refusal.reason)
        if request["route"] == "plays":
            aio.run(mention(self._app.words("last_turn_refused")))
        for watcher in self.late_refusal_watchers:
            watcher(refusal)
