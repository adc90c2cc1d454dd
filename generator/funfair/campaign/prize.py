from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import Field

from funfair.campaign import barcodes
from funfair.campaign.checks import code_checks
from funfair.campaign.extensible import Extensible
from funfair.campaign.schema import Finding, Findings
from funfair.campaign.values import Codes, End, Link, Markdown, Money, Picture, PrizeId, Text, Whole, YesOrNo
from funfair.reading.codes import MAX_LISTED
from funfair.reading.images import pictures
from funfair.reading.problems import quoted

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign

WITHOUT_BACKEND = {
    "stock": "A stock needs a backend: one phone can't know what the others have won.",
    "per_day": "A daily cap needs a backend: one phone can't know what the others have won today.",
    "even_release": "Even release needs a backend: one phone can't know what the others have won so far.",
    "codes": "Unique codes need a backend: without one, anyone could read them all in the built folder.",
}
OF_A_VOUCHER = ("code", "codes", "barcode", "link", "instructions", "claim")


class Prize(Extensible):
    """Something to win."""

    rarely_used: ClassVar[tuple[str, ...]] = ("per_day", "even_release", "fallback")
    exclusive: ClassVar[tuple[tuple[str, ...], ...]] = (("points", "card"),)

    name: Text
    """What the player is told they won."""
    icon: Text | None = None
    """An emoji that stands for it, drawn by the phone."""
    image: Picture | None = None
    """Its picture. It is used in place of `icon`."""
    points: Annotated[Whole, Field(ge=1, le=1_000_000)] | None = None
    """The points that it pays into the player's wallet, in place of a voucher."""
    card: YesOrNo = False
    """It is a card to collect: it is counted in the player's wallet, and has no voucher."""
    code: Text | None = None
    """A code that the winner can copy. Without a backend, anyone can read it in the built folder."""
    barcode: barcodes.Symbol | None = None
    """Shows the win's code for a till to scan. With no code, a backend's reference of the win."""
    link: Link | None = None
    """Where "Use now" leads. Without a backend, anyone can read it in the built folder."""
    instructions: Markdown | None = None
    """How to use it."""
    expires: End | None = None
    """The last day or minute on which it can be used. After that, it counts as run out."""
    cost: Money | None = None
    """What one win costs you, in `currency`. It is never published."""
    stock: Annotated[Whole, Field(ge=0)] | None = None
    """How many there are in all. It needs a backend, like `per_day`, `even_release` and `codes`."""
    per_day: Annotated[Whole, Field(ge=1)] | None = None
    """The most that are given out in one day, among all players."""
    even_release: YesOrNo = False
    """Release the stock in equal parts, day by day from `starts` to `ends`."""
    codes: Codes | None = None
    """A CSV, text or Excel file of unique codes, one for each win. It is never published."""
    per_player: Annotated[Whole, Field(ge=1)] | None = None
    """The most times that one player can win it."""
    fallback: PrizeId | None = None
    """The prize given in its place once a limit is reached, or it has expired."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        idle = set(OF_A_VOUCHER) if given.keys() & {"points", "card"} else set()
        idle |= {other for key, other in (("code", "codes"), ("codes", "code")) if key in given}
        idle |= set() if given.keys() & {"stock", "codes"} else {"even_release"}
        can_run_out = given.keys() & {"stock", "codes", "per_day", "per_player", "expires"}
        return super().idle_keys(given) | idle | (set() if can_run_out else {"fallback"})

    @property
    def is_limited(self) -> bool:
        """Whether it can be drawn and still not be given."""
        return self.stock is not None or bool(self.codes or self.per_day or self.per_player)

    @property
    def is_in_wallet(self) -> bool:
        """Points and cards make no win."""
        return bool(self.points or self.card)

    @property
    def default_art(self) -> str:
        """What stands for it if it has no `icon` or `image`."""
        return "icons/card" if self.card else "icons/points" if self.points else "icons/gift"

    def expires_during(self, campaign: "Campaign") -> bool:
        return self.expires is not None and (campaign.ends is None or self.expires < campaign.ends)

    def check_expiry(self, campaign: "Campaign") -> Findings:
        if self.expires and campaign.starts and self.expires <= campaign.starts:
            cause = "This prize expires before the campaign starts."
            yield Finding(("expires",), cause, "Nobody can win it: check the date.", "warning")
        elif campaign.ends and self.expires_during(campaign) and not self.fallback:
            cause = (
                "The campaign goes on, and a turn that draws this prize after it has expired wins nothing."
            )
            fix = 'Make it last at least until "ends", or give it a "fallback".'
            yield Finding(("expires",), cause, fix, "warning")

    def check_wallet(self, campaign: "Campaign") -> Findings:
        if self.points and self.card:
            fix = 'Keep one. The grant that gives the card can have "points" too.'
            yield Finding(("card",), 'A prize is "points" or a "card", not both.', fix, on_key=True)
        elif self.is_in_wallet:
            kind, what = ("card", "A card goes") if self.card else ("points", "Points go")
            for key in OF_A_VOUCHER:
                if vars(self).get(key) is not None:
                    cause = f'{what} into the wallet, with no voucher, so "{key}" has no use here.'
                    yield Finding((key,), cause, f'Remove "{key}", or remove "{kind}".', on_key=True)

    def check_icon(self, campaign: "Campaign") -> Findings:
        if self.icon and self.icon.lower().endswith(pictures.SUFFIXES):
            yield Finding(
                ("icon",), '"icon" takes an emoji, not a file.', 'Did you mean "image"?', on_key=True
            )

    def check_backend(self, campaign: "Campaign") -> Findings:
        for key, cause in WITHOUT_BACKEND.items() if campaign.backend is None else ():
            value = vars(self).get(key)
            if value is not None and value is not False:
                yield Finding((key,), cause, f'Add "backend: {{url: ...}}", or remove "{key}".', on_key=True)

    def check_even_release(self, campaign: "Campaign") -> Findings:
        if self.even_release and campaign.backend:
            needed = {"stock": self.stock, "starts": campaign.starts, "ends": campaign.ends}
            if missing := [f'"{key}"' for key, value in needed.items() if value is None]:
                cause = "Even release shares a stock among the days from the start to the end."
                yield Finding(("even_release",), cause, f"Add {' and '.join(missing)}.", on_key=True)

    def check_daily_cap(self, campaign: "Campaign") -> Findings:
        starts, ends = campaign.starts, campaign.ends
        if self.stock and self.per_day and starts and ends and starts < ends:
            days = (ends - ends.resolution).toordinal() - starts.toordinal() + 1
            if days * self.per_day < self.stock:
                cause = (
                    f"At this rate only {days * self.per_day:,} of the {self.stock:,} in stock can be won."
                )
                yield Finding(("per_day",), cause, 'Raise it, or lower "stock": players see both.', "warning")

    def check_one_kind_of_code(self, campaign: "Campaign") -> Findings:
        if self.code and self.codes:
            cause = 'A prize takes one "code" for everybody or a list of "codes", not both.'
            yield Finding(("code",), cause, "Keep one.", on_key=True)

    def check_barcode(self, campaign: "Campaign") -> Findings:
        symbol, fix = self.barcode, 'Correct it, or choose another "barcode".'
        if symbol is None or self.is_in_wallet:
            return
        if self.code:
            if fault := barcodes.fault(symbol, self.code):
                yield Finding(("code",), f"{barcodes.NAMES[symbol]} can't hold this code: {fault}.", fix)
        elif self.codes:
            if not self.codes.is_known_to_fit(symbol) and (unfit := barcodes.unfit(symbol, self.codes.lines)):
                yield Finding(("codes",), f"In {self.codes.name}: {unfit}", fix)
        elif symbol == "ean13":
            fix = 'Add "code" or "codes", or choose qr or code128.'
            yield Finding(("barcode",), "EAN-13 needs a code of 13 digits, and this prize has none.", fix)
        elif campaign.backend is None:
            cause = "This prize has no code, and there is no backend in which a till could look the win up."
            yield Finding(("barcode",), cause, 'Add "code", or remove "barcode".')

    def check_enough_codes(self, campaign: "Campaign") -> Findings:
        if self.codes and self.stock and len(self.codes.lines) < self.stock:
            cause = f"The stock is {self.stock:,}, but the codes run out after {len(self.codes.lines):,}."
            yield Finding(("codes",), cause, 'Add more, now or with "funfair backend codes".', "warning")

    def check_codes_are_its_own(self, campaign: "Campaign") -> Findings:
        for name, other in campaign.prizes.items():
            if other is self or self.codes is None:
                return
            theirs, ours = vars(other).get("codes"), self.codes.lines
            if theirs and (both := self.codes.shared_with(theirs)):
                places = "; ".join(
                    f"{quoted(code)} on line {ours[code]} here and line {theirs.lines[code]} there"
                    for code in both[: MAX_LISTED // 2]
                )
                cause = f'{len(both):,} of these codes also belong to "{name}", in {theirs.name}: {places}.'
                yield Finding(("codes",), cause, "A code is given once, so keep each in one prize's list.")

    def check_codes_are_private(self, campaign: "Campaign") -> Findings:
        if self.codes:
            yield from code_checks.published(self.codes, campaign)

    def check_fallback(self, campaign: "Campaign") -> Findings:
        if self.fallback and campaign.prizes.get(self.fallback) is self:
            yield Finding(("fallback",), "A prize can't be its own fallback.", "Name another prize.")
