from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from funfair.cli import terminal
from funfair.saving import save

if TYPE_CHECKING:
    from funfair.build.hosts import Packed
    from funfair.build.site import Site
    from funfair.build.weights import Weight

OUT = Path("dist")
HOSTS = ("netlify", "cloudflare", "github", "nginx", "zip")
MAX_ROWS = 8


@click.command()
@click.argument("campaigns", metavar="CAMPAIGN...", type=terminal.PATH, nargs=-1, required=True)
@click.option("-o", "--out", type=terminal.PATH, default=OUT, help="Where to write. `dist` if left out.")
@click.option(
    "--for",
    "hosts",
    type=click.Choice(HOSTS, case_sensitive=False),
    multiple=True,
    help="Also write what this host needs. It can be repeated.",
)
@terminal.strict
@click.option("--no-cache", is_flag=True, help="Make everything again, and keep nothing for next time.")
def build(
    campaigns: tuple[Path, ...], out: Path, hosts: tuple[str, ...], strict: bool, no_cache: bool
) -> None:
    """Write each campaign to OUT/<id>/, ready for a CDN."""
    build_all(campaigns, out, strict=strict, cached=not no_cache, hosts=hosts)


def build_all(
    paths: Sequence[Path], out: Path, *, strict: bool = False, cached: bool = True, hosts: Sequence[str] = ()
) -> dict[str, dict[str, bytes]]:
    """Nothing is written unless every campaign passes its check. Gives the files of each, by id."""
    from funfair.build import pipeline
    from funfair.build.cache import Cache
    from funfair.build.hosts import pack
    from funfair.build.site import Site
    from funfair.build.weights import overweight, weigh
    from funfair.reading.images import pictures
    from funfair.reading.problems import printable

    cache = Cache.default() if cached else Cache(None)
    with pictures.remembered_by(cache.fetch):
        checked = terminal.checked(paths, strict=strict)
    made, warned = [], False
    for site in [Site(campaign, folder, cache) for campaign, folder in checked]:
        with terminal.progress() as site.progress:
            files = pipeline.build(site)
            weights, packed = weigh(site, files), pack(site, files, hosts)
            for beside in packed.beside:
                beside.check(out)
        made.append((site, packed, weights))
        problems = overweight(site, weights)
        if problems or packed.warnings:
            warned = True
            if len(checked) > 1:
                click.echo(f"In {site.folder}:", err=True)
        terminal.report(problems)
        for warning in packed.warnings:
            click.secho(f"warning  {printable(warning)}", fg="yellow", bold=True, err=True)
    if strict and warned:
        raise click.ClickException("Nothing was written, because --strict fails on warnings.")
    for site, packed, weights in made:
        _write(site, packed, out)
        click.echo("\n".join(_table(weights)))
    return {site.campaign.id: packed.files for site, packed, _ in made}


def _write(site: "Site", packed: "Packed", out: Path) -> None:
    from funfair.build import pipeline
    from funfair.build.write import write_site

    campaign, files = site.campaign, packed.files
    write_site(files, out / campaign.id, pipeline.about(site))
    size = sum(map(len, files.values()))
    click.echo(f"Built {out / campaign.id}: {len(files)} files, {size // 1000:,} kB.")
    for beside in packed.beside:
        save(out / beside.name, beside.data)
        click.echo(f"  Wrote {out / beside.name}.")
    for note in packed.notes:
        click.echo(f"  {note}")
    if not campaign.backend and any(prize.code or prize.link for prize in campaign.prizes.values()):
        click.echo("  Anyone can read the prizes' codes and links in this folder, without winning them.")


def _table(weights: Sequence["Weight"]) -> Iterator[str]:
    """The first page and those that stream or are heaviest."""
    from funfair.build.weights import size_text
    from funfair.reading.problems import width

    rest = sorted(weights[1:], key=lambda each: (not each.streamed, -each.size))[MAX_ROWS - 1 :]
    rest = rest if len(rest) > 1 else []
    shown = [weight for weight in weights if weight not in rest]
    column = max(width(name) for name in ["Page", *(weight.page for weight in shown)])
    yield f"  {'Page':<{column}}  {'Weight':>9}  Estimated wait on a slow phone"
    for weight in shown:
        name = weight.page + " " * (column - width(weight.page))
        streamed = f", plus {size_text(weight.streamed)} of video or sound" if weight.streamed else ""
        yield f"  {name}  {size_text(weight.size):>9}  {weight.wait:.1f} s{streamed}"
    if rest:
        size, wait = size_text(max(each.size for each in rest)), max(each.wait for each in rest)
        yield f"  {len(rest)} more: at most {size} and {wait:.1f} s each."
