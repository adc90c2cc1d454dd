"""What must be true after a storm."""

from collections import Counter, defaultdict
from itertools import pairwise

from tests.stress.storm import CHANCES


def audit(record):
    """Gives each claim, and whether it holds."""
    tables, limits = record.tables, record.limits
    wins, stored = tables["wins"], {(row["player"], row["key"]): row["answer"] for row in tables["answers"]}
    played = {play: answers[0][1] for play, answers in record.heard.items() if answers[0][0] == 200}
    refused = [answers[0][1]["error"] for answers in record.heard.values() if answers[0][0] != 200]
    repeats = [answers for answers in record.heard.values() if len(answers) > 1]
    won = Counter(win["prize"] for win in wins)
    daily = Counter(win["day"] for win in wins if win["prize"] == "daily")
    codes = [win["code"] for win in wins if win["prize"] == "voucher"]
    once = Counter((win["player"], win["prize"]) for win in wins if win["prize"] in ("phone", "sticker"))
    answered = [(player, *_win(answer["win"])) for (player, _), answer in played.items() if answer["win"]]
    events = [*record.delivered, *(row["event"] for row in tables["outbox"] if row["due"])]
    stocked = ("phone", "mug", "voucher")
    turns = defaultdict(list)
    for (player, _), answer in stored.items():
        turns[player].append(answer)
    return {
        "the killed worker broke requests": record.retried["worker", 0] > 0,
        "PostgreSQL crashed, failed requests and recovered": record.retried["database", 503] > 0
        and record.recovered,
        "stock, codes and the daily cap ran out": all(won[prize] >= limits[prize] for prize in limits),
        "every play was made, and each one too many refused": len(played) == record.plays
        and refused == ["no_chances"] * (record.plays // CHANCES),
        "no prize is over its stock": all(won[prize] <= limits[prize] for prize in stocked),
        "no prize is over its daily cap": all(count <= limits["daily"] for count in daily.values()),
        "no player is over a prize's limit": set(once.values()) == {1},
        "the stock taken equals the wins": Counter({row["prize"]: row["won"] for row in tables["stock"]})
        == won,
        "no code was given twice, or lost": Counter(codes)
        == Counter(row["code"] for row in tables["codes"] if row["given"]),
        "no chance was spent twice": all(
            _adds_up(row["state"], turns[row["id"]]) for row in tables["players"]
        ),
        "every answer is stored, and no other": played == stored,
        "every answered win is stored, and no other": Counter(answered)
        == Counter((win["player"], *_win(win)) for win in wins),
        "repeats got the same answer": len(repeats) >= record.plays // 10
        and all(first == second for first, second in repeats),
        "each win has one webhook event, delivered or waiting": Counter(
            {event["id"]: event["win"]["id"] for event in events}.values()
        )
        == Counter(win["id"] for win in wins),
    }


def _win(win):
    return win["id"], win["prize"], win["code"]


def _adds_up(state, turns):
    """Each turn took the next chance, and started where the last one ended."""
    turns = sorted(turns, key=lambda turn: -turn["chances"])
    return (
        [turn["chances"] for turn in turns] == list(reversed(range(CHANCES)))
        and all(before["position"] == after["start"] for before, after in pairwise(turns))
        and (state["purse"]["plays"], state["positions"]["board"]) == (CHANCES, turns[-1]["position"])
    )
