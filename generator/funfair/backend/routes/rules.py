from contextlib import suppress

from fastapi import APIRouter

from funfair.backend.routes import TheService
from funfair.backend.transaction import Answer
from funfair.campaign.terms import rules_hash
from funfair.rules.turns import Refusal

router = APIRouter()


@router.get("/v1/{campaign}/rules")
def rules(campaign: str, service: TheService) -> Answer:
    """For `funfair verify`. Needs no token and stores nothing: the same hashes are in the site's manifest."""
    config = service.database.read(service.config, campaign)
    games = {}
    for page, game in config["games"].items():
        # One that this backend can't play is left out, so that `verify` fails.
        with suppress(Refusal):
            service.types.of_page(config, page)
            games[page] = game["rules"]
    return {"rules": games | {name: rules_hash(reward) for name, reward in config["rewards"].items()}}
