"""One turn of a game, or one reward: spend a chance if it costs one, take the step, give its grants."""

from typing import Any, NotRequired, TypedDict, cast

from funfair.rules import grants
from funfair.rules.draws import Below, Share
from funfair.rules.grants import Gift, Grant, Occasion
from funfair.rules.openings import is_open, opening
from funfair.rules.prizes import Win
from funfair.rules.wallet import Terms, Wallet, left, spend
from funfair.rules.windows import season


class Refusal(Exception):
    """The turn did not happen, and nothing was spent."""

    def __init__(self, reason: str, details: dict[str, Any] | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details or {}


class Context:
    """What the referee lends a game's rules for one step."""

    def __init__(self, below: Below, position: int = 0, elapsed: int = 0) -> None:
        self.below = below
        self.position = position  # the `shown["position"]` kept from this page's last play
        self.elapsed = elapsed  # milliseconds since the round began
        self.waited: int | None = None
        self.notes: dict[Any, Any] = {}  # a bot's own, which last for the round

    def wait(self, milliseconds: int) -> None:
        """For a bot: how long after its last input it sends this one."""
        self.waited = milliseconds


class Step(TypedDict, total=False):
    """What a game's `start` or `act` gives."""

    shown: dict[str, Any]  # for its view to act out. A `position` is kept for the next play
    kept: int  # is kept in place of that `position`, where the rules must remember more than they show
    grants: list[Grant]
    state: Any  # of a round. It never leaves a backend
    over: bool
    score: int
    signs: list[str]  # in the last step: why no person may have played it. Staff see them on a leaderboard
    lasts: int  # the round expires this many milliseconds after it began


class Game(TypedDict):
    page: str
    setup: Any
    rules: Any  # the module with `start`, and for a round `act`, `view` and `bot`
    version: NotRequired[str]  # for a round: it differs whenever the setup or the type's version does


class Round(TypedDict):
    id: str
    version: str  # its game's
    began: int  # in milliseconds
    expires: NotRequired[int]  # in seconds
    state: Any


class Player(TypedDict):
    purse: Wallet
    positions: dict[str, int]
    rewards: list[str]  # the ids of those given
    rounds: NotRequired[dict[str, Round]]  # those that are open, by page
    bests: NotRequired[dict[str, int]]  # the highest score of a round, by page


class Turn(TypedDict):
    shown: dict[str, Any]
    extra: int  # the chances gained, which `total` can make fewer than the game gives
    win: Win | None
    missed: str | None  # why its draws gave nothing: `luck` or `limit`, or on a page `gone`
    wins: NotRequired[list[Win]]  # if there is more than one. `win` is the first
    instead_of: NotRequired[str]  # the prize that was drawn, if `win` is its fallback
    given: NotRequired[list[Gift]]  # in order, if there is more to tell than wins and chances
    ran_out: NotRequired[list[str]]  # on a page: the prizes that the turn found to be gone
    round: NotRequired[str]  # this and the rest only in a round
    view: NotRequired[Any]
    over: NotRequired[bool]
    score: NotRequired[int]  # if the step gave one, and always once it is over
    best: NotRequired[int]  # the player's on this page, with this round, once it is over
    record: NotRequired[bool]  # if this round beat an earlier best
    expires: NotRequired[int]  # the second from which an open round takes no input, if it has one
    resumed: NotRequired[bool]  # if a play found such a round open, and spent nothing


class Price(TypedDict):
    points: int
    cards: list[str]  # one may be listed several times


class Reward(TypedDict):
    """A grant that is given for a deed. Published pages send a hash of it, so an unused key is left out."""

    id: str
    page: str
    draw: list[Share] | str
    extra: int
    points: NotRequired[int]
    price: NotRequired[Price]  # this makes it an offer, which can be taken `limit` times rather than once
    limit: NotRequired[int | None]
    code: NotRequired[str]  # what the player entered for it


def play(game: Game, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    """Spends a chance on a game of one step."""
    step = start(game, player, occasion)
    step, player = with_milestone(step, paid(player, occasion), occasion)
    return settle(step, game["page"], player, occasion)


def give(reward: Reward, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    needs_open(occasion, reward["page"], reward["id"])
    if reward["id"] in player["rewards"]:
        raise Refusal("already_given")
    step: Step = {"grants": [grant_of(reward)]}
    return settle(step, reward["page"], {**player, "rewards": [*player["rewards"], reward["id"]]}, occasion)


def grant_of(reward: Reward) -> Grant:
    return {"draw": reward["draw"], "chances": reward["extra"], "points": reward.get("points", 0)}


def needs_open(occasion: Occasion, page: str = "", reward: str = "") -> None:
    """The campaign, and the page or its reward if they are given."""
    terms, now = occasion["terms"], occasion["now"]
    when = season(terms, now)
    if when != "open":
        raise Refusal(when)
    if "windows" in terms:
        needs_window(terms, now, reward if reward in terms["windows"] else page, terms["ends"])


def needs_window(terms: Terms, now: int, name: str, before: int | None) -> None:
    """The refusal says when that page or reward next opens, if it does `before` that time."""
    windows = terms.get("windows", {}).get(name)
    if not is_open(windows, terms["zone"], now):
        raise Refusal("not_open", {"opens": opening(windows or [], terms["zone"], now, before)})


def start(game: Game, player: Player, occasion: Occasion) -> Step:
    needs_open(occasion, game["page"])
    if not left(occasion["terms"], player["purse"], occasion["now"]):
        raise Refusal("no_chances")
    context = Context(occasion["below"], player["positions"].get(game["page"], 0))
    return cast(Step, game["rules"].start(game["setup"], context))


def paid(player: Player, occasion: Occasion) -> Player:
    return {**player, "purse": spend(occasion["terms"], player["purse"], occasion["now"])}


def with_milestone(step: Step, player: Player, occasion: Occasion) -> tuple[Step, Player]:
    """For a player who has just paid. It is noted, since a dropped round makes one number come twice."""
    number = str(player["purse"]["plays"])
    grant, name = occasion["terms"].get("milestones", {}).get(number), "milestone:" + number
    if grant is None or name in player["rewards"]:
        return step, player
    step = {**step, "grants": [*step.get("grants", []), {**grant, "why": "milestone"}]}
    return step, {**player, "rewards": [*player["rewards"], name]}


def settle(step: Step, page: str, player: Player, occasion: Occasion) -> tuple[Player, Turn]:
    """Keeps a step's position, and gives its grants in order."""
    player = player.copy()
    shown = step.get("shown", {})
    turn: Turn = {"shown": shown, "extra": 0, "win": None, "missed": None}
    if "position" in shown:
        player["positions"] = {**player["positions"], page: step.get("kept", shown["position"])}
    for grant in step.get("grants", []):
        player["purse"] = grants.give(grant, page, player["purse"], occasion, turn)
    given = turn.get("given", [])
    if not any("prize" in gift for gift in given):
        missed = [gift["missed"] for gift in given if "missed" in gift]
        turn["missed"] = "limit" if "limit" in missed else "luck" if missed else None
    if given and not any("why" in gift or "points" in gift or "card" in gift for gift in given):
        del turn["given"]
    return player, turn
