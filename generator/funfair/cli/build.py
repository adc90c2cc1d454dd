from collections.abc import Sequence
from pathlib import Path

import click

from funfair.cli import terminal

OUT = Path("dist")


@click.command()
@click.argument("campaigns", metavar="CAMPAIGN...", type=terminal.PATH, nargs=-1, required=True)
@click.option("-o", "--out", type=terminal.PATH, default=OUT, help="Where to write. `dist` if left out.")
@terminal.strict
@click.option("--no-cache", is_flag=True, help="Make everything again, and keep nothing for next time.")
def build(campaigns: tuple[Path, ...], out: Path, strict: bool, no_cache: bool) -> None:
    """Write each campaign to OUT/<id>/, ready for a CDN."""
    build_all(campaigns, out, strict=strict, cached=not no_cache)


def build_all(paths: Sequence[Path], out: Path, *, strict: bool, cached: bool) -> dict[str, dict[str, bytes]]:
    """Nothing is written unless every campaign passes its check. Gives the files of each, by id."""
    from funfair.build import pipeline
    from funfair.build.cache import Cache
    from funfair.build.site import Site
    from funfair.build.write import write_site
    from funfair.campaign.load import load
    from funfair.campaign.pictures import remembered_by

    cache = Cache.default() if cached else Cache(None)
    sites: dict[str, Site] = {}
    failed = False
    for path in paths:
        with remembered_by(cache.fetch):
            loaded = load(path)
        if loaded.problems and len(paths) > 1:
            click.echo(f"In {path}:", err=True)
        terminal.report(loaded.problems)
        if loaded.campaign is None or terminal.fails(loaded.problems, strict):
            failed = True
            continue
        # Windows and macOS would put ids that differ only in case into one folder.
        site = sites.setdefault(loaded.campaign.id.casefold(), Site(loaded.campaign, loaded.folder, cache))
        if site.folder != loaded.folder:
            both = f'{site.folder} and {loaded.folder} both have the id "{site.campaign.id}"'
            raise click.ClickException(f"{both}. Give one of them another `id:` in its campaign.yaml.")
    if failed:
        raise SystemExit(1)

    built = {}
    for site in sites.values():
        campaign = site.campaign
        with terminal.plain_errors(), terminal.progress() as site.progress:
            files = built[campaign.id] = pipeline.build(site)
            write_site(files, out / campaign.id)
        click.echo(
            f"Built {out / campaign.id}: {len(files)} files, {sum(map(len, files.values())) // 1000:,} kB."
        )
        if any(prize.code or prize.link for prize in campaign.prizes.values()):
            click.echo("  Anyone can read the prizes' codes and links in this folder, without winning them.")
    return built
