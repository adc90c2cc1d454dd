import asyncio
import secrets
import time
from pathlib import Path
from typing import Any

import click

from funfair.cli import terminal
from funfair.cli.backend import shared


@click.command("test-mail")
@click.argument("campaign", type=terminal.PATH)
@click.argument("address")
@click.option("--prize", metavar="ID", help="Whose voucher to send. The first prize if left out.")
@shared.database
def test_mail(campaign: Path, address: str, prize: str | None, database: str) -> None:
    """Mail ADDRESS a sample voucher, through the server in $FUNFAIR_SMTP. Nothing is won or stored."""
    from funfair.campaign import barcodes, terms
    from funfair.reading.problems import printable, quoted, suggest
    from funfair.rules.prizes import new_win

    (model,) = shared.checked([campaign])
    from funfair.backend.config import campaign_config
    from funfair.backend.mail import message, smtp

    config, now = campaign_config(model), int(time.time())
    if "mail" not in config:
        raise click.ClickException(f'"{model.id}" sends no mail. Add "mail: {{from: ...}}" under "backend".')
    if (server := smtp.server()) is None:
        raise click.ClickException(f"${smtp.VARIABLE} is not set. Write it like {smtp.FORM}.")
    vouchers = list(config["mail"]["prizes"])
    if prize is not None and prize not in vouchers:
        raise click.ClickException(f"No voucher of {quoted(prize)} is mailed. {suggest(prize, vouchers)}")

    event: dict[str, Any] = {"id": secrets.token_hex(16), "at": now, "to": address, "test": True}
    if name := prize or next(iter(vouchers), None):
        win, chosen = new_win(name, terms.prizes(model)[name], "", now, secrets.randbelow), model.prizes[name]
        win["code"] = (
            barcodes.example(chosen.barcode, "TEST", 123456) if chosen.code or chosen.codes else None
        )
        event |= {"type": "voucher", "win": win, "claimed": False}
    else:
        event |= {"type": "code", "code": "123456", "expires": now + 600}
    try:
        mail = message.envelope(config, event)
    except message.BadAddress as error:
        raise click.ClickException(f"{quoted(address)} is not an e-mail address. {error}") from None
    where = f"{server.host}, port {server.port}"
    try:
        asyncio.run(smtp.send(server, mail))
    except Exception as error:
        cause = printable(f"{smtp.fault_of(error, mail).words}. {error}".strip())
        raise click.ClickException(f"The mail server at {where} did not take it: {cause}") from None
    click.echo(f"The mail server at {where} took a test mail for {mail.to}.")
    if name and model.url:
        click.echo("Its private link leads to no prize, as nothing was won.")
