"""A quiz's options by its traits. The result shares are fetched apart, so typing never waits for them."""

from pathlib import Path

from funfair.editor.forms.controls import is_on
from funfair.kit.editor import Change, Field, JobError, Panes, View, edits, whole
from funfair.reading import words
from funfair.reading.problems import Mistake

# The grid is drawn again at every key, so a larger quiz is shown some questions at a time.
MAX_BOXES = 800


def lists_in(top: Field) -> list[Field]:
    return top.child("results").children()


def results_in(top: Field) -> list[Field]:
    return [result for each in lists_in(top) for result in each.children()]


def words_of(option: Field) -> str:
    return option.child("text").text or option.child("image").text


def panel(view: View) -> str | None:
    opened = view.selected.page
    chosen = opened if opened and opened.type_name == "question" else None
    questions = [page for page in view.top.child("pages").children() if page.type_name == "question"]
    if not (chosen or (questions and view.selected.path[:1] == ("results",))):
        return None
    options = [option for page in questions for option in page.child("options").children()]
    results = results_in(view.top)
    used = dict.fromkeys(trait.text for result in results for trait in result.child("traits").children())
    given = {str(score.path[-1]) for option in options for score in option.child("scores").children()}
    # Sorted, so that a column doesn't move when a score is typed above its first one.
    traits = [*filter(None, used), *sorted(given - used.keys())]
    summed = [result for result in results if not result.child("min_score").text]
    size = max(1, MAX_BOXES * len(questions) // max(1, len(options) * (len(traits) + 1)))
    index = [page.path for page in questions].index(chosen.path) if chosen else 0
    return view.render(
        Path(__file__).with_name("scores.html"),
        questions=questions,
        first=index - index % size,
        size=size,
        chosen=chosen,
        traits=traits,
        used=used,
        summed=summed,
        knowledge=len(summed) < len(results) or not traits or any(map(_is_right, options)),
        is_right=_is_right,
        words_of=words_of,
        whole=whole,
    )


def _is_right(option: Field) -> bool:
    return is_on(option.child("right"))


class Trait(Change):
    name: str


def add_trait(change: Trait, view: View) -> Panes:
    """`path` is the result that it counts for."""
    result = view.top.nearest(change.path)
    if len(result.path) != 3 or result.path[0] != "results":
        raise JobError(view.words("scores_no_results"))
    try:
        name = words.identifier("-".join(change.name.split()))
    except Mistake:
        raise JobError(view.words("scores_bad_trait")) from None
    traits = result.child("traits")
    if name in [trait.text for trait in traits.children()]:
        raise JobError(view.words("scores_has_trait", name=name))
    path = (*traits.path, len(traits.children()))
    return view.change(change.revision, lambda text: edits.insert(text, path, name))
