from fastapi import APIRouter, Request, Response

from funfair.backend.dashboard import password, rendering, sessions
from funfair.backend.dashboard.routes import Form, KnownPassword, SignedIn
from funfair.backend.dependencies import TheService
from funfair.rules.turns import Refusal

router = APIRouter()

ATTEMPTS, WINDOW = 10, 10 * 60


@router.get("/login")
def ask(request: Request, known: KnownPassword) -> Response:
    return rendering.page(request, "login", fault=None)


@router.post("/login")
def sign_in(request: Request, service: TheService, known: KnownPassword, form: Form) -> Response:
    try:
        # Counted before the password is looked at, or guesses sent all at once would all be judged.
        service.database.write(service.limiter.shared, "login", ATTEMPTS, WINDOW, service.now())
    except Refusal:
        fault = f"Too many attempts from this address. Try again in {WINDOW // 60} minutes."
        return rendering.page(request, "login", 429, fault=fault)
    if not password.matches(form.get("password", ""), known):
        return rendering.page(request, "login", 403, fault="That is not the password.")
    response = rendering.redirect(request, "")
    _set_cookie(request, response, sessions.begin(service, known), sessions.LIFE)
    return response


@router.post("/logout")
def sign_out(request: SignedIn) -> Response:
    request.service.database.write(sessions.end, request.session)
    response = rendering.redirect(request.http, "login")
    _set_cookie(request.http, response, "", 0)
    return response


def _set_cookie(request: Request, response: Response, value: str, life: int) -> None:
    # The browser's Origin tells of TLS even where the proxy does not. A lie only makes the cookie stricter.
    hints = (
        request.url.scheme,
        request.headers.get("X-Forwarded-Proto", ""),
        request.headers.get("Origin", ""),
    )
    secure = any(hint.startswith("https") for hint in hints)
    # With no path, the browser takes the dashboard's folder, under whatever prefix a proxy gives it.
    response.set_cookie(sessions.COOKIE, value, life, path=None, secure=secure, httponly=True, samesite="lax")
