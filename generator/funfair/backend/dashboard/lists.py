"""Winners and leads as rows of text, headings first. Testers are left out."""

from typing import Any

from sqlalchemy import Connection, Row, select

from funfair.backend import tables
from funfair.backend.config import CampaignConfig
from funfair.backend.dashboard.rendering import local
from funfair.backend.dashboard.sheets import Rows

Field = tuple[str, str]  # the ids of a form's page and of one of its fields
Column = tuple[str, str]  # a field's id and its label

PLAYER = ["Player", "Signed in as", "Channel"]
_FORM = (
    tables.leads.c.page.label("form"),
    tables.leads.c.at.label("sent"),
    *tables.leads.c["fields", "consents"],
)


def labels(config: CampaignConfig) -> dict[Field, str]:
    return {
        (page, field["id"]): field["label"]
        for page, form in config["forms"].items()
        for field in form["fields"]
    }


def winners(connection: Connection, config: CampaignConfig) -> Rows:
    wins, forms, players = tables.wins, tables.leads, tables.players
    zone, columns = config["timezone"], FormColumns(connection, config, claims_only=True)
    before = ["Win", f"Won ({zone})", "Prize id", "Prize", "Code", "Page", "Redeemed", *PLAYER, "Claimed"]
    after = ["Won anonymously as", "Over the limit per player", "Redeemed by"]
    yield [*before, *columns.headings(before + after), *after]
    for row in connection.execute(
        select(wins, players.c.subject, players.c.channel, *_FORM)
        .select_from(wins)
        .where(wins.c.campaign == config["id"], ~wins.c.test)
        .join(players, players.c.id == wins.c.player)
        .outerjoin(forms, (forms.c.player == wins.c.player) & (forms.c.win == wins.c.id))
        .order_by(wins.c.at, wins.c.number)
    ):
        win = [row.id, _time(row.at, zone), row.prize, row.name, row.code or "", row.page]
        claim = [_time(row.sent, zone), *columns.cells(row)]
        origin = [row.won_as or "", "yes" if row.over_limit else ""]
        yield [*win, _time(row.redeemed_at, zone), *_player(row), *claim, *origin, row.redeemer or ""]


def leads(connection: Connection, config: CampaignConfig) -> Rows:
    forms, players, wins = tables.leads, tables.players, tables.wins
    zone, columns = config["timezone"], FormColumns(connection, config, claims_only=False)
    before, after = [f"Sent ({zone})", "Form"], [*PLAYER, "Win", "Prize"]
    yield [*before, *columns.headings(before + after), *after]
    for row in connection.execute(
        select(*_FORM, forms.c.player, forms.c.win, players.c.subject, players.c.channel, wins.c.name)
        .select_from(forms)
        .where(forms.c.campaign == config["id"], ~forms.c.test)
        .join(players, players.c.id == forms.c.player)
        .outerjoin(wins, wins.c.id == forms.c.win)
        .order_by(forms.c.id)
    ):
        if row.fields or row.consents:
            yield [
                _time(row.sent, zone),
                row.form,
                *columns.cells(row),
                *_player(row),
                row.win or "",
                row.name or "",
            ]


class FormColumns:
    """A column for every field that was ever sent, in a form or not.

    Forms share a column where a field has the same id and the same label in each.
    """

    def __init__(self, connection: Connection, config: CampaignConfig, *, claims_only: bool) -> None:
        self.zone = config["timezone"]
        self.labels = labels(config)
        forms = tables.leads
        query = select(forms.c.page, forms.c.fields, forms.c.consents).filter_by(
            campaign=config["id"], test=False
        )
        self.fields: dict[Column, None] = {}
        self.consents: dict[Column, None] = {}
        for page, fields, consents in connection.execute(
            (query.where(forms.c.win.is_not(None)) if claims_only else query).order_by(forms.c.id)
        ):
            for columns, names in ((self.fields, fields), (self.consents, consents)):
                columns.update(dict.fromkeys(self._by_column(page, names)))

    def headings(self, beside: list[str]) -> list[str]:
        """A label that two columns would share gets the field's id after it."""

        def told_apart(columns: dict[Column, None], others: list[str]) -> list[str]:
            taken = [*others, *(label for _, label in columns)]
            return [label if taken.count(label) == 1 else f"{label} ({name})" for name, label in columns]

        parts = ("agreed", "words", "time")
        consents = [f"{label}: {part}" for label in told_apart(self.consents, []) for part in parts]
        return [*told_apart(self.fields, [*beside, *consents]), *consents]

    def cells(self, row: Row[*tuple[Any, ...]]) -> list[str]:
        fields, consents = self._by_column(row.form, row.fields), self._by_column(row.form, row.consents)
        cells = [fields.get(column, "") for column in self.fields]
        for column in self.consents:
            if consent := consents.get(column):
                cells += ["yes" if consent["given"] else "no", consent["text"], _time(row.sent, self.zone)]
            else:
                cells += ["", "", ""]
        return cells

    def _by_column(self, page: str, values: dict[str, Any] | None) -> dict[Column, Any]:
        return {(name, self.labels.get((page, name), name)): value for name, value in (values or {}).items()}


def _player(row: Row[*tuple[Any, ...]]) -> list[str]:
    return [row.player, row.subject or "", row.channel]


def _time(second: int | None, zone: str) -> str:
    return "" if second is None else local(second, zone).isoformat(" ")
