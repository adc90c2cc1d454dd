"""A new campaign from a starter or from nothing, and a new page type from our example."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from funfair.campaign.load import FILE_NAME, load
from funfair.campaign.model import Campaign
from funfair.campaign.outside import own_types, type_checks
from funfair.campaign.page_types import page_types
from funfair.campaign.settings.theme import Theme
from funfair.errors import JobError
from funfair.reading.files import File
from funfair.reading.problems import quoted
from funfair.reading.words import id_for_folder
from funfair.resources import TEMPLATES, starter_folder, starters

NEW_TYPE = TEMPLATES / "new_type"
BLANK = TEMPLATES / "blank_campaign.yaml"


@cache
def usable_starters() -> dict[str, Campaign]:
    """By name. One that uses a page type which has been removed is left out."""
    return {name: campaign for name in starters() if (campaign := load(starter_folder(name)).campaign)}


def default_starter() -> str:
    """The dice board, unless it has been removed."""
    names = sorted(starters(), key=lambda name: name != "dice")
    return next((name for name in names if load(starter_folder(name)).campaign), names[0])


def copy_starter(starter: str, folder: Path, adapt: Callable[[str], str] = str) -> None:
    source = starter_folder(starter)
    _usable(starter)
    files = (file for file in source.rglob("*") if file.is_file())
    _write({file.relative_to(source): file.read_bytes() for file in files}, folder, adapt)


def start_blank(folder: Path, look: str | None = None, adapt: Callable[[str], str] = str) -> None:
    """One page. With `look`, in that starter's theme, but without its made-up brand's logo."""
    theme = _usable(look).theme if look else Theme()
    given = {key: value for key, value in theme if key in {"name", *theme.model_fields_set} - {"logo"}}
    files = {Path(each.name): each.path.read_bytes() for each in given.values() if isinstance(each, File)}
    lines = [
        f"  {key}: {json.dumps(each.name if isinstance(each, File) else each)}" for key, each in given.items()
    ]
    text = BLANK.read_text(encoding="utf-8").replace("THEME", "\n".join(lines))
    _write(files | {Path(FILE_NAME): text.encode()}, folder, adapt)


def _usable(starter: str) -> Campaign:
    if (campaign := load(starter_folder(starter)).campaign) is None:
        cause = f'The starter "{starter}" needs a page type that this Funfair lacks.'
        raise JobError(f"{cause} Choose from: {', '.join(usable_starters())}.")
    return campaign


def _write(files: dict[Path, bytes], folder: Path, adapt: Callable[[str], str]) -> None:
    """Nothing is written if any file is in the way."""
    # The campaign's file goes last: whoever watches the folder then finds all that it names.
    names = sorted(files, key=lambda name: (name == Path(FILE_NAME), name))
    for name in reversed(names):
        if taken := _in_the_way(name, folder):
            raise JobError(f"{taken} is already there. Choose a new or empty folder.")

    identity = f'id: "{id_for_folder(folder.resolve().name)}"'.encode()
    for name in names:
        data = files[name]
        if name == Path(FILE_NAME):
            data = re.sub(rb"(?m)^id: \S+", lambda _: identity, data, count=1)
            data = adapt(data.decode()).encode()
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as copy:
            copy.write(data)


def _in_the_way(name: Path, folder: Path) -> Path | None:
    if (folder / name).exists() or (folder / name).is_symlink():
        return folder / name
    parents = (folder / parent for parent in name.parents[:-1])
    return next((parent for parent in parents if parent.is_symlink() or parent.is_file()), None)


def write_type(campaign: Path, name: str) -> Path:
    """Gives the new folder. It runs no code from `types/`."""
    campaign = campaign.parent if campaign.is_file() else campaign
    folder = campaign / own_types.FOLDER / name
    if not any(file.name.lower() == FILE_NAME for file in campaign.glob("*")):
        raise JobError(f'There is no {FILE_NAME} in "{campaign}". Start one with "funfair new".')
    if not type_checks.NAME.fullmatch(name):
        raise JobError(f"A type can't be called {quoted(name)}. {type_checks.NAME_RULE}")
    if name in page_types():
        raise JobError(f'There is already a page type "{name}". Choose another name.')
    if taken := _in_the_way(folder.relative_to(campaign), campaign):
        raise JobError(f"{taken} is already there. Choose another name.")

    words = re.findall(r"[a-z0-9]+", name)
    names = {
        "TYPE_NAME": name,
        "TYPE_TITLE": " ".join(words).capitalize(),
        "TypeName": "".join(words).title(),
    }
    for file in sorted(NEW_TYPE.rglob("*.template")):
        text = re.sub("|".join(names), lambda found: names[found[0]], file.read_text(encoding="utf-8"))
        copy = folder / file.relative_to(NEW_TYPE).with_suffix("")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")
    return folder
