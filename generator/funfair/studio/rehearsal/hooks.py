"""What a type's rehearsal.py may hold. All of it is optional.

scene_of_page(campaign, page)        what must be stored for any page to open
scene_of_result(campaign, result)    the `page` that shows it and what must be stored, or None
SHOWN                                the keys of `shown` to offer, each with the name of its text
MOVED                                the name of the text for a `position` that had to be changed
"""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from funfair.campaign.model import Campaign
from funfair.campaign.page import Page
from funfair.studio.texts import Texts


def of(page: Page) -> ModuleType | None:
    name = f"{page.page_type().declaration.__name__}.rehearsal"
    return import_module(name) if find_spec(name) else None


def words_of(page: Page, words: Texts) -> Texts:
    return Texts(words.language, [page.page_type()]).of(page.page_type())


def having(hook: str, campaign: Campaign) -> list[ModuleType]:
    """Of the types that the campaign uses."""
    return [part for part in dict.fromkeys(map(of, campaign.pages)) if part and hasattr(part, hook)]
