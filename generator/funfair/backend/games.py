"""Runs a page's rules for one player. They may be anybody's code, so a fault in them is expected."""

import json
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from funfair.backend import events, stock
from funfair.backend.config import round_versions
from funfair.backend.leaderboards import entries
from funfair.backend.transaction import Answer, PlayerTransaction
from funfair.campaign.outside import type_faults
from funfair.campaign.page import Page
from funfair.rules import rounds, turns
from funfair.rules.grants import Occasion
from funfair.rules.plain import plain
from funfair.rules.turns import Game, Player, Refusal, Step, Turn

INPUT_BYTES, INPUT_DEPTH = 16_384, 16
LONGEST_CAUSE = 400
REFUSALS = ("not_started", "ended", "no_chances", "round_over", "bad_input")
# PostgreSQL can't search JSON that holds a NUL, and half of a surrogate pair can't be sent.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")

Rule = Callable[[Game, Player, Occasion], tuple[Player, Turn]]

log = logging.getLogger("funfair.backend")


def play(transaction: PlayerTransaction, page: str) -> Answer:
    game = _game(transaction, page)
    return _decide(transaction, game, rounds.begin if hasattr(game["rules"], "act") else turns.play)


def act(transaction: PlayerTransaction, page: str, round_id: str, sent: Any) -> Answer:
    game = _game(transaction, page)
    if not hasattr(game["rules"], "act"):
        raise Refusal("round_over")
    forced = transaction.service.forced_step
    return _decide(
        transaction,
        game,
        lambda game, player, occasion: rounds.act(game, round_id, sent, player, occasion, forced),
    )


def check_input(sent: Any) -> None:
    if not _is_storable(sent, INPUT_DEPTH) or len(_compact(sent).encode()) > INPUT_BYTES:
        limits = f"up to {INPUT_BYTES:,} bytes and {INPUT_DEPTH} levels"
        raise Refusal(
            "bad_input", {"message": f"An input is JSON of {limits}, with no NUL or half character."}
        )


def open_rounds(transaction: PlayerTransaction) -> dict[str, rounds.OpenView | None]:
    """One that can't be shown is left out, so that the player keeps the rest of the campaign."""
    found = {}
    for page in transaction.state.get("rounds", {}):
        with suppress(Refusal):
            game = _game(transaction, page)
            with _guarded(transaction, page):
                found[page] = _stored(rounds.open_view(game, transaction.state))
    return found


def positions(transaction: PlayerTransaction) -> dict[str, int]:
    """A type's server.py may fit a position that was kept under an earlier setup to the present one."""
    config, found = transaction.config, {}
    for page, kept in transaction.state["positions"].items():
        if page in config["games"]:
            found[page] = kept
            with suppress(Refusal):
                page_type = transaction.service.types.of_page(config, page)
                with _guarded(transaction, page):
                    if fit := getattr(page_type.part("server"), "position", None):
                        found[page] = fit(config["games"][page]["setup"], kept)
    return found


def _game(transaction: PlayerTransaction, page: str) -> Game:
    config = transaction.config
    page_type = transaction.service.types.of_page(config, page)
    rules = dict(_functions(page_type.model))
    for name in rules.keys() - {"view"}:
        rules[name] = _locking_stock(transaction, rules[name])
    setup = config["games"][page]["setup"]
    return {
        "page": page,
        # Every player shares the config, and a stranger's rules may write to their setup.
        "setup": setup if page_type.is_built_in else json.loads(json.dumps(setup)),
        "rules": SimpleNamespace(**rules),
        "version": round_versions(config)[page],
    }


@lru_cache(maxsize=256)
def _functions(model: type[Page]) -> dict[str, Any]:
    """Finding them looks at the disk. A type that is edited has a new model."""
    module = model.game_rules()
    return {name: getattr(module, name) for name in ("start", "act", "view") if hasattr(module, name)}


def _locking_stock(transaction: PlayerTransaction, take_step: Callable[..., Step]) -> Callable[..., Step]:
    """Two steps that each win several prizes would deadlock if they took them in different orders."""

    def locking(*arguments: Any) -> Step:
        step = take_step(*arguments)
        due = transaction.terms.get("milestones", {}).get(str(transaction.state["purse"]["plays"] + 1), {})
        if sum(bool(grant.get("draw")) for grant in (*step.get("grants", []), due)) > 1:
            stock.lock(transaction.connection, transaction.config["id"], transaction.lane)
        return step

    return locking


def _decide(transaction: PlayerTransaction, game: Game, rule: Rule) -> Answer:
    def guarded(game: Game, before: Player, occasion: Occasion) -> tuple[Player, Turn]:
        with _guarded(transaction, game["page"]):
            player, turn = rule(game, before, occasion)
            _stored([player.get("rounds"), turn.get("view"), turn.get("score")])
            return player, {**turn, "shown": _stored(turn["shown"])}

    is_ranked = game["page"] in transaction.config.get("leaderboards", {})
    answer = (_ranked if is_ranked else PlayerTransaction.decide)(transaction, guarded, game)
    events.played(transaction, game["page"], answer)
    return answer


def _ranked(transaction: PlayerTransaction, rule: Rule, game: Game) -> Answer:
    """Enters the score of a round that ends. Its last step's `signs` are for staff, and in no answer."""
    signs: list[str] = []

    def noting(take_step: Callable[..., Step], *arguments: Any) -> Step:
        step = take_step(*arguments)
        signs[:] = step.get("signs", [])
        return step

    rules, page = vars(game["rules"]), game["page"]
    rules |= {name: partial(noting, rules[name]) for name in rules.keys() & {"start", "act"}}
    kept = transaction.state.get("rounds", {}).get(page)
    answer = transaction.decide(rule, game)
    if answer.get("over"):
        took = int(transaction.service.clock() * 1000) - kept["began"] if kept else 0
        entries.enter(transaction, page, answer["score"], max(0, took), signs)
    return answer


@contextmanager
def _guarded(transaction: PlayerTransaction, page: str) -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError:
        raise
    except (Exception, SystemExit) as error:
        if isinstance(error, Refusal) and error.reason == "not_open":
            # Worked out afresh, since a game's rules could have raised it.
            transaction.needs_open(page)
        if isinstance(error, Refusal) and error.reason in REFUSALS:
            # Without its details, which could tell of the state.
            raise Refusal(error.reason) from None
        config = transaction.config
        cause = type_faults.described(error) or f"{type(error).__name__}: {error}"
        log.error(
            'The rules of the type "%s" failed on the page "%s" of "%s". %s',
            *(config["page_types"][page], page, config["id"], " ".join(cause[:LONGEST_CAUSE].split())),
            # Its place, since the error's words may differ for each player.
            extra={"cause": "rules_failed", "subject": (config["id"], page, cause.partition(": ")[0])},
        )
        raise Refusal("rules_failed") from None


def _stored(value: Any) -> Any:
    value = plain(value)
    if not _is_storable(value, 200):
        raise ValueError("Data that holds a NUL, half a character or 200 levels can't be stored.")
    return value


def _is_storable(value: Any, levels: int) -> bool:
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return levels > 0 and all(_is_storable(each, levels - 1) for each in parts)
    return not (isinstance(value, str) and UNSTORABLE.search(value))


def _compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
