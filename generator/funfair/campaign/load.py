"""A folder in; a campaign, or all of its problems, out."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from funfair.campaign import page_types, stand_in
from funfair.campaign.checks import art_checks, draw_checks, prize_checks
from funfair.campaign.model import FORMAT, Campaign
from funfair.campaign.outside import model_checks, own_types, type_faults, type_trials
from funfair.campaign.parsing.reader import Reader
from funfair.campaign.parsing.report import Report, TooManyProblems
from funfair.campaign.schema import Finding, Keys, Unread
from funfair.campaign.strings import string_findings
from funfair.reading import files, markdown, numbers, words
from funfair.reading.problems import MAX_PROBLEMS, Mistake, Problem, Source, Span, quoted, suggest
from funfair.reading.yaml import document, indents
from funfair.reading.yaml.nodes import Entries, Items, Node, Scalar, is_empty

FILE_NAME = "campaign.yaml"
# A pasted table of contents can hold hundreds, and that many warnings would stop the whole check.
MOST_LOST_LINKS = 20
MISNAMED = re.compile(r"campaigns?( ?\(\d+\))?(\.ya?ml|\.txt)+", re.IGNORECASE)


@dataclass(frozen=True)
class Loaded:
    campaign: Campaign | None
    """None if there is any error."""
    problems: tuple[Problem, ...]
    folder: Path


def load(path: Path, any_backend: bool = False) -> Loaded:
    """Read a campaign from its folder or its file. A user's mistake is never raised."""
    path = path.absolute()
    names_a_file = path.name.lower() == FILE_NAME or os.path.isfile(path)  # noqa: PTH113 (never raises)
    folder = Path(os.path.realpath(path.parent if names_a_file else path))
    name = path.name if names_a_file else FILE_NAME
    try:
        file = files.as_text(_find(name, folder), folder)
    except Mistake as mistake:
        return Loaded(None, (Source(name).problem(Span(), mistake.cause, mistake.suggestion),), folder)

    source = Source(file.name, file.text)
    parsed = document.parse(source)
    if parsed.is_misindented and (text := indents.as_meant(source)):
        rest = _checked(replace(file, text=text), document.parse(Source(file.name, text))).problems
        return Loaded(None, (*parsed.problems, *(indents.as_typed(each, source) for each in rest)), folder)
    if any_backend:
        parsed = replace(parsed, root=stand_in.with_backend(parsed.root, words.id_for_folder(folder.name)))
    return _checked(file, parsed)


def for_rehearsal(loaded: Loaded) -> Loaded:
    """With a made-up backend, if one is needed and has no address yet. It must never be shipped."""
    return load(loaded.folder, any_backend=True) if any(map(stand_in.may_help, loaded.problems)) else loaded


def problems_if(text: str, folder: Path) -> tuple[Problem, ...]:
    """Those that the campaign would have if its file said this."""
    file = replace(files.as_text(_find(FILE_NAME, folder), folder), text=text)
    return _checked(file, document.parse(Source(file.name, text))).problems


def _checked(file: files.TextFile, parsed: document.Document) -> Loaded:
    report, folder = Report(Source(file.name, file.text)), file.folder
    campaign, last_word = None, []
    try:
        for problem in [*files.text_problems(file), *parsed.problems]:
            report.add(problem)
        if (
            parsed.root
            and not _is_too_new(parsed.root, report)
            and _has_its_types(parsed.root, folder, report)
        ):
            campaign = _read(parsed.root, folder, report)
    except TooManyProblems:
        cause = f"Checking stopped after {MAX_PROBLEMS} problems."
        last_word = [Source(file.name).problem(Span(), cause, "Fix these and check again.")]
    except (Exception, SystemExit) as error:
        if (fault := type_faults.problem(error)) is None:
            raise
        last_word = [fault]

    problems = [
        problem
        for problem in report.problems
        if problem in parsed.problems
        or problem.file != file.name
        or problem.line not in parsed.repaired_lines
    ]
    problems.sort(key=lambda problem: (problem.file != file.name, problem.file, problem.line, problem.column))
    failed = any(problem.severity == "error" for problem in problems)
    return Loaded(None if failed else campaign, (*problems, *last_word), folder)


def place_of(key: str, folder: Path) -> tuple[Source, Span]:
    """Where a top key's value is, for a problem that only the build can find."""
    with suppress(Mistake):
        file = files.as_text(_find(FILE_NAME, folder), folder)
        source = Source(file.name, file.text)
        for value in _under(key, document.parse(source).root):
            return source, value.at
    return Source(FILE_NAME), Span()


def _find(name: str, folder: Path) -> files.File:
    try:
        entries = sorted(entry.name for entry in folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        raise Mistake(
            f'There is no folder "{folder}".', 'Check the path, or start one with "funfair new".'
        ) from None
    except OSError as error:
        raise Mistake(f'"{folder}" can\'t be opened: {error.strerror}.') from None
    rename = f"Rename it to {FILE_NAME}. Windows may be hiding the end of its name."
    if name.lower() != FILE_NAME:
        fix = rename if MISNAMED.fullmatch(name) else f"Name the folder that holds {FILE_NAME}."
        raise Mistake(f"A campaign's file is called {FILE_NAME}, not {quoted(name)}.", fix)
    if FILE_NAME in map(str.lower, entries):
        return files.find(name, folder)
    if misnamed := next(filter(MISNAMED.fullmatch, entries), None):
        raise Mistake(f"There is no {FILE_NAME} here, but there is {quoted(misnamed)}.", rename)
    inner = [entry for entry in entries if os.path.lexists(folder / entry / FILE_NAME)]
    fix = f'Did you mean the folder "{inner[0]}" inside it?' if inner else 'Start one with "funfair new".'
    raise Mistake(f'There is no {FILE_NAME} in "{folder}".', fix)


def _is_too_new(root: Node, report: Report) -> bool:
    """A newer file's other problems would only be keys that this version does not know."""
    for value in _under("format", root):
        with suppress(Mistake):
            if isinstance(value, Scalar) and numbers.whole(value.text) > FORMAT:
                cause = f"This campaign is in format {value.text}, and this Funfair reads up to {FORMAT}."
                report.say(value.at, cause, "Upgrade Funfair.")
                return True
    return False


def _has_its_types(root: Node, folder: Path, report: Report) -> bool:
    """Without a page's type, nothing can be said of its keys, or of the prizes that it gives."""
    pages = [page for each in _under("pages", root) if isinstance(each, Items) for page in each.items]
    typed = [each for page in pages for each in _under("type", page) if isinstance(each, Scalar)]
    used = {each.text.strip().lower(): each.at for each in reversed(typed)}
    barred = [] if own_types.are_allowed() else [each.name.lower() for each in own_types.folders(folder)]
    for name in sorted(used.keys() & barred):
        cause = f'The type "{name}" is code in {own_types.FOLDER}/{name}/, which runs only if you allow it.'
        report.say(used[name], cause, f"If you trust it, add --own-types, or set {own_types.SWITCH}=1.")
    faults = {name.lower(): fault for name, fault in page_types.faults(folder).items()}
    for name, fault in faults.items():
        if name in used or fault.file.startswith(f"{own_types.FOLDER}/"):
            report.add(fault if name in used else replace(fault, severity="warning"))
    return used.keys().isdisjoint([*barred, *faults])


def _under(key: str, node: Node | None) -> list[Node]:
    return [value for name, value in node.entries if name.text == key] if isinstance(node, Entries) else []


def _read(root: Node, folder: Path, report: Report) -> Campaign:
    reader = Reader(folder, report)
    pictures: dict[files.File, Keys] = {}
    with files.watching_pictures(lambda file: pictures.setdefault(file, report.keys)):
        campaign = reader.model(Campaign, root, (), {"id": words.id_for_folder(folder.name)})
    assert isinstance(campaign, Campaign)
    entries = root.entries if isinstance(root, Entries) else []
    written = {key.text for key, value in entries if not is_empty(value)}
    if "backend" in written and "id" not in written:
        cause = 'A campaign with a backend needs an "id", or renaming its folder would lose its players.'
        fix = f'Add "id: {words.id_for_folder(folder.name)}" at the top.'
        report.found((), Finding(("backend",), cause, fix, on_key=True))
    for refers, name, at, keys in reader.scalars.references:
        with suppress(Unread), report.about(keys):
            if name not in (names := list(refers.names(campaign))):
                fix = suggest(name, names) or f"The campaign has no {refers.noun}s yet: add it."
                report.say(at, f"There is no {refers.noun} called {quoted(name)}.", fix)
    for keys, model in reader.models:
        for name in dir(type(model)):
            if name.startswith("check_"):
                report.check(keys, model_checks.findings(getattr(model, name), campaign))
    report.check((), string_findings(campaign, folder))
    is_sound = not any(problem.severity == "error" for problem in report.problems)
    report.check((), art_checks.findings(campaign, pictures))
    if is_sound:
        type_trials.play(campaign)
        report.check((), prize_checks.findings(campaign))
        report.check((), campaign.play_findings())
        report.check((), draw_checks.findings(campaign))
        if campaign.rules:
            lost = markdown.lost_links(campaign.rules, [page.id for page in campaign.pages])
            with report.about(("rules",)):
                for problem in islice(lost, MOST_LOST_LINKS):
                    report.add(problem)
    return campaign
