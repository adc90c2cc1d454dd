"""What must be true after a storm."""

from collections import Counter, defaultdict
from itertools import pairwise

from tests.stress.record import CHANCES

STOCKED, CAPPED = ("phone", "mug", "voucher", "ticket"), ("daily", "card")
WITH_CODES = ("voucher", "ticket", "card")


def audit(record):
    """Gives each claim, and whether it holds."""
    tables, retried, limits, plays = record.tables, record.retried, record.size.limits, record.size.plays
    wins, stored = tables["wins"], {(row["player"], row["key"]): row["answer"] for row in tables["answers"]}
    played = {play: answers[0][1] for play, answers in record.heard.items() if answers[0][0] == 200}
    refused = [answers[0][1]["error"] for answers in record.heard.values() if answers[0][0] != 200]
    repeats = [answers for answers in record.heard.values() if len(answers) > 1]
    won = Counter(win["prize"] for win in wins)
    taken = sum((Counter({lane["prize"]: lane["won"]}) for lane in tables["stock"]), Counter())
    codes = [(win["prize"], win["code"]) for win in wins if win["prize"] in WITH_CODES]
    once = Counter((win["player"], win["prize"]) for win in wins if win["prize"] in ("phone", "sticker"))
    answered = [(player, *_win(answer["win"])) for (player, _), answer in played.items() if answer["win"]]
    events = [*record.delivered, *(row["event"] for row in tables["outbox"] if row["due"])]
    turns = defaultdict(list)
    for (player, _), answer in stored.items():
        turns[player].append(answer)
    return {
        "the killed worker broke requests": retried["worker", "a broken connection"] > 0,
        "PostgreSQL crashed, failed requests and recovered": retried["database", "unavailable"] > 0
        and record.recovered,
        "the rush was past capacity, and was refused as busy": retried["rush", "busy"] > 0,
        "the backend was stopped under load, and exited cleanly": retried["restart", "a broken connection"]
        > 0
        and record.exit_status == 0,
        "until it exited, it answered every play that it carried out": not record.unanswered,
        "every play was made, and each one too many refused": len(played) == plays
        and refused == ["no_chances"] * (plays // CHANCES),
        "stock, codes and daily caps ran out, to the last unit": all(
            won[prize] >= limits[prize] for prize in limits
        ),
        "no prize is over its stock": all(won[prize] <= limits[prize] for prize in STOCKED),
        "no prize is over its daily cap": all(won[prize] <= limits[prize] for prize in CAPPED),
        "no prize was said to have run out while some was left": not _won_after_running_out(
            played, record.times
        ),
        "no player is over a prize's limit": set(once.values()) == {1},
        "the stock taken equals the wins": taken == won,
        "no code was given twice, or lost": Counter(codes)
        == Counter((row["prize"], row["code"]) for row in tables["codes"] if row["given"]),
        "no chance was spent twice": all(
            _adds_up(row["state"], turns[row["id"]]) for row in tables["players"]
        ),
        "every answer is stored, and no other": played == stored,
        "every answered win is stored, and no other": Counter(answered)
        == Counter((win["player"], *_win(win)) for win in wins),
        "repeats got the same answer": len(repeats) >= plays // 10
        and all(first == second for first, second in repeats),
        "each win has one webhook event, delivered or waiting": Counter(
            {event["id"]: event["win"]["id"] for event in events}.values()
        )
        == Counter(win["id"] for win in wins),
    }


def _win(win):
    return win["id"], win["prize"], win["code"]


def _won_after_running_out(played, times):
    """The winning plays that were first sent after somebody had been told that their prize was gone."""
    told = {}
    for play in sorted(played, key=lambda play: times[play][1]):
        for prize in played[play].get("ran_out", []):
            told.setdefault(prize, times[play][1])
    won = {play: answer["win"]["prize"] for play, answer in played.items() if answer["win"]}
    return [play for play, prize in won.items() if prize in told and times[play][0] > told[prize]]


def _adds_up(state, turns):
    """Each turn took the next chance, and started where the last one ended."""
    turns = sorted(turns, key=lambda turn: -turn["chances"])
    return (
        [turn["chances"] for turn in turns] == list(reversed(range(CHANCES)))
        and all(before["position"] == after["start"] for before, after in pairwise(turns))
        and (state["purse"]["plays"], state["positions"]["board"]) == (CHANCES, turns[-1]["position"])
    )
