"""The top and one's own rank among a million scores, against a thousand."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from statistics import median
from unittest.mock import patch

from funfair.backend import players
from funfair.backend.leaderboards import entries, ranking
from funfair.backend.routes import Call
from funfair.backend.routes.leaderboards import leaderboard
from funfair.backend.transaction import open_player
from tests.benchmarks.serving import servers
from tests.benchmarks.slow_phone import row
from tests.support.backend import Backend
from tests.support.boards import FILES, fair

FEW, ASKERS, REPEATS, FINISHES = 1000, 100, 5, 400
# A board for each, by its page: how many different scores it has.
VALUES = {"game": 5, "other": 1_000_003}
FIRST_ID = 10**17
PLAYERS = """WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
INSERT INTO players (id, campaign, channel, created_at, state)
SELECT '' || ({first} + n), 'fair', '', n, '{state}' FROM numbers"""
SCORES = """INSERT INTO scores (board, player, score, at, took, removed)
SELECT {board}, id, created_at * 7919 % {values}, 0, 0, false FROM players WHERE created_at > 1"""
AHEAD = """SELECT count(*) FROM scores AS other, scores AS own
WHERE own.player = '{player}' AND own.board = {board} AND other.board = {board}
AND (other.score > own.score OR (other.score = own.score AND other.id < own.id))"""


def run(folder, postgres, trial):
    most = 20_000 if trial else 1_000_000
    for kind in servers.DATABASES:
        with (
            patch.dict(os.environ, FUNFAIR_OWN_TYPES="1"),
            closing(Boards(servers.new_database(kind, postgres, folder), folder / "fair", FEW)) as few,
            closing(Boards(servers.new_database(kind, postgres, folder), folder / "fair", most)) as many,
        ):
            for page, values in VALUES.items():
                print(f"{kind}, scores of {values:,} values")
                compare(few, many, page)


def compare(few, many, page):
    """The route is called without HTTP, whose fixed cost would flatter the ratios."""
    finishes = [each.finish_many(page) for each in (few, many)]
    askers = [each.askers(page) for each in (few, many)]
    taken = [
        [(few.ask(page, one)[0], many.ask(page, other)[0]) for _ in range(REPEATS)]
        for one, other in zip(*askers, strict=True)
    ]
    small, large = ([median(pair[side] for pair in each) for each in taken] for side in (0, 1))
    many.check(page, askers[1][:: ASKERS // 3])
    row(f"  the top and one's own rank among {few.count:,}", 1e6 * median(small), " µs")
    row(f"  among {many.count:,}", 1e6 * median(large), " µs")
    row("    the median player", median(large) / median(small), "x", at_most=3)
    row(f"    the slowest of {ASKERS} players", max(large) / max(small), "x", at_most=3)
    row(f"  entering a best among {many.count:,}, 8 at once", FINISHES / finishes[1], "/s")
    row(f"    time against {few.count:,}", finishes[1] / finishes[0], "x")


class Boards:
    """Filled in bulk, and then played on. No vacuum comes to PostgreSQL's aid but its own."""

    def __init__(self, url, folder, count):
        self.url, self.count, self.backend = url, count, Backend(url, folder)
        second = "{id: other, type: boast, leaderboard: day}"
        self.backend.load(fair().replace("}]\n", f"}}, {second}]\n"), FILES)
        database, self.boards = self.backend.database, {}
        servers.sql(url, PLAYERS.format(count=count, first=FIRST_ID, state=json.dumps(players.new_state())))
        for page, values in VALUES.items():
            database.write(self._enter, page, str(FIRST_ID + 1), 0)
            board = self.boards[page] = database.read(entries.find, "fair", page, "2030-11-05").board
            servers.sql(url, SCORES.format(board=board, values=values))
            database.write(ranking.fold, board)
            database.write(ranking.note, board, ranking.FIRST, count - 1)
        servers.sql(url, "ANALYZE")
        for board in self.boards.values():
            database.write(ranking.fold, board)

    def _enter(self, connection, page, player, score):
        entries.enter(open_player(self.backend.service, connection, player, lock=True), page, score, 0, [])

    def finish_many(self, page):
        """Each is a new best. Gives the seconds taken."""
        chosen = Random(1).sample(range(1, self.count + 1), FINISHES)
        plays = [(str(FIRST_ID + number), number * 7919 % VALUES[page] + 1) for number in chosen]
        database, failures, began = self.backend.database, [], time.perf_counter()
        database.on_error = failures.append
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda play: database.write(self._enter, page, *play), plays))
        assert not failures
        return time.perf_counter() - began

    def askers(self, page):
        """At random, and the very last."""
        last = f"SELECT player FROM scores WHERE board = {self.boards[page]} AND removed = false"
        chosen = [str(FIRST_ID + number) for number in Random(2).sample(range(1, self.count + 1), ASKERS - 1)]
        return [*chosen, servers.sql(self.url, last + " ORDER BY position DESC LIMIT 1")[0][0]]

    def ask(self, page, player):
        """The seconds taken, and the answer."""
        headers = {"authorization": "Bearer " + players.token_for(self.backend.service, "fair", player)}
        call, began = Call(self.backend.service, "fair", page, headers, {}, b""), time.perf_counter()
        answer = leaderboard(call)
        return time.perf_counter() - began, answer

    def check(self, page, askers):
        for player in askers:
            ((ahead,),) = servers.sql(self.url, AHEAD.format(player=player, board=self.boards[page]))
            answer = self.ask(page, player)[1]
            assert (answer["you"]["rank"], answer["players"], len(answer["top"])) == (
                ahead + 1,
                self.count,
                20,
            )

    def close(self):
        self.backend.database.engine.dispose()
