"""What the routes answer, for the OpenAPI file. Tests hold answers to it, so no request has to."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict


class Schema(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Health(Schema):
    status: Literal["ok"]


class Rules(Schema):
    rules: dict[str, str]
    """The hash that a play or a claim must send, by game page and by `hunt:<page>`."""


class Departure(Schema):
    address: str
    """Where the browser goes to sign in."""
    state: str
    """What the provider must send back."""
    secret: str
    """It stays in the browser until `POST proofs`, and is never put in an address."""


class Proof(Schema):
    jwt: str
    """For `POST players`, within five minutes."""


class WeChatSignature(Schema):
    appId: str
    timestamp: int
    nonceStr: str
    signature: str


class Win(Schema):
    id: str
    """Can't be guessed. The private link is `<url>#win=<id>`."""
    prize: str
    name: str
    page: str
    at: int
    code: str | None
    link: str | None
    redeemed_at: int | None = None


class Recovered(Win):
    claimed: bool
    """Its form has been sent."""


class Balance(Schema):
    chances: int
    """How many are left."""
    renews: int | None
    """When more come, if they do."""
    now: int
    """The backend's clock."""
    points: int
    """The balance."""
    cards: dict[str, int]
    """How many of each the player holds, by prize id."""
    got: dict[str, int] = {}
    """How often the player has had each card, prize of points and offer, by id. Only if they have had any."""


class Gift(Schema):
    """What came of one grant."""

    why: str = ""
    """`lap` or `milestone`. Left out for the outcome of the game or the reward itself."""
    prize: str = ""
    instead_of: str = ""
    """The prize that was drawn, if this one is its fallback."""
    missed: Literal["luck", "limit"] | None = None
    win: str = ""
    """The id of the win. Points and cards make none."""
    points: int = 0
    card: bool = False
    """The prize is a card."""
    chances: int = 0


class Turn(Balance):
    roll: int = 0
    """Only in games with a die."""
    start: int = 0
    """The cell from which the pawn set out. Only in games with a die."""
    position: int = 0
    """The cell on which the pawn ends, from 0, after any jump. Only in games with a die."""
    extra: int
    """Chances earned by this turn."""
    win: Win | None
    missed: Literal["luck", "limit"] | None
    """Why a draw gave nothing."""
    instead_of: str = ""
    """The prize that was drawn, if the win is its fallback."""
    ran_out: list[str] = []
    """Prizes that this turn found to be gone, or expired."""
    gone: list[str] = []
    """With `later`, as in the state. Only if the turn found a prize gone, or won one that can run out."""
    later: list[str] = []
    shown: dict[str, Any] = {}
    """What the game's view acts out. Its whole numbers are also fields of their own, as `roll` is."""
    wins: list[Win]
    """All that the turn won, but for points and cards. `win` is the first."""
    given: list[Gift] = []
    """All that it gave, in order. Only if that includes points, a card, or what a lap or a milestone gave."""
    round: str = ""
    """Only in a round, as are `view` and `over`: its id, for `POST actions`."""
    view: Any = None
    """What the player may see of the round."""
    over: bool = False
    score: int = 0
    """Once the round is over, or sooner if the game gives one."""
    best: int = 0
    """With `record`, once a round has ended in a score: the player's highest on this page."""
    record: bool = False
    """This round beat an earlier best."""
    expires: int = 0
    """When an open round stops taking inputs, if it does. Its chance stays spent."""
    resumed: bool = False
    """With `expires`: `POST plays` found this round open, and spent nothing."""


class OpenRound(Schema):
    round: str
    view: Any
    expires: int = 0
    """When it stops taking inputs, if it does."""


class Friend(Schema):
    """What a friend's first play gave, with the fields of a turn that say so."""

    model_config = ConfigDict(extra="allow")

    number: int
    """Of the player's rewarded friends, from 1."""
    extra: int
    win: Win | None


class SentGift(Schema):
    id: str
    at: int
    why: Literal["shop", "grants"]
    """The call that gave it."""
    points: int = 0
    chances: int = 0
    card: bool = False
    prize: str = ""
    """The card's id."""


class Kiosk(Schema):
    name: str
    """That staff gave it."""


class Taken(Schema):
    taken: bool


class QrCode(Schema):
    dots: int
    """Its side, with the blank border."""
    path: str
    """An SVG path of the dark dots."""


class Barcode(Schema):
    rows: list[str]
    """Of dots: 1 is dark and 0 is light. Bars are one row."""
    margin: int
    """The blank border that scanners need, in dots."""


class Wins(Schema):
    wins: list[Win]
    """Up to 50, the oldest of them first."""
    earlier: int | None = None
    """If there are older wins, the `before` that `GET wins` needs for them."""


class Window(Schema):
    starts: int | None
    ends: int | None
    hours: list[int] | None = None
    """Each day, from one second of the campaign's wall clock up to another. They may pass midnight."""


class Raffle(Schema):
    status: Literal["open", "closed", "drawn"]
    entries: int
    """The player's own."""
    entrants: list[str]
    """Their pseudonym in entries.csv. Two phones that signed in as one player after the close have two."""
    plays: int = 0
    """With `last_day`, only while it is open: the state's `plays` when `entries` was counted."""
    last_day: int | None = None
    """The campaign's day of their latest entry, counted from 1970."""
    total: int = 0
    """All entries. This, `source`, `sha256` and `seed` only from the close."""
    source: str = ""
    sha256: str | None = None
    seed: str | None = None
    outcome: Literal["won", "reserve", "passed", "lost"] = "lost"
    """Only for an entrant, once it is drawn. `passed`: their prize went to a reserve."""
    win: str = ""
    """With `won`: the win's id."""
    reserve: int = 0
    """With `reserve`: their place among the reserves, from 1."""


class Winner(Schema):
    name: str
    """Masked, such as `A***`. Empty if they gave none, or if no page has a `winners` block."""
    prize: str
    prize_name: str
    at: int
    """To the minute."""


class Winners(Schema):
    winners: list[Winner]
    """Up to 20."""


class Entry(Schema):
    name: str
    score: int


class OwnRank(Schema):
    rank: int
    """From 1. Of two equal scores, the earlier has the better rank."""
    score: int


class Standing(Schema):
    id: str
    """The period: a day such as `2027-11-08`, a week such as `2027-W45`, or `campaign`."""
    starts: int | None
    ends: int | None
    confirmed: bool
    """Staff have confirmed it, so its ranks stand and their prizes were given."""
    players: int
    top: list[Entry]
    """Best first: up to 20, and in `last` up to 3."""
    you: OwnRank | None = None
    """Null if the player has no entry. This, `ahead` and `removed` only with a token."""
    ahead: int | None = None
    """The score that is one rank above theirs."""
    removed: bool = False
    """Staff have taken them off for this period."""


class Name(Schema):
    name: str
    """As it is shown."""


class Leaderboard(Standing):
    period: Literal["day", "week", "campaign"]
    now: int
    last: Standing | None
    """The period before, if anyone is listed in it."""
    name: str = ""
    """The player's own, as others see it. This and `named` only with a token."""
    named: bool = False
    """They chose it themselves."""


class RankPrize(OwnRank):
    page: str
    period: str
    starts: int | None
    ends: int | None
    wins: list[str]
    """Their ids."""
    points: int
    chances: int
    cards: dict[str, int]


class State(Wins, Balance):
    earned: int = 0
    """The extra chances in hand, which don't lapse at midnight."""
    season: Literal["not_started", "open", "ended"]
    starts: int | None
    ends: int | None
    windows: dict[str, list[Window]] = {}
    """By the id of a page or a door. It is open while one of them holds, and always if it is not listed."""
    paused: bool
    test: bool
    """The player came by a test link."""
    positions: dict[str, int]
    """The pawn's cell by page id. A page that is left out has it on cell 0."""
    rounds: dict[str, OpenRound]
    """Those that are open, by page id."""
    bests: dict[str, int] = {}
    """The player's highest score, by page id."""
    rules: dict[str, str]
    """By page id, the hash that a play may send."""
    plays: int
    """How many the player has made."""
    rewards: list[str]
    """The ids of those that have been given."""
    forms: list[str]
    """The form pages that have been sent."""
    claims: list[str]
    """The wins that have been claimed with a form."""
    form_rules: dict[str, str]
    """By page id, the hash that a form must send."""
    gone: list[str]
    """The prizes that can't be won at the moment."""
    later: list[str]
    """The part of `gone` that a later day brings back."""
    invite: str | None = None
    """The player's code, for `?invite=`. Null if the campaign has no `invite` task."""
    friends: list[Friend] = []
    """Rewards for friends that have not been shown, up to 20. `POST friends` says that they were."""
    gifts: list[SentGift] = []
    """Points and cards that your server gave in the last 7 days: the latest 5."""
    raffles: dict[str, Raffle] = {}
    """By id. Only if the campaign has any."""
    ranks: list[RankPrize] = []
    """What the player was given for ranks in confirmed periods. Only if the campaign has a leaderboard."""
    features: list[str] = []
    """What pages may rely on to save requests. `gone`: a turn that changes `gone` or `later` has both.
    `seen`: `POST players` takes `page`, `POST plays` takes `seen`, and `POST views` takes `token`."""


class Token(Schema):
    token: str
    """For `Authorization: Bearer`."""
    state: State | None = None
    """Only if the query asked for it."""


class Receipt(Balance):
    page: str
    claimed: str | None
    """The id of the win that the form claimed."""


class Credit(Schema):
    extra: int
    """Chances earned by this event."""
    chances: int
    times: int
    """How often the player has now done the task."""


class Granted(Schema):
    extra: int
    """Chances given by this call."""
    chances: int
    points: int
    """The player's balance, as `chances` and `cards` are."""
    cards: dict[str, int]
    win: Win | None
    wins: list[Win]
    instead_of: str = ""
    """The prize that was asked for, if the win is its fallback."""


class CodeSent(Schema):
    expires_in: int
    """The seconds for which a code works."""


class Refusal(Schema):
    """Nothing was spent or stored."""

    error: str
    message: str
    """In English, for developers."""
    sign_in: bool = False
    """With `unauthorized`: only signing in will do."""
    test: bool = False
    """With `unauthorized`: the test link is wrong or has expired."""
    retry_after: int = 0
    """Seconds, as in the Retry-After header."""
    page: str = ""
    """With `form_required`: the form's page."""
    task: str = ""
    """With `bad_code`: the task that the code is for, if that is another."""
    yours: bool = False
    """With `code_used`: this player used it."""
    fields: dict[str, str] = {}
    """With `invalid`: what is wrong, by field id."""
