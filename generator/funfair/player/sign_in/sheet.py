"""The dialog that offers the ways to sign in, and takes an address and then its code."""

from collections.abc import Awaitable, Callable
from typing import Any

from browser import aio, document, window

from funfair.player.app import App
from funfair.player.dom import Element, attribute, copy_of, enable, find, find_all, flag, say
from funfair.player.motion import animate
from funfair.player.network import Unavailable
from funfair.player.remote.account import Account
from funfair.player.remote.busy import Busy
from funfair.player.remote.connection import new_key
from funfair.player.words import now
from funfair.rules.turns import Refusal

SHEET = ".veil.sign-in"
DIGITS = 6
FIGURES = "0123456789０１２３４５６７８９٠١٢٣٤٥٦٧٨٩"  # as keyboards give them
RESEND_AFTER = 30
SHAKE = [{"transform": f"translateX({pixels}px)"} for pixels in (0, -9, 8, -5, 3, 0)]


class Sheet:
    """The record has the `code_sent`, since a phone may reload the page while its owner reads their mail."""

    def __init__(
        self,
        app: App,
        account: Account,
        plan: dict[str, Any],
        enter: Callable[[dict[str, str], str], Awaitable[None]],
    ) -> None:
        self._app, self._account, self._plan, self._enter = app, account, plan, enter
        self.on_sent: Callable[[], None] = lambda: None
        self._is_sending = False
        self._timer = 0
        app.actions["sign-in-way"] = lambda button: self._choose(attribute(button, "data-way"), True)
        app.actions["sign-in-change"] = lambda button: self._change()
        app.actions["sign-in-again"] = lambda button: self._send_again()
        document.addEventListener("submit", self._submitted)
        document.addEventListener("input", self._edited)

    @property
    def was_left_open(self) -> bool:
        return bool(self._sent.get("open"))

    @property
    def _sent(self) -> dict[str, Any]:
        sent: dict[str, Any] = self._app.storage.part("code_sent", dict)
        kinds = {"way": str, "to": str, "key": str, "at": int, "tries": int}
        is_sound = all(isinstance(sent.get(name), kind) for name, kind in kinds.items())
        if is_sound and 0 <= now() - sent["at"] < self._plan["seconds"]:
            return sent
        if sent:
            self._app.storage.write({"code_sent": None})
        return {}

    def _keep(self, parts: dict[str, Any]) -> None:
        if self._sent:
            self._app.storage.write({"code_sent": {**self._sent, **parts}})

    def open(self) -> None:
        if find(SHEET) is not None:
            return
        veil = copy_of("sign-in")
        self._app.dialogs.show(veil)
        self._keep({"open": True})
        self._draw(veil)
        aio.run(self._await_closing())

    async def _await_closing(self) -> None:
        await self._app.dialogs.closed()
        self._keep({"open": False})

    def finish(self) -> None:
        if self._app.storage.part("code_sent", dict):
            self._app.storage.write({"code_sent": None})
        if find(SHEET) is not None:
            self._app.dialogs.close()

    def fail(self, words: str) -> None:
        """Opens the sheet, if need be, to say why a way has failed."""
        self.open()
        self._say(words)

    def _draw(self, veil: Element) -> None:
        sent = self._sent
        if find(f'[data-way="{"phone" if sent.get("way") == "phone" else "email"}"]', veil) is None:
            sent = {}
        veil.setAttribute("data-step", "code" if sent else "ways")
        if sent:
            self._choose(sent["way"], False, veil)
            find(f"input[name={sent['way']}]", veil).value = sent["to"]
            find("[data-slot=to]", veil).textContent = sent["to"]
            self._count_down(veil)

    def _choose(self, way: str, is_tap: bool, veil: Element = None) -> None:
        for each in find_all("[data-way]", veil or find(SHEET)):
            is_chosen = attribute(each, "data-way") == way
            if each.matches("button"):
                each.setAttribute("aria-pressed", "true" if is_chosen else "false")
            else:
                flag(each, "hidden", not is_chosen)
                if is_chosen and is_tap and each.matches("form"):
                    find("input", each).focus()
        self._say("")

    def _change(self) -> None:
        self._app.storage.write({"code_sent": None})
        veil = find(SHEET)
        veil.setAttribute("data-step", "ways")
        self._choose(attribute(find("form[data-way]:not([hidden])", veil), "data-way"), True)

    def _count_down(self, veil: Element) -> None:
        window.clearTimeout(self._timer)
        left, button = (
            self._sent.get("at", 0) + RESEND_AFTER - now(),
            find("[data-action=sign-in-again]", veil),
        )
        words = self._app.words
        button.textContent = words("sign_in_again_in", seconds=left) if left > 0 else words("sign_in_again")
        enable(button, left <= 0)
        if left > 0:
            self._timer = window.setTimeout(lambda: self._count_down(veil), 1000)

    def _asked(self) -> tuple[str, str]:
        """The way on show, and what is in its field."""
        field = find(SHEET + " form[data-way]:not([hidden]) input")
        return str(field.name), str(field.value).strip()

    def _edited(self, event: Any) -> None:
        field = event.target
        if not field.matches(SHEET + " input"):
            return
        self._say("")
        if field.name == "code":
            digits = "".join([str(FIGURES.index(each) % 10) for each in field.value if each in FIGURES])
            field.value = digits[:DIGITS]
            if len(digits) >= DIGITS:
                aio.run(self._once(self._try_code))

    def _submitted(self, event: Any) -> None:
        if event.target.matches(SHEET + " form"):
            event.preventDefault()
            aio.run(self._once(self._send if event.target.hasAttribute("data-way") else self._try_code))

    def _send_again(self) -> None:
        aio.run(self._once(self._send))

    async def _once(self, work: Callable[[Element], Awaitable[None]]) -> None:
        veil, words = find(SHEET), self._app.words
        if self._is_sending or veil is None:
            return
        self._is_sending = True
        veil.setAttribute("aria-busy", "true")
        self._say("")
        try:
            await work(veil)
        except Busy:
            self._say(words("sign_in_busy"))
        except Unavailable:
            self._say(words("sign_in_offline"))
        except Refusal as refusal:
            self._say(self._why(refusal), is_wrong=refusal.reason in ("invalid", "unauthorized"))
        finally:
            self._is_sending = False
            veil.setAttribute("aria-busy", "false")

    async def _send(self, veil: Element) -> None:
        way, to = self._asked()
        if not to:
            raise Refusal("invalid", {"fields": {way: way}})
        await self._account.connection.ask("sign-in", {way: to})
        sent = {
            "way": way,
            "to": to,
            "at": now(),
            "tries": 0,
            "key": new_key(),
            "open": bool(veil.isConnected),
        }
        self._app.storage.write({"code_sent": sent})
        self._draw(veil)
        field = find("input[name=code]", veil)
        field.value = ""
        field.focus()
        say(find(".sent", veil).textContent)
        self.on_sent()

    async def _try_code(self, veil: Element) -> None:
        field, (way, to) = find("input[name=code]", veil), self._asked()
        if len(field.value) < DIGITS:
            self._say(self._app.words("sign_in_short"), is_wrong=True)
            return
        try:
            # With the same key, the code works again if its answer was lost.
            await self._enter({way: to, "code": str(field.value)}, self._sent.get("key", ""))
        except Refusal as refusal:
            if refusal.reason == "unauthorized":
                self._keep({"tries": self._sent.get("tries", 0) + 1})
                field.select()
            raise

    def _why(self, refusal: Refusal) -> str:
        words, reason, sent = self._app.words, refusal.reason, self._sent
        if reason == "unauthorized":
            return words("sign_in_wrong" if sent and sent["tries"] < self._plan["tries"] else "sign_in_spent")
        if reason == "rate_limited":
            return words("sign_in_wait", minutes=(int(refusal.details.get("retry_after", 60)) + 59) // 60)
        if reason == "invalid":
            return words(f"sign_in_bad_{next(iter(refusal.details['fields'].values()))}")
        # The campaign has lost this way since the page was built.
        return words("stale")

    def _say(self, words: str, is_wrong: bool = False) -> None:
        veil = find(SHEET)
        if veil is None:
            return
        find(".fault", veil).textContent = words
        for field in find_all("input", veil):
            is_shown = field.offsetWidth > 0
            field.setAttribute("aria-invalid", "true" if is_wrong and is_shown else "false")
            if is_wrong and is_shown:
                animate(field, SHAKE, 380)
