"""A calendar's days, and its doors to drag on a painted picture."""

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from funfair.kit.editor import Campaign, Field, Ground, Keys, Mark, TypeEditor, View
from funfair.pages.calendar.editor import days, placing
from funfair.pages.calendar.model import CalendarPage


class Editor(TypeEditor):
    actions: ClassVar = {
        "move-doors": days.move,
        "add-doors": days.extend,
        "add-mark": placing.add,
        "move-mark": placing.move,
        "remove-mark": placing.remove,
    }

    def marks(self, page: CalendarPage, here: Keys, campaign: Campaign) -> Iterator[Mark]:
        return ((f'[data-door="{at + 1}"]', (*here, "doors", at)) for at in range(len(page.doors)))

    def ground(self, page: Field) -> list[list[str]]:
        return [[page.child("image").text]]

    def panels(self, view: View) -> Iterator[str]:
        page, at = view.selected.page, view.selected.path[:4]
        if not (page and page.type_name == "calendar" and at[2:3] in ((), ("doors",))):
            return
        doors, ground = page.child("doors").children(), Ground.of(page, view.workspace.folder)
        yield view.render(
            Path(__file__).with_name("calendar.html"),
            page=page,
            days=sorted(filter(None, map(days.opening, doors))),
            ground=ground,
            marks=list(zip(doors, placing.places(ground), strict=True)) if ground else [],
            chosen=at if at[3:] else None,
        )
