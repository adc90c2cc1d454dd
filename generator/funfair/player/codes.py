"""The dialog in which a player enters the code from a pack, which its QR code may have filled in."""

from typing import Any

from browser import aio, document, window

from funfair.player import tasks as task_list
from funfair.player.app import App
from funfair.player.backend import backend_of
from funfair.player.dom import Element, attribute, copy_of, find, flag, given, json_in, mention
from funfair.player.motion import animate
from funfair.player.remote.notice import notice
from funfair.rules import tasks
from funfair.rules.tasks import Task
from funfair.rules.turns import Refusal, Turn

FORM = "[data-code-for]"
SHAKE = [{"transform": f"translateX({pixels}px)"} for pixels in (0, -9, 8, -5, 3, 0)]
# After these, a scanned code is not offered again.
FINAL = ("bad_code", "code_used", "already_given", "ended")


class Service:
    def __init__(self, app: App) -> None:
        self._app, self._referee = app, app.referee
        self._tasks: dict[str, Task] = {
            task["id"]: task for task in json_in("tasks") if task["type"] == "code"
        }
        self._key: str = json_in("codes")["key"]
        self._typed = str(window.funfairCode)
        window.funfairCode = ""
        pending = self._referee.record.part("pending", dict)
        if self._typed and pending.get("body", {}).get("code") == self._typed:
            # It was on its way when the page was left, and is being sent again.
            self._typed = ""
            self._keep("")
        self._due = next(iter(self._tasks)) if self._typed else ""  # the task whose dialog opens by itself
        self._form = ""  # a required one, which must be sent first
        self._is_sending = False
        self._lost: int | None = None  # how many they had entered when one went unanswered
        app.actions["code"] = self._asked
        app.watchers.append(lambda: self._changed())
        backend_of(app.referee).late_refusal_watchers.append(self._refused_late)
        document.addEventListener("submit", self._submitted)
        document.addEventListener("input", self._edited)

    def _asked(self, button: Element) -> None:
        row = given(button.closest("[data-task]"))
        self._open(attribute(row, "data-task") if row else next(iter(self._tasks)))
        # In the tap itself, or iOS shows no keyboard.
        for field in [] if self._typed else document.querySelectorAll(FORM + " input"):
            field.focus()

    def _open(self, task: str) -> None:
        self._due = ""
        veil = copy_of("code:" + task)
        find("input", veil).value = self._typed
        self._app.dialogs.show(veil)

    def _changed(self) -> None:
        is_ready = self._due and (not self._form or self._form in self._referee.listed("forms"))
        if is_ready and find(".veil.sign-in") is None and self._referee.standing()["season"] == "open":
            self._open(self._due)
        if self._lost is not None and self._entered() > self._lost:
            self._accepted()
            aio.run(mention(self._app.words("code_accepted")))

    def _entered(self) -> int:
        return sum(tasks.times_done(task, self._referee.listed("rewards")) for task in self._tasks.values())

    def _edited(self, event: Any) -> None:
        if event.target.matches(FORM + " input"):
            self._typed = str(event.target.value)
            self._say("")

    def _submitted(self, event: Any) -> None:
        if event.target.matches(FORM):
            event.preventDefault()
            aio.run(self._enter(event.target))

    async def _enter(self, form: Element) -> None:
        if self._is_sending:
            return
        task, code = self._tasks[attribute(form, "data-code-for")], _code_in(str(find("input", form).value))
        if not code:
            self._say(self._app.words("code_empty"))
            find("input", form).focus()
            return
        self._is_sending, self._typed, self._lost, before = True, code, None, self._entered()
        form.setAttribute("aria-busy", "true")
        self._say("")
        # They may be asked to sign in, and some ways leave the page.
        self._keep(code)
        try:
            task, turn = await self._send(task, code)
        except Refusal as refusal:
            if refusal.reason == "offline":
                self._lost = before
            if refusal.reason in (*FINAL, "offline"):
                self._keep("")
            self._refused(refusal, task)
            return
        finally:
            self._is_sending = False
            form.setAttribute("aria-busy", "false")
        self._accepted()
        self._app.keep_snapshot()
        self._app.refresh()
        await self._app.service(task_list.Service).tell(task["id"], turn)

    async def _send(self, task: Task, code: str) -> tuple[Task, Turn]:
        """A QR code doesn't say which task it is for. The backend does."""
        try:
            return task, await self._claim(task, code)
        except Refusal as refusal:
            other = self._tasks.get(refusal.details.get("task", ""))
            if other is None:
                raise
        return other, await self._claim(other, code)

    async def _claim(self, task: Task, code: str) -> Turn:
        # No reward has the number 0, so it is the backend that says whether they have had their last.
        return await self._referee.reward({**tasks.reward_of(task, 0), "code": code})

    def _accepted(self) -> None:
        self._typed, self._lost = "", None
        self._keep("")
        if find(FORM) is not None:
            self._app.dialogs.close()

    def _refused(self, refusal: Refusal, task: Task) -> None:
        if refusal.reason == "form_required":
            # That page is opening. The code waits for it.
            self._due, self._form = task["id"], refusal.details["page"]
            self._app.dialogs.dismiss()
        elif words := self._why(refusal):
            notice.clear("rate_limited")
            self._say(words, is_wrong=refusal.reason in FINAL)
            if find(FORM) is None:
                aio.run(mention(words))
        elif not notice.reason:
            self._say(self._app.words("task_failed"))

    def _refused_late(self, refusal: Refusal) -> None:
        if self._lost is not None or refusal.reason in ("bad_code", "code_used"):
            self._lost = None
            self._refused(refusal, next(iter(self._tasks.values())))

    def _why(self, refusal: Refusal) -> str:
        """Empty for the refusals that any request can get, which the notice explains."""
        words, reason, details = self._app.words, refusal.reason, refusal.details
        if reason == "bad_code":
            return words("task_failed" if "task" in details else "code_wrong")
        if reason == "code_used":
            return words("code_yours" if details.get("yours") else "code_used")
        if reason == "rate_limited":
            return words("code_wait", minutes=(int(details.get("retry_after", 60)) + 59) // 60)
        if reason == "already_given":
            return words("code_most")
        return words("code_offline") if reason == "offline" else ""

    def _say(self, words: str, is_wrong: bool = False) -> None:
        form = find(FORM)
        if form is None:
            return
        flag(form, "data-fault", bool(words))
        find(".fault", form).textContent = words
        find("input", form).setAttribute("aria-invalid", "true" if is_wrong else "false")
        if is_wrong:
            animate(find(".stub", form), SHAKE, 380)

    def _keep(self, code: str) -> None:
        """Where code.js finds it after a reload."""
        try:
            window.sessionStorage.setItem(self._key, code)
        except Exception:
            return


def _code_in(typed: str) -> str:
    """A scanner may have copied the whole link of a pack's QR code."""
    query = window.URLSearchParams.new(typed.partition("?")[2].partition("#")[0])
    return str(given(query.get("code")) or typed).strip()
