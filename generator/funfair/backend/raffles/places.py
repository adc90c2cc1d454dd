"""Gives a drawn raffle's prizes, and passes them down its reserves. The caller has locked its row."""

from typing import Any

from sqlalchemy import Connection, delete, select, update

from funfair.backend import stock
from funfair.backend.codes import codes_left
from funfair.backend.config import CampaignConfig
from funfair.backend.mail import vouchers
from funfair.backend.raffles import records
from funfair.backend.raffles.records import Record
from funfair.backend.service import Service
from funfair.backend.tables import players, raffle_places, wins
from funfair.backend.transaction import PlayerTransaction, open_player
from funfair.errors import JobError
from funfair.rules.prizes import has_expired, is_in_wallet, new_win

PAGE = "raffle:"


class Places:
    def __init__(self, service: Service, connection: Connection, record: Record) -> None:
        self._service, self._connection, self._record = service, connection, record
        self._config = service.config(connection, record.campaign)
        self._prize: str = record.terms["prize"]
        self._rows = records.places(connection, record)
        reserves = self._rows[record.terms["winners"] :]
        self._waiting = [row for row in reserves if not (row.win or row.why)]
        self._passes = sum(bool(row.why) for row in self._rows)
        self._have_won = {self._owner(row.player) for row in self._rows if row.win}

    def give_to_winners(self) -> None:
        self._check_prize("draw again with the same seed")
        for row in self._rows[: self._record.terms["winners"]]:
            if found := self._first_who_can_win(row):
                place, winner = found
                self._give(place, winner, self._take(winner))

    def pass_on(self, entry: str, note: str) -> str:
        row = next((row for row in self._rows if row.entry == entry), None)
        if row is None or not (row.win or row.why):
            raise JobError(f"{entry} is not an entry that holds a prize of this raffle.")
        if row.why:
            raise JobError(f"The prize of {entry} was passed on already.")
        self._check_prize("try again")
        self._take_back(row)
        reserve = self._pass(row, "erased" if self._is_erased(row) else "unclaimed", note)
        if not (found := reserve and self._first_who_can_win(reserve)):
            raise JobError(f"No reserve is left who can take the prize, so {entry} keeps it.")
        place, winner = found
        self._give(place, winner, self._fresh_code(), replaces=row.win)
        return str(place.entry)

    def _check_prize(self, then: str) -> None:
        prize = self._config["prizes"].get(self._prize)
        if prize is None or is_in_wallet(prize):
            raise JobError(f'The campaign no longer has the prize "{self._prize}". Put it back, and {then}.')
        if has_expired(prize, self._service.now()):
            raise JobError(f'"{self._prize}" has expired. Load a later "expires" for it, and {then}.')

    def _first_who_can_win(self, row: Record | None) -> tuple[Record, PlayerTransaction] | None:
        while row is not None:
            # With their lock, an erasure is either seen here or comes after the win.
            winner = self._open(row.player)
            if self._is_erased(row):
                row = self._pass(row, "erased")
            elif winner.player in self._have_won:
                # Two anonymous entrants have signed in as one member since the close.
                row = self._pass(row, "duplicate")
            else:
                return row, winner
        return None

    def _pass(self, row: Record, why: str, note: str = "") -> Record | None:
        reserve = self._waiting.pop(0) if self._waiting else None
        self._passes += 1
        about = {"why": why, "note": note or None, "passed_to": reserve.entry if reserve else None}
        self._note(row, pass_number=self._passes, passed_at=self._service.now(), **about)
        return reserve

    def _take(self, winner: PlayerTransaction) -> str | None:
        """Winners are drawn all at once, so limits by the day don't apply."""
        limits = self._config["limits"][self._prize].copy()
        limits["per_day"], limits["even_release"] = None, False
        config: CampaignConfig = {**self._config, "limits": {self._prize: limits}}
        taken, code = stock.take(self._connection, config, self._prize, winner.now, winner.lane)
        if not taken:
            raise JobError(
                f'Too few of "{self._prize}" are left for the winners, so nothing was drawn. '
                "Add stock or codes, and draw again with the same seed."
            )
        return code

    def _fresh_code(self) -> str | None:
        """The stock has the prize counted already, but the first winner may have seen its code."""
        if not self._config["limits"][self._prize]["has_codes"]:
            return None
        if (code := stock.take_code(self._connection, self._record.campaign, self._prize)) is None:
            raise JobError(
                f'The reserve needs a new code, and "{self._prize}" has none. Add one, and try again.'
            )
        codes_left.forget_totals(self._connection, self._record.campaign)
        return code

    def _give(self, row: Record, winner: PlayerTransaction, code: str | None, **about: Any) -> None:
        prize, raffle = self._config["prizes"][self._prize], self._record.raffle
        win = new_win(self._prize, prize, PAGE + raffle, winner.now, self._service.below)
        win["code"] = code or win["code"]
        winner.keep(win, entry=row.entry, **about)
        winner.save()
        self._have_won.add(winner.player)
        self._note(row, win=win["id"])

    def _take_back(self, row: Record) -> None:
        connection, holder = self._connection, None
        # Signing in moves a win, until its holder is locked.
        while (player := connection.scalar(select(wins.c.player).filter_by(id=row.win))) != (
            holder and holder.player
        ):
            holder = open_player(self._service, connection, str(player), lock=True, calling=False)
        assert holder
        unused = delete(wins).filter_by(id=row.win, redeemed_at=None).returning(wins.c.number)
        if row.win in holder.state["claims"] or (number := connection.scalar(unused)) is None:
            raise JobError(f"{row.entry} has claimed or redeemed the prize, so it can't be passed on.")
        vouchers.take_back(connection, row.campaign, row.win)
        later = update(wins).filter_by(player=holder.player).where(wins.c.number > number)
        connection.execute(later.values(number=wins.c.number - 1))
        holder.state["won"][self._prize] -= 1
        holder.save()

    def _open(self, player: str) -> PlayerTransaction:
        """The member that they have signed in as since, if any. Signing in waits for the first lock."""
        entrant = open_player(self._service, self._connection, player, lock=True, calling=False)
        if (owner := self._owner(player)) == player:
            return entrant
        return open_player(self._service, self._connection, owner, lock=True, calling=False)

    def _owner(self, player: str) -> str:
        return self._connection.scalar(select(players.c.member).filter_by(id=player)) or player

    def _is_erased(self, row: Record) -> bool:
        erased_at = self._connection.scalar(select(players.c.erased_at).filter_by(id=row.player))
        return erased_at is not None and erased_at >= self._record.closed_at

    def _note(self, row: Record, **values: Any) -> None:
        this = update(raffle_places).filter_by(campaign=row.campaign, raffle=row.raffle, place=row.place)
        self._connection.execute(this.values(**values))
