from contextlib import suppress

from funfair.backend import answers
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer
from funfair.campaign.terms import reward_hash
from funfair.rules.turns import Refusal


@route("GET", "rules", answers.Rules)
def rules(call: Call) -> Answer:
    """For `funfair verify`. Needs no token and stores nothing: the same hashes are in the site's manifest."""
    service = call.service
    config = service.database.read(service.config, call.campaign)
    games = {}
    for page, game in config["games"].items():
        # One that this backend can't play is left out, so that `verify` fails.
        with suppress(Refusal):
            service.types.of_page(config, page)
            games[page] = game["rules"]
    rewards = {name: reward_hash(reward, config["terms"]) for name, reward in config["rewards"].items()}
    return {"rules": games | rewards}
