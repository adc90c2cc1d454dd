"""Only in the preview: sets the scene, and gives the real rules the numbers that a wish needs."""

from collections.abc import Awaitable, Callable
from typing import Any

import javascript
from browser import aio, window

from funfair.player import rehearsal_leaderboard, rehearsal_wallet
from funfair.player.app import App
from funfair.player.dom import copy_of, find, flag, given, json_in, root
from funfair.player.motion import sleep
from funfair.player.referee import BuiltGame, Rounds
from funfair.rules.misses import odds_of_nothing, prizes_of, within
from funfair.rules.turns import Reward, Turn
from funfair.rules.wallet import Terms, new_wallet

WISH = "funfair-rehearsal-wish"
ROUNDS = "funfair-rehearsal-rounds"

# Each is a limit, and what the next call of `below` with that limit gives.
Numbers = list[list[int]]


class Service:
    def __init__(self, app: App) -> None:
        self._app = app
        self._backend = app.referee.backend
        self._numbers: Numbers = []
        self._step: Any = None
        if window.frameElement:
            # The editor's preview.
            app.history.is_borrowed = True
        referee: Any = app.referee
        self._play, self._reward, self._rounds = referee.play, referee.reward, referee.rounds
        referee.play, referee.reward, referee.rounds = self.play, self.reward, self.rounds
        _keep(ROUNDS, None)
        if self._backend is None:
            self._random = referee.below
            referee.below = self._below
        scene = javascript.JSON.parse(window.funfairScene)
        self._set(scene)
        aio.run(self._begin(scene))

    async def play(self, game: BuiltGame) -> Turn:
        return await self._turn(lambda: self._play(game), game["page"], {})

    def rounds(self, game: BuiltGame) -> Rounds:
        real = self._rounds(game)
        begin, act = real.begin, real.act
        if self._backend is None:
            on_device: Any = real
            on_device.forced_step = lambda: self._step

        async def step(decide: Callable[[], Awaitable[Turn]], sent: dict[str, Any]) -> Turn:
            turn = await self._turn(decide, game["page"], sent)
            aio.run(self._show_rounds())
            return turn

        real.begin = lambda: step(begin, {})
        real.act = lambda round_id, sent: step(lambda: act(round_id, sent), {"input": sent})
        aio.run(self._show_rounds())
        steered: Rounds = real
        return steered

    async def reward(self, reward: Reward) -> Turn:
        wish = _wish()
        if wish is not None and not _can_give(reward, wish.get("prize"), self._app.terms):
            # A page may have several rewards, and the wish may be for another.
            turn: Turn = await self._reward(reward)
            return turn
        # A task has one reward, whatever its number.
        which = {} if reward["id"].startswith("task:") else {"reward": reward["id"]}
        return await self._turn(lambda: self._reward(reward), reward["page"], which)

    def _set(self, scene: dict[str, Any]) -> None:
        app, usual = self._app, self._app.flow.redirect
        if scene.get("record"):
            app.storage.write(scene["record"])
        if scene.get("page"):
            # While it is being edited, a page stays even if it would move on by itself.
            app.flow.redirect = lambda page: (
                scene["page"] if scene.get("editing") or app.flow.current is None else usual(page)
            )
        if scene.get("editing"):
            # What is being edited must be seen, at any hour.
            app.flow.stand_in = lambda page: None
        if scene.get("win"):
            app.results.show_win(scene["win"])
        elif scene.get("gift"):
            app.results.announce(
                {"shown": {}, "extra": 0, "win": None, "missed": None, "given": [scene["gift"]]}
            )
        elif str(scene.get("dialog")).startswith("leaderboard:"):
            # An empty one would show the marketer little.
            scene["leaderboard"] = {"page": scene["dialog"].partition(":")[2]}
        elif scene.get("dialog") and copy_of(scene["dialog"]) is not None:
            app.dialogs.show(copy_of(scene["dialog"]))
            if scene.get("showing") and (part := find(scene["showing"])) is not None:
                body = part.closest(".dialog-body")
                body.scrollTop = part.offsetTop - body.offsetTop - body.clientHeight // 4

    async def _begin(self, scene: dict[str, Any]) -> None:
        if scene.get("refill"):
            # Where chances are only ever earned, a new purse holds none.
            await self._change({"purse": {**new_wallet(), "earned": 0 if self._app.terms["per_day"] else 3}})
        backend: Any = self._backend
        if scene.get("friend") and backend is not None:
            task = "task:" + json_in("invitations")["task"]
            await self._turn(lambda: backend.ask("rehearsal-friend", {}), task, {})
            await self._app.referee.sync()
        if scene.get("raffle") and self._backend is not None:
            await self._backend.ask("rehearsal-raffle", scene["raffle"])
            await self._app.referee.sync()
            if scene["raffle"]["outcome"] != "won":
                self._app.actions["raffles"](None)
        if scene.get("leaderboard") and self._backend is not None:
            await rehearsal_leaderboard.show(self._app, scene["leaderboard"], scene.get("showing") or "now")
        if rehearsal_wallet.changes(self._app, scene):
            # Cards are added to those that the backend knows of.
            await self._app.referee.sync()
            await self._change(rehearsal_wallet.changes(self._app, scene))
        wish = _wish()
        if wish is not None:
            await self._app.referee.sync()
            if (await self._prepare(wish, {}))["ends"]:
                aio.run(self._end_round(wish["page"]))
        flag(root, "data-rehearsed", True)
        if scene.get("lesson"):
            self._app.storage.write({"lessons": []})
            while not root.hasAttribute("data-ready"):
                await sleep(50)
            if (button := find("[data-current] [data-action=lesson]")) is not None:
                button.click()

    async def _turn(self, decide: Callable[[], Awaitable[Turn]], page: str, sent: dict[str, Any]) -> Turn:
        wish = _wish()
        if wish is None or wish["page"] != page:
            return await decide()
        plan = await self._prepare(wish, sent)
        await self._give(plan["numbers"], plan["misses"], plan["moment"], plan["step"])
        try:
            turn = await decide()
        finally:
            await self._give([], {}, None, None)
        _keep(WISH, plan["left"] if turn.get("round") and not turn["over"] else None)
        return turn

    async def _end_round(self, page: str) -> None:
        """Once play is live, for as long as the wish stands."""
        while (_wish() or {}).get("page") == page:
            view: Any = self._app.flow.current
            if view is not None and view.id == page and getattr(view, "live", False):
                view.conclude(None)
            await sleep(200)

    async def _prepare(self, wish: dict[str, Any], sent: dict[str, Any]) -> Any:
        """Moves the player if it has to, and says what will happen."""
        referee = self._app.referee
        standing = referee.standing()
        position = standing["positions"].get(wish["page"], 0)
        won = [win["prize"] for win in referee.wins()]
        won += [name for name, times in standing["got"].items() for _ in range(times)]
        asked = {**wish, "position": position, "won": won, "gone": standing["gone"]}
        asked["round"] = (await self._open_rounds()).get(wish["page"])
        headers = {"Content-Type": "application/json"}
        if window.frameElement:
            headers["Funfair-Language"] = window.parent.document.documentElement.lang
        body = javascript.JSON.stringify({**asked, **sent})
        response = await window.fetch("/rehearsal/turn", {"method": "POST", "headers": headers, "body": body})
        plan = javascript.JSON.parse(await response.text())
        if plan["position"] != position:
            await self._change({"positions": {wish["page"]: plan["position"]}})
        if plan.get("price") and not sent:
            await self._change({"purse": rehearsal_wallet.enough_for(plan["price"], standing)})
        _keep(WISH, {**wish, "said": plan["said"], "moved": plan["moved"]})
        return plan

    async def _open_rounds(self) -> Any:
        """With their secret state, which only the preview's backend tells."""
        if self._backend is None:
            return self._app.storage.part("rounds", dict)
        return (await self._backend.ask("rehearsal", {"numbers": None}))["rounds"]

    async def _show_rounds(self) -> None:
        _keep(ROUNDS, await self._open_rounds())

    async def _change(self, parts: dict[str, Any]) -> None:
        if self._backend is None:
            storage = self._app.storage
            kept = [name for name in parts if isinstance(parts[name], dict)]
            storage.write({**parts, **{name: {**storage.part(name, dict), **parts[name]} for name in kept}})
            self._app.keep_time()
        else:
            await self._backend.ask("rehearsal", parts)
            await self._app.referee.sync()

    async def _give(
        self, numbers: Numbers, misses: dict[str, list[int]], moment: str | None, step: Any
    ) -> None:
        if self._backend is not None:
            await self._backend.ask(
                "rehearsal", {"numbers": numbers, "misses": misses, "moment": moment, "step": step}
            )
            return
        self._numbers, self._step = numbers, step
        if misses:
            purse = self._app.storage.part("purse", dict) or new_wallet()
            self._app.storage.write({"purse": {**purse, "misses": within(purse.get("misses", {}), misses)}})

    def _below(self, limit: int) -> int:
        is_next = self._numbers and self._numbers[0][0] == limit
        return self._numbers.pop(0)[1] if is_next else int(self._random(limit))


def _can_give(reward: Reward, prize: str | None, terms: Terms) -> bool:
    draw = reward["draw"]
    if not prize:
        return isinstance(draw, str) or (bool(draw) and odds_of_nothing(draw) > 0)
    return prize in prizes_of(draw, terms.get("draws", {}))


def _wish() -> Any:
    try:
        text = given(window.sessionStorage.getItem(WISH))
    except Exception:
        return None
    return None if text is None else javascript.JSON.parse(text)


def _keep(name: str, value: Any) -> None:
    try:
        if value is None:
            window.sessionStorage.removeItem(name)
        else:
            window.sessionStorage.setItem(name, javascript.JSON.stringify(value))
    except Exception:
        return
    window.dispatchEvent(window.Event.new("rehearsal:changed"))
