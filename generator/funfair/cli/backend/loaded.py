"""For commands whose output is worthless if it comes from the wrong database."""

from typing import TYPE_CHECKING

import click

from funfair.rules.turns import Refusal

if TYPE_CHECKING:
    from funfair.backend.edition import Edition
    from funfair.backend.service import Service


def loaded_edition(service: "Service", campaign: str) -> "Edition":
    try:
        return service.database.run(lambda connection: service.edition(connection, campaign), writes=False)
    except Refusal:
        raise click.ClickException(
            f'"{campaign}" is not in {service.database}. Check --database, or run "funfair backend load".'
        ) from None
