"""A campaign's `strings`: its own words in place of the messages that players read."""

from pathlib import Path
from typing import TYPE_CHECKING

from funfair.campaign.catalogue import Catalogue, text_folder
from funfair.campaign.messages import BRACED, LANGUAGES, Message, messages_in
from funfair.campaign.page_types import page_types
from funfair.campaign.schema import Finding, Findings
from funfair.reading.problems import closest, quoted

if TYPE_CHECKING:
    from funfair.campaign.model import Campaign


def strings_for(campaign: "Campaign") -> Catalogue:
    # A check may ask while another page's type is misspelt.
    types = [page.page_type() for page in campaign.pages if "type" in vars(page)]
    return Catalogue(campaign.language, types, campaign.strings)


def replaceable(language: str, folder: Path | None = None) -> dict[str, list[Message]]:
    """What each name replaces: `name` every message so called, and `type.name` only that type's."""
    found = {name: [each] for name, each in messages_in(text_folder(None), language)["page"].items()}
    for declaration in dict.fromkeys(each.declaration for each in page_types(folder).values()):
        for name, message in messages_in(text_folder(declaration), language)["page"].items():
            found.setdefault(name, []).append(message)
            found[f"{declaration.NAME}.{name}"] = [message]
    return found


def listed(language: str, folder: Path | None = None) -> dict[str, str]:
    """The usual words of each name, with a type's name in front only where that tells two apart."""
    found = replaceable(language, folder)
    return {
        name: messages[0].text
        for name, messages in found.items()
        if "." not in name or len({each.text for each in found.get(name.partition(".")[2], ())}) > 1
    }


def string_findings(campaign: "Campaign", folder: Path) -> Findings:
    english = replaceable("en", folder) if campaign.strings else {}
    for name, text in campaign.strings.items():
        at = ("strings", name)
        if name not in english:
            # People often give the words that they want to replace.
            usual = [listed(language, folder) for language in reversed(LANGUAGES)]
            names = {words: key for each in usual for key, words in each.items()}
            meant = names.get(name) or closest(name, english if "." in name else usual[-1])
            fix = f'Did you mean "{meant}"?' if meant else "The names are listed in docs/campaign.md."
            yield Finding(at, f"There is no interface text called {quoted(name)}.", fix, on_key=True)
            continue
        typed = dict.fromkeys(BRACED.findall(text))
        known = min((each.placeholders for each in english[name]), key=lambda own: len(typed.keys() - own))
        for placeholder in typed:
            if placeholder not in known:
                meant = closest(placeholder, known)
                others = (
                    f"It can hold {' and '.join(known)}." if known else "It takes none: remove the braces."
                )
                fix = f'Did you mean "{meant}"?' if meant else others
                yield Finding(at, f'"{name}" has no placeholder {quoted(placeholder)}.', fix)
        if name == "months" and len(text.split()) != 12:
            cause = f'"months" needs twelve words, but has {len(text.split())}.'
            yield Finding(at, cause, "Put a space between each month and the next.")
