"""Importing a spreadsheet: rows are read, then planned against the campaign, then written."""

from funfair.editor import known_types
from funfair.editor.importing import prizes
from funfair.editor.importing.plan import Importer


def importers() -> dict[str, Importer]:
    added = {name: each for editor in known_types.editors() for name, each in editor.importers.items()}
    return {"prizes": prizes, **added}
