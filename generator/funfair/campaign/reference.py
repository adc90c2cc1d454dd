"""The tables of docs/campaign.md, from the model.

`python -m funfair.campaign.reference docs/campaign.md` brings the page up to date.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from funfair.campaign import leaderboards, model, moments, poster, sounds
from funfair.campaign.meanings import meaning
from funfair.campaign.page import Page
from funfair.campaign.page_types import page_types
from funfair.campaign.schema import Kind, Model, OrName, Shape
from funfair.campaign.settings import verification
from funfair.campaign.short_forms import ShortForm
from funfair.campaign.strings import listed
from funfair.reading import codes, files, numbers, problems, stylesheet, words
from funfair.reading.images import markup, pictures, raster, resvg, svg
from funfair.reading.media import playable
from funfair.reading.psd import psd_limits
from funfair.reading.spreadsheets import rows, sheets, workbooks
from funfair.reading.yaml import tree

GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def updated(page: str) -> str:
    parts = {"keys": keys, "limits": limits, "strings": strings}
    return GENERATED.sub(lambda match: f"{match[1]}\n{parts[match[2]]()}\n\n{match[3]}", page)


def keys() -> str:
    return "\n\n".join(_section(each) for each in dict.fromkeys(_models(model.Campaign.extended())))


def limits() -> str:
    """All but those that the tables of keys show."""
    table = [
        ["Stock of a prize that is won at moments", f"{moments.MAX_MOMENTS:,}"],
        ["Last rank with a prize", f"{leaderboards.MAX_RANK:,}"],
        ["Size of `campaign.yaml`, a Markdown file or a stylesheet", f"{files.MAX_TEXT_BYTES // 1000} kB"],
        ["Nesting in YAML", f"{tree.MAX_DEPTH} levels"],
        ["Nesting in CSS", f"{stylesheet.MAX_DEPTH} levels"],
        ["Aliases", f"{tree.MAX_ALIASES:,}"],
        [
            f"Keys and values with aliases expanded; each {tree.CHARACTERS_A_VALUE} characters add one",
            f"{tree.MAX_VALUES:,}",
        ],
        ["Pages", str(model.MAX_PAGES)],
        ["Prizes", str(model.MAX_PRIZES)],
        ["Length of an id", f"{words.MAX_ID_LENGTH} characters"],
        [
            "Size of a picture",
            f"{pictures.MAX_BYTES // 1_000_000} MB; an SVG {svg.MAX_BYTES // 1_000_000} MB",
        ],
        ["Pixels in a picture", f"{raster.MAX_PIXELS:,}, and {raster.MAX_SIDE:,} a side"],
        [
            "Pixels in a PSD",
            f"{psd_limits.MAX_PIXELS:,}; {psd_limits.WIDTHS[-1]:,} across and {psd_limits.MAX_HEIGHT:,} down",
        ],
        [
            "Layers in a PSD",
            f"{psd_limits.MAX_LAYERS:,}, of {psd_limits.MAX_PAINTED:,} pixels together; "
            f"{psd_limits.MAX_MEMORY // 10**9} GB of memory to draw one",
        ],
        ["Shapes in an SVG, counting copies", f"{markup.MAX_ELEMENTS:,}"],
        ["Nesting in an SVG", f"{markup.MAX_DEPTH} levels; {svg.MAX_EMBEDDING} of SVGs inside it"],
        ["Characters that an SVG's XML entities expand to", f"{markup.MAX_ENTITY_CHARACTERS:,}"],
        ["Time to draw an SVG's effects", f"{resvg.MAX_SECONDS} s"],
        ["Shape of a poster's background", f"{poster.MAX_RATIO}:1"],
        ["Size of a font", f"{stylesheet.MAX_FONT_BYTES // 1_000_000} MB"],
        [
            "Size of a video or a sound",
            f"{playable.MAX_BYTES // 10**9} GB; "
            f"without ffmpeg {playable.MAX_UNCONVERTED_BYTES // 1_000_000} MB",
        ],
        *([f"Length of a {track}", f"{most} s"] for track, most in playable.MAX_SECONDS.items()),
        ["A sound effect", f"{sounds.MAX_SECONDS} s; as MP3 or M4A, {sounds.MAX_BYTES // 1000} kB"],
        ["A duration, unless its key says otherwise", f"{numbers.MAX_DURATION // 1000} s"],
        *([what, limit] for each in page_types().values() for what, limit in each.model.limits.items()),
        ["Codes in a list", f"{codes.MAX_CODES:,}, of {codes.MAX_LENGTH} characters each"],
        [
            "Size of a spreadsheet or a list of codes",
            f"{sheets.MAX_BYTES // 1_000_000} MB; "
            f"a workbook {workbooks.MAX_UNPACKED // 1_000_000} MB unpacked, "
            f"and about {workbooks.MAX_PACKING} times its size",
        ],
        [
            "Lines and cells in one",
            f"{rows.MAX_LINES:,} lines and {rows.MAX_CELLS:,} cells, {rows.MAX_ACROSS:,} to a line",
        ],
        ["Size of a verification file", f"{verification.MAX_BYTES // 1000} kB"],
        ["Problems shown by one check", str(problems.MAX_PROBLEMS)],
    ]
    return _table(["what", "limit"], table)


def strings() -> str:
    chinese = listed("zh-CN")
    table = [[f"`{name}`", text, chinese.get(name, "")] for name, text in listed("en").items()]
    return _table(["name", "en", "zh-CN"], table)


def _models(owner: type[Model]) -> Iterator[type[Model]]:
    yield owner
    for field in owner.model_fields.values():
        for inner in _models_in(Shape.of(field)):
            for each in [inner, *inner.types().values()]:
                yield from _models(each)


def _models_in(shape: Shape) -> Iterator[type[Model]]:
    if shape.model:
        yield shape.model
    elif get_origin(shape.base) in (dict, tuple):
        yield from _models_in(shape.parts[-1])


def _section(owner: type[Model]) -> str:
    page_type = next((name for name, each in Page.types().items() if each is owner), None)
    table = [
        [f"`{name}`", _written(Shape.of(field)), _default(owner, name, field), meaning(owner, name)]
        for name, field in owner.model_fields.items()
        if not (page_type and name in Page.model_fields)
    ]
    about = owner.__doc__ or ""
    if owner.bare_text:
        about += f" Text on its own is its `{owner.bare_text}`."
    if owner.bare_list:
        about += f" It can be written `[{', '.join(owner.bare_list)}]`."
    heading = f"`type: {page_type}`" if page_type else owner.__name__
    return f"### {heading}\n\n{about}\n\n{_table(['key', 'value', 'default', 'meaning'], table)}"


def _written(shape: Shape) -> str:
    if named := shape.mark(OrName):
        return f"{_kind(shape)}; or a {_kind(named.shape)}"
    short = shape.mark(ShortForm)
    return f"{_kind(shape)}; {short.meaning}" if short else _kind(shape)


def _kind(shape: Shape) -> str:
    if shape.model:
        return f"[{shape.model.__name__}](#{shape.model.__name__.lower()})"
    if get_origin(shape.base) is Literal:
        return ", ".join(f"`{choice}`" for choice in get_args(shape.base))
    if get_origin(shape.base) is dict:
        return ": ".join(map(_kind, shape.parts)) + ", …" + _range(None, shape.limit("max_length"))
    if get_origin(shape.base) is tuple:
        return (
            f"list of {_kind(shape.parts[0])}{_range(shape.limit('min_length'), shape.limit('max_length'))}"
        )
    kind = shape.mark(Kind)
    if not kind:
        return ", ".join(f"`{name}`" for name in Page.types())
    return kind.name + _range(shape.limit("ge"), shape.limit("le"))


def _range(least: int | None, most: int | None) -> str:
    if least is None:
        return "" if most is None else f" (up to {most:,})"
    if most is None:
        return f" (from {least:,})"
    return f" ({least:,})" if least == most else f" ({least:,} to {most:,})"


def _default(owner: type[Model], name: str, field: FieldInfo) -> str:
    if field.is_required():
        return "" if (owner, name) == (model.Campaign.extended(), "id") else "required"
    kind = Shape.of(field).mark(Kind)
    unit = {"duration": "ms", "percentage": "%"}.get(kind.name, "") if kind else ""
    return f"`{field.default}{unit}`" if isinstance(field.default, str | int) else ""


def _table(head: list[str], body: list[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *body]
    return "\n".join(
        "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in line) + " |"
        for line in lines
    )


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(updated(path.read_text("utf-8")), "utf-8", newline="\n")
