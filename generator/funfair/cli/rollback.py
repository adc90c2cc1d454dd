import click

from funfair.cli import shipping


@click.command()
@shipping.target
@click.option("--to", "number", type=int, metavar="N", help="A number from `funfair releases`.")
@shipping.endpoint
@shipping.dry_run
@shipping.url
def rollback(
    target: str, number: int | None, endpoint_url: str | None, dry_run: bool, url: str | None
) -> None:
    """Return to the release before."""
    with shipping.job(target, endpoint_url, dry_run) as job:
        plan = job.rollback(number)
    if dry_run:
        shipping.show_steps(plan)
    verb = "would be" if dry_run else "is"
    click.echo(f"Release {plan.release.number} {verb} live in {job.target.address}.")
    click.echo("A rollback leaves the backend alone: its rules, stock and wins stay as they are.")
    if plan.changes_rules:
        click.echo(
            "This release's games have other rules. The backend refuses their plays until it has the same: "
            "run `funfair backend load` on that version of the campaign."
        )
    shipping.show_purges(plan, url, dry_run)
