"""What a table page's links and plants can name. These ids belong to one page, and some are built in."""

from funfair.editor.forms import names
from funfair.kit.editor import Field, Keys, TypeEditor
from funfair.pages.table.settings.built_in import built_in, in_language
from funfair.studio.texts import told_apart


class Editor(TypeEditor):
    def choices(self, field: Field) -> dict[str, str] | None:
        """Names by id, if the field is a link's end or a plant's fuel."""
        if not (listed := self.refers(field.path, False)):
            return None
        top = field
        while top.parent:
            top = top.parent
        own = top.at(listed).children()
        if listed[-1] == "fuels":
            usual = built_in("economy")["fuels"]
        else:
            is_own_map = any(names.said(city, "x") or names.said(city, "y") for city in own)
            usual = [] if is_own_map else built_in("map")["cities"]
        found = {each["id"]: in_language(each["name"], names.said(top, "language")) for each in usual}
        for each in own:
            if id := names.id_of(each):
                found[id] = names.said(each, "name") or found.get(id, id)
        return told_apart(found)

    def refers(self, path: Keys, is_key: bool) -> Keys | None:
        match path:
            case ("pages", int(page), "links", int(), "city" | "to"):
                return ("pages", page, "cities")
            case ("pages", int(page), "plants", int(), "fuel", int()):
                return ("pages", page, "fuels")
        return None
