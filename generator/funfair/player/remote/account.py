"""Who is playing: the token, and all that the device keeps under it."""

from collections.abc import Callable
from typing import Any

import javascript
from browser import window

from funfair.player.dom import given
from funfair.player.network import Unavailable
from funfair.player.referee import is_win, wins_of
from funfair.player.remote.connection import Answer, Connection, is_request
from funfair.player.remote.members import change_over
from funfair.player.storage import Storage
from funfair.rules.turns import Refusal

LONGEST_CHANNEL = 64


class Account:
    """One part of the record, so that another player's token replaces all of it at once."""

    def __init__(self, data: dict[str, Any], storage: Storage) -> None:
        self.connection = Connection(data["address"], storage)
        self._arrival_key = f"funfair:{data['campaign']}:arrival"
        self._personal: list[str] = data["personal"]
        self._storage = storage
        # What arrival.js took out of the address.
        self.arrival: dict[str, Any] = javascript.JSON.parse(window.funfairArrival)
        window.funfairArrival = ""
        self.is_test = bool(self.arrival.get("testing"))
        self._proof = "test" if self.is_test else "jwt"
        self.channel = given(window.URLSearchParams.new(window.location.search).get("utm_source"))
        self._asking: Any = None
        self._replaced = False
        self._barred = False
        self.must_sign_in = False  # the backend has said so
        self._member = ""  # the token of the member that this tab has been showing
        self.proof_failed = False  # a sign-in was refused, and the player goes on as before
        self.change_overs = 0  # how often a sign-in has put other progress in the record
        self.introduction: dict[str, str] = {}
        self.page = ""  # the latest that was seen
        self.on_state: Callable[[Answer], None] = lambda state: None  # for one that comes with the token

    @property
    def is_proving(self) -> bool:
        return bool(self.arrival.get(self._proof))

    def part(self, name: str, kind: type) -> Any:
        """Until a new sign-in has been answered, the record may be somebody else's."""
        return kind() if self.is_proving else self._held(name, kind)

    def _held(self, name: str, kind: type) -> Any:
        value = self._storage.part("account", dict).get(name)
        return value if isinstance(value, kind) else kind()

    def write(self, parts: dict[str, Any]) -> None:
        self._storage.write({"account": {**self._storage.part("account", dict), **parts}})

    def wins(self) -> list[Any]:
        """Those that a link brought here, then the player's. A visitor's stay in view through a sign-in."""
        if self.is_proving and (self.is_test or self._held("signed_in", bool)):
            return []
        own = self._held("state", dict).get("wins")
        return [*self._held("recovered", list), *(own if isinstance(own, list) else [])]

    def may_have_played(self) -> bool:
        """Elsewhere, that is. Anyone else starts as the campaign says."""
        return bool(self.arrival.get("jwt") or self._barred or self.part("signed_in", bool))

    def used(self, name: str) -> None:
        """A reload need not bring this part of the address back."""
        self.arrival.pop(name, None)
        try:
            window.sessionStorage.setItem(self._arrival_key, javascript.JSON.stringify(self.arrival))
        except Exception:
            return

    async def ask(self, route: str, body: Any = None, key: str = "", expect: str = "") -> Answer:
        token = await self.token()
        try:
            answer = await self.connection.ask(route, body, token=token, key=key, expect=expect)
        except Refusal as refusal:
            if refusal.reason != "unauthorized":
                raise
            if refusal.details.get("sign_in"):
                raise self._turned_away() from None
            if token == self.part("token", str):
                if self._replaced:
                    raise
                self._replaced, self._barred = True, self.part("signed_in", bool)
                self._become({})
            # The caller starts again, as the new player.
            raise Replaced(route) from None
        if token != self.part("token", str):
            raise Replaced(route)
        return answer

    async def token(self) -> str:
        if self._asking is not None:
            await self._asking
        token: str = self.part("token", str)
        if token and self._member and token.partition(".")[0] != self._member.partition(".")[0]:
            # Somebody else has signed in on another tab, and what is typed on this one is not theirs.
            window.location.reload()
            raise Unavailable("players")
        if token:
            return self._shown(token)
        if self._barred or (self.is_test and not self.arrival.get("test")):
            raise self._turned_away()
        if self._asking is not None:
            raise Unavailable("players")
        done: list[Any] = []
        self._asking = window.Promise.new(lambda resolve, reject: done.append(resolve))
        try:
            await self._enrol()
        finally:
            self._asking = None
            done[0]()
        return self._shown(self.part("token", str))

    def _turned_away(self) -> Refusal:
        self.must_sign_in = not self.is_test
        return Refusal("test_over" if self.is_test else "sign_in_required")

    async def sign_in(self, proof: dict[str, str], key: str) -> None:
        """In mid-visit. A refusal leaves the player as they were."""
        if self._asking is not None:
            await self._asking
        page, held = self.page, self._held("token", str)
        if held:
            await self._deliver_pending(held)
        answer = await self._introduce(proof, page, held, key)
        self._barred = self._replaced = False
        self._sign_in(answer["token"])
        self._shown(answer["token"])
        self._take_state(answer, page)

    async def _introduce(self, proof: dict[str, str], page: str, held: str, key: str = "") -> Answer:
        """With the held token, the backend gives a member what they won as a visitor."""
        body = {**proof, **self.introduction}
        if self.channel:
            body["channel"] = self.channel[:LONGEST_CHANNEL]
        route = "players?state&page=" + window.encodeURIComponent(page)
        return await self.connection.ask(route, body, held, key, "token")

    def _shown(self, token: str) -> str:
        self._member = token if self.part("signed_in", bool) else ""
        if self._member:
            self.must_sign_in = False
        return token

    async def _enrol(self) -> None:
        proof = self.arrival.get(self._proof)
        held = self._held("token", str)
        if proof and held:
            await self._deliver_pending(held)
        page = self.page
        try:
            answer = await self._introduce({self._proof: proof} if proof else {}, page, held if proof else "")
        except Refusal as refusal:
            if refusal.reason in ("rate_limited", "not_found"):
                raise
            if proof:
                self.used(self._proof)
                if not self.is_test:
                    self.proof_failed = True
                    if not held:
                        await self._enrol()
                    return
                self._barred = True
                self._become({})
            if proof or refusal.reason == "unauthorized":
                raise self._turned_away() from None
            raise
        # Another tab may have been quicker.
        token, held = answer["token"], self._held("token", str)
        if not proof and not held:
            self.write({"token": token, "signed_in": False})
        elif proof and token != held:
            if self.is_test:
                self._become({"token": token, "signed_in": False})
            else:
                self._sign_in(token)
        if proof:
            self.used(self._proof)
        self._take_state(answer, page)

    def _take_state(self, answer: Answer, page: str) -> None:
        state = answer.get("state")
        if isinstance(state, dict) and answer["token"] == self._held("token", str):
            if "seen" in state.get("features", []):
                self.write({"counted": [*self._held("counted", list), page]})
            self.on_state(state)

    async def _deliver_pending(self, token: str) -> None:
        """It belongs to whoever had the phone. If they are the one signing in, its key is answered again."""
        request = self._held("pending", dict)
        if not is_request(request):
            return
        try:
            answer = await self.connection.ask(request["route"], request["body"], token, request["key"])
        except Refusal:
            return
        won = [win["id"] for win in wins_of(answer) if is_win(win)]
        if won:
            self.write({"unseen": self._held("unseen", list) + won})

    def _sign_in(self, token: str) -> None:
        """What a visitor holds stays in view. Another member's is theirs alone."""
        account: dict[str, Any] = {"token": token, "signed_in": True}
        leaving = self._held("token", str) if self._held("signed_in", bool) else None
        if leaving is not None and leaving.partition(".")[0] == token.partition(".")[0]:
            # The same member's next session.
            account = {**self._storage.part("account", dict), **account}
        elif leaving is None:
            account.update(
                recovered=self.wins(), unseen=self._held("unseen", list), untold=self._held("untold", dict)
            )
        parts = change_over(self._storage, self._personal, leaving, token)
        if parts:
            self.change_overs += 1
        self._storage.write({**parts, "account": account, "snapshot": None})

    def _become(self, account: dict[str, Any]) -> None:
        self._storage.write({"account": account, "snapshot": None})


class Replaced(Exception):
    """The request was made for a player who is no longer the device's."""
