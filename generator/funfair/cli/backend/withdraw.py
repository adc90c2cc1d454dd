from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.cli.backend import shared

if TYPE_CHECKING:
    from funfair.backend.config import CampaignConfig
    from funfair.backend.service import Service


@click.command()
@click.argument("campaign", type=terminal.PATH)
@shared.database
@shared.single_option(
    "--player", metavar="ID", help="The token of the player with this id. A token will do too."
)
@shared.single_option("--subject", metavar="SUB", help="The token of the member whose JWTs have this sub.")
@shared.single_option("--test-link", metavar="LINK", help="This test link, and the testers who came by it.")
@click.option("--all-test-links", is_flag=True, help="Every test link made so far, and every tester.")
def withdraw(
    campaign: Path,
    database: str,
    player: str | None,
    subject: str | None,
    test_link: str | None,
    all_test_links: bool,
) -> None:
    """Stop a player's token or a test link from working, on every device."""
    if sum(map(bool, (player, subject, test_link, all_test_links))) != 1:
        raise click.UsageError("Give one of --player, --subject, --test-link and --all-test-links.")
    (found,) = shared.checked([campaign])
    with shared.opened(database) as service:
        config = shared.loaded_config(service, found.id)
        if player or subject:
            click.echo(_token(service, found.id, player, subject))
        else:
            click.echo(_test_links(service, config, test_link))
            shared.record(service, found.id, "withdrew a test link", "" if test_link else "all of them")


def _token(service: "Service", campaign: str, player: str | None, subject: str | None) -> str:
    from funfair.backend import identity, players, withdrawal

    found = None
    if player and identity.SUBJECT.fullmatch(player):
        found = service.database.read(withdrawal.owner, campaign, player.strip().partition(".")[0])
    elif subject and identity.SUBJECT.fullmatch(subject):
        found = service.database.read(players.named, campaign, subject)
    if found is None:
        raise click.ClickException(
            f'"{campaign}" has no player with that {"id" if player else "subject"}. '
            "Exports and webhooks have both, and the dashboard's People page can search for more."
        )
    is_member = service.database.write(withdrawal.withdraw_token, found)
    shared.record(service, campaign, "withdrew a token", f"player {found}")
    if is_member:
        return f"Withdrew the token of {found}. They get a new one when they sign in again."
    return f"Withdrew the token of {found}, who never signed in. Their wins can still be redeemed."


def _test_links(service: "Service", config: "CampaignConfig", link: str | None) -> str:
    from funfair.backend import testers

    campaign = config["id"]
    if link is None:
        ended = service.database.run(lambda each: testers.withdraw_all(service, each, campaign))
        return f"Withdrew every test link. Testers ended: {ended:,}."
    until = testers.end_of(service, config, link.strip().rpartition("test=")[2].partition("&")[0])
    if until is None:
        raise click.ClickException(
            f'That is not a test link of "{campaign}", or --all-test-links has withdrawn it already. '
            'Give it whole, as "funfair backend test-link" printed it.'
        )
    ended = service.database.run(lambda each: testers.withdraw_link(service, each, campaign, until))
    return f"Withdrew the test link. Testers ended: {ended:,}."
