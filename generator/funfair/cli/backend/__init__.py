import click

from funfair.cli.backend.audit_log import audit_log
from funfair.cli.backend.codes import codes
from funfair.cli.backend.export import export
from funfair.cli.backend.keys import keys
from funfair.cli.backend.leaderboard import leaderboard
from funfair.cli.backend.load import load
from funfair.cli.backend.mail import test_mail
from funfair.cli.backend.password import password
from funfair.cli.backend.raffle import raffle
from funfair.cli.backend.resend import resend
from funfair.cli.backend.run import run
from funfair.cli.backend.set_aside import set_aside
from funfair.cli.backend.staff import staff
from funfair.cli.backend.trial import test_link
from funfair.cli.backend.withdraw import withdraw


@click.group(
    commands=[
        run,
        load,
        resend,
        export,
        codes,
        set_aside,
        raffle,
        leaderboard,
        keys,
        password,
        staff,
        audit_log,
        test_link,
        test_mail,
        withdraw,
    ]
)
def backend() -> None:
    """Run the service that decides turns, guards stock and collects leads."""
