"""One field of a form on the screen."""

from funfair.kit.view import Element, attribute, find, find_all
from funfair.player.words import Words
from funfair.rules.form import TICKED, Field

DATE_PARTS = ("year", "month", "day")


class FieldView:
    def __init__(self, field: Field, element: Element, words: Words) -> None:
        self.field = field
        self.element = element
        self._words = words
        self._control = find("[aria-describedby]", element)

    @property
    def typed(self) -> str:
        kind = self.field["type"]
        if kind == "consent":
            return TICKED if self._control.checked else ""
        if kind == "choice":
            chosen = find(":checked", self.element)
            index = "" if chosen is None else attribute(chosen, "value")
            return self.field["options"][int(index)] if index else ""
        if kind == "birth_date":
            parts = [str(box.value).strip() for box in self._date_boxes()]
            return "-".join(parts) if any(parts) else ""
        return str(self._control.value)

    @property
    def is_marked(self) -> bool:
        return attribute(self._control, "aria-invalid") == "true"

    def fill(self, typed: str) -> None:
        """A consent is only ever unticked: ticking it is for the player."""
        if self.field["type"] == "consent":
            self._control.checked = False
        elif self.field["type"] == "choice":
            options = self.field["options"]
            index = str(options.index(typed)) if typed in options else ""
            for option in find_all("option", self.element):
                option.selected = attribute(option, "value") == index
            for chip in find_all("input", self.element):
                chip.checked = bool(index) and attribute(chip, "value") == index
        elif self.field["type"] == "birth_date":
            for box, part in zip(self._date_boxes(), (typed + "--").split("-"), strict=False):
                box.value = part
        else:
            self._control.value = typed

    def mark(self, found: str | None) -> str:
        """Shows what is wrong, and gives it in words."""
        limits = {"short": self.field["min_length"], "young": self.field.get("min_age")}
        limit = limits.get(found or "", self.field["max_length"])
        message = "" if found is None else self._words("field_" + found, count=limit)
        for control in find_all("[aria-describedby]", self.element):
            control.setAttribute("aria-invalid", "true" if message else "false")
        line = find(".fault", self.element)
        if line.textContent != message:
            line.textContent = message
        return message

    def focus(self) -> None:
        find("input, select, textarea", self.element).focus({"preventScroll": True})
        self.element.scrollIntoView({"block": "nearest"})

    def focus_after(self, box: Element) -> bool:
        """Whether the field has a further box."""
        boxes = find_all("[data-date]", self.element)
        later = boxes[boxes.index(box) + 1 :] if boxes else []
        if later:
            later[0].focus()
        return bool(later)

    def _date_boxes(self) -> list[Element]:
        return [find(f"[data-date={part}]", self.element) for part in DATE_PARTS]
