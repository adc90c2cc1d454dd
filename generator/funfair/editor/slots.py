"""The slots that a page lists to show its outcomes, kept in step with its draw."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from funfair.campaign import draws
from funfair.campaign.lot import LotPage
from funfair.campaign.model import Campaign
from funfair.campaign.prize import Prize
from funfair.campaign.schema import Keys
from funfair.editor.fields import Field
from funfair.editor.forms import draws as typed_draws
from funfair.editor.forms.names import said
from funfair.editor.text import Value, edits
from funfair.editor.text.typed import values
from funfair.editor.type_editor import Mark, SlotLimits
from funfair.editor.words import Words

# A prize's id, or None for winning nothing.
Outcome = str | None


@dataclass(frozen=True)
class Slots:
    listed: Field
    shown: list[Outcome]
    possible: list[Outcome]
    limits: SlotLimits
    language: str

    @classmethod
    def of(cls, page: Field) -> "Slots | None":
        """None unless the page lists them. It works on a faulty campaign, which is when it is needed."""
        key = getattr(page.model, "slots_key", None)
        if not (key and (limits := page.editor.slot_limits(page)) and (listed := page.child(key)).children()):
            return None
        shown = [said(slot, "prize").strip() or None for slot in listed.children()]
        return cls(listed, shown, _outcomes(page), limits, said(page.root, "language"))

    @property
    def missing(self) -> list[Outcome]:
        return [outcome for outcome in self.possible if outcome not in self.shown]

    @property
    def decoys(self) -> list[str]:
        return [prize for prize in dict.fromkeys(self.shown) if prize and prize not in self.possible]

    @property
    def can_change(self) -> bool:
        return not self.limits.locked and len(self.possible) <= self.limits.most

    def showing(self, text: str, outcomes: list[Outcome]) -> str:
        shown = list(self.shown)
        for outcome in outcomes:
            has_room = not self.limits.size_for and len(shown) < self.limits.most
            spare = None if has_room else self._spare(shown)
            text = self._set(text, shown, len(shown) if spare is None else spare, outcome)
        while self.limits.size_for and len(shown) < self.limits.size_for(len(shown)):
            text = self._set(text, shown, len(shown), self._filler(shown, len(shown)))
        return text

    def without_decoys(self, text: str) -> str:
        return self.without(text, self.decoys)

    def without(self, text: str, prizes: list[str]) -> str:
        """Where the number of slots is fixed, theirs show something else."""
        shown = list(self.shown)
        for index in reversed([at for at, prize in enumerate(shown) if prize in prizes]):
            is_fixed = self.limits.size_for or self.limits.locked
            if is_fixed or len(shown) <= (self.listed.shape.limit("min_length") or 1):
                text = self._set(text, shown, index, self._filler(shown, index))
            else:
                text = edits.remove(text, (*self.listed.path, index))
                del shown[index]
        return text

    def _spare(self, shown: list[Outcome]) -> int | None:
        """The last slot that can't be won, or else the last that repeats another."""
        counts = Counter(shown)
        idle = [at for at, each in enumerate(shown) if each not in self.possible]
        repeated = [at for at, each in enumerate(shown) if counts[each] > 1]
        return max(idle or repeated, default=None)

    def _filler(self, shown: list[Outcome], index: int) -> Outcome:
        beside = shown[index - 1], shown[(index + 1) % len(shown) if index < len(shown) else 0]
        return min(self.possible, key=lambda each: (each in shown, each in beside, shown.count(each)))

    def _set(self, text: str, shown: list[Outcome], index: int, outcome: Outcome) -> str:
        slot: Value = {"prize": outcome} if outcome else {"label": Words(self.language)("slots_no_luck")}
        write = edits.put if index < len(shown) else edits.insert
        shown[index : index + 1] = [outcome]
        return write(text, (*self.listed.path, index), slot)


def slot_marks(attribute: str, page: LotPage, here: Keys, campaign: Campaign) -> Iterator[Mark]:
    """A click on a slot, which has its number in this attribute, selects it or else what gave rise to it."""
    key = page.slots_key
    for number, slot in enumerate(page.slots(campaign)):
        drawn: Keys = ("prizes", slot.prize) if slot.prize else (*here, "draw")
        yield f'[{attribute}="{number}"]', (*here, key, number) if key and getattr(page, key) else drawn


def _outcomes(page: Field) -> list[Outcome]:
    """Only fallbacks, and whether there is a limit, matter here, so the prizes go unchecked."""
    prizes = {}
    for prize in page.root.child("prizes").children():
        typed: dict[str, Any] = {str(key.path[-1]): key.text for key in prize.children() if key.text}
        prizes[str(prize.path[-1])] = Prize.model_construct(**typed)
    draw = page.child("draw")
    shared = typed_draws.named(draw)
    named = {"shared": typed_draws.unchecked(shared)} if shared else {}
    campaign = Campaign.model_construct(id="", title="", pages=(), prizes=prizes, draws=named)
    return draws.outcomes("shared" if shared else draws.listed(typed_draws.table(draw)), campaign)


def _by_page(text: str) -> list[Slots | None]:
    return [Slots.of(page) for page in Field.top(values(text)).child("pages").children()]


def following(changed: Field, before: str, text: str) -> str:
    """Gives a slot to whatever a change to odds or to a prize has made possible.

    Odds pass through zero as they are retyped. So that takes no slot away, and adds none that wins nothing.
    """
    is_odds = changed.kind == "odds"
    if not (is_odds or changed.path[0] in ("prizes", "draws") or typed_draws.may_be_named(changed)):
        return text
    for old, new in zip(_by_page(before), _by_page(text), strict=False):
        if old and new and new.can_change:
            wanted = [each for each in new.missing if each not in old.possible and (each or not is_odds)]
            text = new.showing(text, wanted) if wanted else text
    return text
