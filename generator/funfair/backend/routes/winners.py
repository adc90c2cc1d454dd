from funfair.backend import answers
from funfair.backend.routes import Call, route
from funfair.backend.transaction import Answer
from funfair.backend.winners import KEPT, recent


@route("GET", "winners", answers.Winners, cache=KEPT)
def winners(call: Call) -> Answer:
    """The latest real wins, newest first. It needs no token, and any cache may keep it for a few seconds."""
    return {"winners": recent(call.service, call.campaign)}
