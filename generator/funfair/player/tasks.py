"""The list behind "More chances" or "Earn more", and the claims for what has been done."""

from collections.abc import Callable
from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import Element, attribute, copy_of, emit, find, find_all, flag, json_in, root, say
from funfair.player.motion import sleep
from funfair.rules import tasks
from funfair.rules.tasks import Task
from funfair.rules.turns import Refusal, Turn
from funfair.rules.zones import day_of

# After any other refusal, the deed is kept and claimed later.
FINAL = ("already_given", "ended", "not_found", "not_done")
CHEER = 3000


class Service:
    def __init__(self, app: App) -> None:
        self._app, self._referee = app, app.referee
        self._tasks: dict[str, Task] = {task["id"]: task for task in json_in("tasks")}
        self._shops = [tasks.PREFIX + name for name, task in self._tasks.items() if task["type"] == "shop"]
        self._claiming: list[str] = []
        self._failed = False
        self._case: list[Any] = []
        app.actions["tasks"] = lambda button: self._open()
        app.actions["task"] = lambda button: self._begin(button)
        app.watchers.append(lambda: self._changed())
        window.addEventListener("funfair:event", lambda event: self._heard(event.detail))
        for name in ("online", "pageshow"):
            window.addEventListener(name, lambda event: self._settle())
        document.addEventListener("visibilitychange", lambda event: self._settle())

    def _day(self) -> int:
        return day_of(self._app.terms["zone"], self._referee.standing()["now"])

    def _status(self, task: Task) -> str:
        # Only a check-in needs the day, and this runs on every refresh.
        return tasks.status(
            task, self._referee.listed("rewards"), self._day() if task["type"] == "check_in" else 0
        )

    def _changed(self) -> None:
        self._draw()
        self._show_shop_wins()
        # A reward falls due when a pause ends, when its member is back, or when a form arrives late.
        referee = self._referee
        case = [referee.record.part("token", str), referee.standing()["paused"], *referee.listed("forms")]
        if case != self._case:
            self._case = case
            self._settle()

    def _show_shop_wins(self) -> None:
        """The shop's call came while the player was elsewhere."""
        wins = [win for win in self._referee.wins() if win["page"] in self._shops] if self._shops else []
        shown = self._referee.record.part("from_shop", list) if wins else []
        new = [win for win in wins if win["id"] not in shown and not win.get("redeemed_at")]
        if new:
            self._referee.record.write({"from_shop": [win["id"] for win in wins]})
        for win in new:
            turn: Turn = {"shown": {}, "extra": 0, "win": win, "missed": None}
            self._app.results.hold(turn, self._app.words("thanks_for_buying"))()

    def _open(self) -> None:
        self._failed = False
        self._app.dialogs.show(copy_of("tasks"))
        self._draw()
        self._settle()
        aio.run(self._referee.sync())

    def _begin(self, button: Element) -> None:
        task = self._tasks[attribute(button.closest("[data-task]"), "data-task")]
        if task["page"] is not None:
            self._app.dialogs.close()
            aio.run(self._app.task_kinds[task["type"]].lead_to(task["page"]))
        elif task["type"] == "check_in":
            aio.run(self._claim(task))
        else:
            self._owe(task)

    def _heard(self, event: Any) -> None:
        for task in self._tasks.values():
            if task["page"] is not None and self._app.task_kinds[task["type"]].is_done_by(
                event, task["page"]
            ):
                self._owe(task)
        if event.name == "view":
            self._settle()

    def _owe(self, task: Task) -> None:
        """Stored before anything is awaited: in a chat app, a link is about to replace this page."""
        owed = self._app.storage.part("owed", list)
        if self._status(task) == "open" and task["id"] not in owed:
            self._app.storage.write({"owed": [*owed, task["id"]]})
        self._settle()

    def _settle(self) -> None:
        owed, sent = self._app.storage.part("owed", list), self._referee.listed("forms")
        for task in self._tasks.values():
            if task["id"] in owed or (task["page"] in sent and self._status(task) == "open"):
                aio.run(self._claim(task))

    async def _claim(self, task: Task) -> None:
        if task["id"] in self._claiming:
            return
        self._claiming.append(task["id"])
        self._failed, turn, paused = False, None, False
        self._draw()
        try:
            reward = tasks.next_reward(task, self._referee.listed("rewards"), self._day())
            turn = await self._referee.reward(reward)
            # Stored at once, since a link may be about to replace this page.
            show = self._app.results.hold(turn)
        except Refusal as refusal:
            self._failed, paused = refusal.reason not in FINAL, refusal.reason == "paused"
        owed = self._app.storage.part("owed", list)
        if task["id"] in owed and not self._failed:
            self._app.storage.write({"owed": [each for each in owed if each != task["id"]]})
        if not self._failed or paused:
            await self._referee.sync()
        self._claiming.remove(task["id"])
        self._app.keep_snapshot()
        self._app.refresh()
        if turn is not None:
            await self._tell(task, turn, show)

    async def tell(self, name: str, turn: Turn) -> None:
        """Shows what a task gave that another service has claimed."""
        await self._tell(self._tasks[name], turn, self._app.results.hold(turn))

    async def _tell(self, task: Task, turn: Turn, show: Callable[[], object]) -> None:
        emit("task", {"task": task["id"], "chances": turn["extra"]})
        if "draw" in task and find(".veil.tasks") is not None:
            # Its result would wait unseen behind the list.
            self._app.dialogs.dismiss()
        show()
        if turn["extra"] or _gives_only_chances(task):
            await self._cheer(turn["extra"])

    async def _cheer(self, extra: int) -> None:
        words = self._app.words("extra_chances" if extra else "most_chances", count=extra)
        cheer = copy_of("cheer")
        find("b", cheer).textContent = words
        document.body.appendChild(cheer)
        say(words)
        await sleep(CHEER)
        cheer.remove()

    def _draw(self) -> None:
        standing = self._referee.standing()
        # How many more chances `total` lets the player use, beyond those in hand.
        total = self._app.terms["total"]
        room = None if total is None else max(0, total - standing["plays"] - standing["chances"])
        over = room == 0
        waiting = [task for task in self._tasks.values() if self._status(task) == "open"]
        flag(root, "data-tasks-open", any(not (over and _gives_only_chances(task)) for task in waiting))
        can_earn = not over and any(task["chances"] for task in waiting)
        flag(root, "data-tasks-urgent", can_earn and standing["chances"] == 0)
        veil = find(".veil.tasks")
        if veil is None:
            return
        find("[data-slot=left]", veil).textContent = str(standing["chances"])
        flag(veil, "data-over", over)
        find(".over", veil).textContent = self._app.words(
            "most_chances" if standing["chances"] else "no_more_chances"
        )
        flag(find("[data-slot=failed]", veil), "hidden", not self._failed or standing["paused"])
        flag(find("[data-slot=paused]", veil), "hidden", not standing["paused"])
        for row in find_all("[data-task]", veil):
            task = self._tasks[attribute(row, "data-task")]
            row.setAttribute("data-state", "busy" if task["id"] in self._claiming else self._status(task))
            gain = task["chances"]
            if room is not None and self._status(task) != "done":
                gain = min(gain, room)
            find("[data-slot=gain]", row).textContent = (
                self._app.words("cell_chances", count=gain) if gain else ""
            )
            for count in find_all("[data-slot=times]", row):
                count.textContent = str(tasks.times_done(task, self._referee.listed("rewards")))
        if not veil.contains(document.activeElement) or document.activeElement.offsetWidth == 0:
            # The button that had the focus has given way to its tick.
            find("[role=dialog]", veil).focus()


def _gives_only_chances(task: Task) -> bool:
    return "draw" not in task and "points" not in task
