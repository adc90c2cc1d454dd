"""Giving many doors their days at once."""

from datetime import date, datetime, time, timedelta

from funfair.editor.fields import read_with
from funfair.kit.editor import Change, Field, JobError, Panes, Value, View, edits
from funfair.pages.calendar.model import MAX_DOORS
from funfair.reading import times


def opening(door: Field) -> datetime | None:
    return read_with(times.start, door.child("date").text)


def new_door(day: date, view: View) -> dict[str, Value]:
    return {"date": day.isoformat(), "body": view.words("doors_new_body")}


def next_day(doors: list[Field]) -> date:
    known = [moment.date() for door in doors if (moment := opening(door))]
    return max(known) + timedelta(days=1) if known else date.today()


def move(change: Change, view: View) -> Panes:
    """All by as many days, so that gaps and times of day stay."""
    page, first = _asked(change, view)
    dated = {door.path: moment for door in page.child("doors").children() if (moment := opening(door))}
    if not dated:
        raise JobError(view.words("doors_no_dates"))
    by = first - min(dated.values()).date()

    def edit(text: str) -> str:
        for path, moment in dated.items():
            form = "%Y-%m-%d" if moment.time() == time.min else "%Y-%m-%d %H:%M"
            text = edits.put(text, (*path, "date"), (moment + by).strftime(form))
        return text

    return view.change(change.revision, edit, page.path)


def extend(change: Change, view: View) -> Panes:
    """One for each day after the last door's."""
    page, last = _asked(change, view)
    doors = page.child("doors").children()
    first = next_day(doors)
    count = (last - first).days + 1
    if count < 1:
        raise JobError(view.words("doors_fill_nothing"))
    if len(doors) + count > MAX_DOORS:
        raise JobError(view.words("doors_fill_too_many", count=len(doors) + count, most=MAX_DOORS))

    def edit(text: str) -> str:
        for at in range(count):
            door = new_door(first + timedelta(days=at), view)
            text = edits.insert(text, (*page.path, "doors", len(doors) + at), door)
        return text

    return view.change(change.revision, edit, page.path)


def _asked(change: Change, view: View) -> tuple[Field, date]:
    page, moment = view.top.nearest(change.path).page, read_with(times.start, str(change.value))
    if not (page and page.type_name == "calendar"):
        raise JobError(view.words("placing_gone"))
    if moment is None:
        raise JobError(view.words("doors_choose_day"))
    return page, moment.date()
