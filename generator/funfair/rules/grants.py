"""A grant is what a player is given. One rule gives it, whether it stands in a game, a task or a reward."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NotRequired, TypedDict

from funfair.rules.draws import Below, Share, draw, odds_at
from funfair.rules.prizes import Prize, award, new_win
from funfair.rules.wallet import Terms, Wallet, counted, earn, left, with_points

if TYPE_CHECKING:
    from funfair.rules.turns import Turn


class Grant(TypedDict, total=False):
    draw: list[Share] | str  # a sure prize is a draw that can't fail. Text names one of the terms' draws
    chances: int
    points: int
    why: str  # such as `lap`, if it is not the game's own outcome


class Gift(TypedDict, total=False):
    """What came of one grant."""

    why: str
    prize: str
    instead_of: str  # the prize that was drawn, if this one is its fallback
    missed: str  # why its draw gave nothing: `luck` or `limit`
    win: str  # its id. A prize that is paid into the wallet has none
    points: int
    card: bool  # `prize` is one
    chances: int


class Occasion(TypedDict):
    """Everything outside the player that a turn depends on."""

    terms: Terms
    prizes: dict[str, Prize]
    now: int
    milliseconds: NotRequired[int]  # `now` more finely, to time a round
    below: Below
    # Whether this player can be given a prize, under its limits. A yes takes one, so it counts for the
    # turn's later grants.
    claim: Callable[[str], bool]
    # The same, for a prize that can be given only if one of its winning moments is due.
    moment: NotRequired[Callable[[str], bool]]


def give(grant: Grant, page: str, wallet: Wallet, occasion: Occasion, turn: "Turn") -> Wallet:
    """Notes in `turn` what came of it."""
    terms, now = occasion["terms"], occasion["now"]
    gift: Gift = {}
    after = earn(wallet, grant.get("chances", 0))
    gained = left(terms, after, now) - left(terms, wallet, now)
    if gained:
        gift["chances"] = gained
        turn["extra"] = turn["extra"] + gained
    if grant.get("draw"):
        after = _draw(grant["draw"], after, occasion, gift)
    if "prize" in gift:
        after = _hand_over(page, after, occasion, gift, turn)
    if grant.get("points"):
        gift["points"] = gift.get("points", 0) + grant["points"]
    if gift:
        if grant.get("why"):
            gift["why"] = grant["why"]
        turn["given"] = [*turn.get("given", []), gift]
    return with_points(after, gift.get("points", 0))


def own_prize(turn: "Turn") -> str | None:
    """The prize of the game's own draw, whatever came with it."""
    if "given" not in turn:
        return None if turn["win"] is None else turn["win"]["prize"]
    own = [gift["prize"] for gift in turn["given"] if "prize" in gift and "why" not in gift]
    return own[0] if own else None


def _draw(which: list[Share] | str, wallet: Wallet, occasion: Occasion, gift: Gift) -> Wallet:
    if not isinstance(which, str):
        _pick(which, None, occasion, gift)
        return wallet
    terms = occasion["terms"]
    named, misses = terms["draws"][which], wallet.get("misses", {}).get(which, 0)
    sure = named["sure"]
    owed = sure["prize"] if sure and misses >= sure["after"] else None
    _pick(odds_at(named, terms["zone"], occasion["now"]), owed, occasion, gift)
    if not sure:
        return wallet
    return {**wallet, "misses": counted(wallet.get("misses", {}), which, -misses if "prize" in gift else 1)}


def _pick(shares: list[Share], owed: str | None, occasion: Occasion, gift: Gift) -> None:
    """A moment that is due comes first, then a sure win that can be given, and then the odds."""
    for share in shares:
        if share.get("moments") and "moment" in occasion and occasion["moment"](share["prize"]):
            gift["prize"] = share["prize"]
            return
    drawn = owed
    given = award(drawn, occasion["prizes"], occasion["claim"]) if drawn else None
    if not given:
        drawn = draw(shares, occasion["below"])
        given = award(drawn, occasion["prizes"], occasion["claim"]) if drawn else None
    if not (drawn and given):
        gift["missed"] = "limit" if drawn else "luck"
        return
    gift["prize"] = given
    if given != drawn:
        gift["instead_of"] = drawn


def _hand_over(page: str, wallet: Wallet, occasion: Occasion, gift: Gift, turn: "Turn") -> Wallet:
    name = gift["prize"]
    prize = occasion["prizes"][name]
    if prize.get("card"):
        gift["card"] = True
        wallet = {**wallet, "cards": counted(wallet.get("cards", {}), name, 1)}
    if prize.get("points"):
        gift["points"] = prize["points"]
    if "card" in gift or "points" in gift:
        return {**wallet, "got": counted(wallet.get("got", {}), name, 1)}
    win, first = new_win(name, prize, page, occasion["now"], occasion["below"]), turn["win"]
    gift["win"] = win["id"]
    if first:
        turn["wins"] = [*turn.get("wins", [first]), win]
    else:
        turn["win"] = win
        if "instead_of" in gift:
            turn["instead_of"] = gift["instead_of"]
    return wallet
