"""Leaving the page to sign in, and coming back to the same one with the channel and the invitation."""

from typing import Any

from browser import window

from funfair.player.app import App
from funfair.player.dom import feature, json_in
from funfair.player.remote.account import Account


class Trip:
    """The record has the `channel` of a visitor, and the page that they `left`, until they have signed in."""

    def __init__(self, app: App, account: Account) -> None:
        self._app, self._account, self._storage = app, account, app.storage
        # Now, before any page has put another address in the bar.
        self._home = str(window.location.origin + window.location.pathname)
        self._tags = [each for each in str(window.location.search)[1:].split("&") if each.startswith("utm_")]
        first = self._storage.part("channel", str)
        if first:
            account.channel = first
        elif account.channel and not account.part("token", str):
            self._storage.write({"channel": account.channel})
        page = self._storage.part("left", str)
        if page and account.is_proving and not window.location.hash:
            window.history.replaceState("", "", "#" + window.encodeURIComponent(page))

    def return_address(self) -> str:
        """It is made of the page's own place, so no link can choose it."""
        address = window.URL.new(self._home)
        address.search = "&".join(self._tags)
        if self._account.channel:
            address.searchParams.set("utm_source", self._account.channel)
        if "invite" in self._account.introduction:
            address.searchParams.set("invite", self._account.introduction["invite"])
        return str(address.href)

    def leave_for(self, url: str) -> None:
        current, back = self._app.flow.current, self.return_address()
        page = current.id if current is not None else ""
        self._storage.write({"left": page})
        if feature(window, "funfairTell") is not None or not self._storage.lasting:
            # The page that they come back to can't read this one's storage.
            back += "#" + window.encodeURIComponent(page)
        there = window.URL.new(url)
        there.searchParams.set("return_to", back)
        # A sign-in page rarely lets itself be framed.
        window.open(there.href, "_top")

    def end(self) -> None:
        parts = [name for name in ("channel", "left", "signed_out") if self._storage.read().get(name)]
        if parts:
            self._storage.write(dict.fromkeys(parts))

    def start_afresh(self) -> None:
        """With nothing in the tab of whoever was here."""
        prefix = f"funfair:{json_in('campaign')['id']}:"
        try:
            held: Any = window.sessionStorage
            for key in window.Object.keys(held):
                if key.startswith(prefix):
                    held.removeItem(key)
        except Exception:
            pass
        window.location.replace(self._home)
