from pathlib import Path

import click

from funfair.cli import shipping, terminal


@click.command()
@click.argument("built", type=terminal.PATH)
@shipping.target
@shipping.endpoint
@shipping.dry_run
@shipping.url
@click.option(
    "--compress",
    type=click.Choice(["gzip", "br", "none"]),
    help="How a bucket stores text. `gzip` at first, and then as last time. `br` needs HTTPS.",
)
@click.option("--overwrite", is_flag=True, help="Replace another campaign, or pages that are not Funfair's.")
@click.option("--resend", is_flag=True, help="Upload every file again, to mend those that are damaged.")
def deploy(
    built: Path,
    target: str,
    endpoint_url: str | None,
    dry_run: bool,
    url: str | None,
    compress: str | None,
    overwrite: bool,
    resend: bool,
) -> None:
    """Put a built folder live, in a web root or at s3://bucket/prefix."""
    from funfair.campaign.placeholders import example_host
    from funfair.deploy.contents import Built
    from funfair.deploy.target import OWN

    folder = Built(built)
    for name in folder.strangers()[:5]:
        click.echo(
            f"{built / name} is not from the build, so it stays behind. See `verification:`.", err=True
        )
    if host := example_host(folder.contents.about.get("url") or ""):
        click.echo(
            f"Shared links and QR codes lead to {host}, which is only an example. "
            "Set `url` in campaign.yaml, and build again.",
            err=True,
        )
    with shipping.job(target, endpoint_url, dry_run) as job:
        plan = job.deploy(folder, compress, overwrite, resend)

    where = f"Release {plan.release.number} {'would be' if dry_run else 'is'} live in {job.target.address}"
    files = f"{len(plan.uploads):,} of {len(plan.contents.hashes):,} files"
    pruned = sum(not name.startswith(OWN) for name in plan.removals)
    if plan.is_empty:
        click.echo(f"Release {plan.release.number} is live in {job.target.address} already. Nothing to do.")
    elif dry_run:
        shipping.show_steps(plan)
        click.echo(f"{where}: {files} to upload, {pruned:,} to prune. Nothing was changed.")
    else:
        click.echo(f"{where}: {files} uploaded ({job.sent / 1000:,.0f} kB), {pruned:,} pruned.")
        if plan.pages and not plan.uploads:
            click.echo(f"Pages put in place from their saved copies: {len(plan.pages):,}.")
    if plan.changes_rules:
        click.echo(
            "The games' rules changed. The backend refuses their plays until it has the same: "
            "run `funfair backend load` on this campaign."
        )
    shipping.show_purges(plan, url, dry_run)
