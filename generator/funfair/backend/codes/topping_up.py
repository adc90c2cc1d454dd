"""More codes for a live prize, from the command and the dashboard alike."""

from funfair.backend.codes import code_adding, codes_left, restores, shared_codes
from funfair.backend.config import CampaignConfig
from funfair.backend.service import Service
from funfair.reading.code_list import CodeList


def prizes_with_codes(config: CampaignConfig) -> list[str]:
    return [name for name, limits in config["limits"].items() if limits["has_codes"]]


def count_known(service: Service, campaign: str, listed: CodeList) -> int:
    batches = code_adding.batches(listed.lines)
    return sum(len(service.database.read(code_adding.find, campaign, batch)) for batch in batches)


def add(service: Service, config: CampaignConfig, prize: str, listed: CodeList) -> tuple[int, list[str]]:
    """How many were new, and any warnings."""
    campaign, database = config["id"], service.database
    new = code_adding.add_codes(database, campaign, prize, listed.lines).new
    codes_left.store_totals(database, campaign, prizes_with_codes(config))
    warnings = shared_codes.warnings(service, campaign, prize)
    if new and (doubt := database.read(restores.doubt_about_new_codes, campaign, prize)):
        warnings.append(doubt)
    return new, warnings
