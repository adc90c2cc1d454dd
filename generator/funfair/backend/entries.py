"""A player enters a code from a pack. Only wrong codes count towards the limits on guessing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from funfair.backend import limits
from funfair.backend.service import Service
from funfair.backend.tables import entry_codes
from funfair.backend.transaction import Answer, PlayerTransaction
from funfair.campaign.settings.backend import WRONG_CODES
from funfair.reading.codes import UNPRINTABLE
from funfair.reading.entry_codes import folded
from funfair.rules import tasks
from funfair.rules.turns import Refusal

SECONDS = 600
WRONG_FOR_A_PLAYER = 10
# Of their address's wrong codes, by each right one. A crowd's typing mistakes then never add up.
FORGIVEN = 3
# It works for testers and in the preview, where one may have no pack.
FOR_TESTERS = "TEST"


class Tally(NamedTuple):
    name: str
    most: int


class WrongCode(Refusal):
    def __init__(self, tallies: list[Tally]) -> None:
        super().__init__("bad_code")
        self.tallies = tallies


@contextmanager
def counting_wrong_codes(service: Service) -> Iterator[None]:
    """Around the request's transaction, which a refusal undoes."""

    def count(connection: Connection, tallies: list[Tally]) -> None:
        for tally in tallies:
            service.limiter.count(connection, tally.name, SECONDS, service.now())

    try:
        yield
    except WrongCode as wrong:
        service.database.write(count, wrong.tallies)
        raise


def enter(transaction: PlayerTransaction, task: tasks.Task, typed: str) -> Answer:
    """Whatever refuses the reward also gives the code back."""
    transaction.needs_open()
    tasks.next_reward(task, transaction.state["rewards"], transaction.day)
    connection, tallies = transaction.connection, _tallies(transaction)
    if waits := [wait for each in tallies if (wait := limits.wait(connection, *each, transaction.now))]:
        message = "Too many wrong codes. This one was not looked at, and is not used up."
        raise Refusal("rate_limited", {"message": message, "retry_after": max(waits)})
    code = folded(typed)
    if code != FOR_TESTERS or not (transaction.is_test or transaction.service.is_preview):
        _use(transaction, task, code, tallies)
    answer = transaction.decide(tasks.complete, task)
    if not (answer["extra"] or task.get("draw") or task.get("points")):
        raise Refusal("already_given", {"message": "They have all the chances that they can use."})
    if not transaction.is_test:
        limits.forgive(connection, _address(transaction), FORGIVEN)
    return answer


def _use(transaction: PlayerTransaction, task: tasks.Task, code: str, tallies: list[Tally]) -> None:
    config, connection = transaction.config, transaction.connection
    this = {"campaign": config["id"], "code": "" if UNPRINTABLE.search(code) else code}
    # Whoever enters it at the same moment waits here, and then finds it used.
    row = connection.execute(select(entry_codes).filter_by(**this).with_for_update()).first()
    if row is None or row.task not in config["tasks"] or config["tasks"][row.task]["type"] != "code":
        raise WrongCode(tallies)
    if row.used_at is not None:
        raise Refusal("code_used", {"yours": row.player == transaction.player})
    if row.task != task["id"]:
        # A QR code doesn't say which task it is for.
        raise Refusal("bad_code", {"message": "This code is for another task.", "task": row.task})
    if not transaction.is_test:
        used = {"used_at": transaction.now, "player": transaction.player}
        connection.execute(update(entry_codes).filter_by(**this).values(used))


def _tallies(transaction: PlayerTransaction) -> list[Tally]:
    """One who has had a code accepted is not shut out by a guesser at their address."""
    config, given = transaction.config, transaction.state["rewards"]
    found = [Tally(f"codes {transaction.player}", WRONG_FOR_A_PLAYER)]
    has_bought = any(
        tasks.times_done(task, given) for task in config["tasks"].values() if task["type"] == "code"
    )
    most = config["gate"].get("wrong_codes", WRONG_CODES)
    if most and (transaction.is_test or not has_bought):
        found.append(Tally(_address(transaction), most))
    return found


def _address(transaction: PlayerTransaction) -> str:
    return transaction.service.limiter.name(f"codes {transaction.config['id']}")
