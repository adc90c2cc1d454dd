from fastapi import APIRouter, Request, Response

from funfair.backend.dashboard import attempts, rendering, sessions
from funfair.backend.dashboard.routes import AnyStaff, Form, HasAccounts
from funfair.backend.dependencies import TheService
from funfair.rules.turns import Refusal

router = APIRouter()


@router.get("/login")
def ask(request: Request, _: HasAccounts) -> Response:
    return rendering.page(request, "login", fault=None, name="")


@router.post("/login")
def sign_in(request: Request, service: TheService, _: HasAccounts, form: Form) -> Response:
    name = form.get("name", "")[:200]
    try:
        account = attempts.judge(service, name, form.get("password", ""))
    except Refusal:
        return rendering.page(request, "login", 429, fault=attempts.TOO_MANY, name=name)
    if account is None:
        fault = "That is not the password" + (" for that name." if name.strip() else ".")
        return rendering.page(request, "login", 403, fault=fault, name=name)
    response = rendering.redirect(request, "")
    set_cookie(request, response, sessions.begin(service, account), sessions.LIFE)
    return response


@router.post("/logout")
def sign_out(request: AnyStaff) -> Response:
    request.service.database.write(sessions.end, request.session)
    response = rendering.redirect(request.http, "login")
    set_cookie(request.http, response, "", 0)
    return response


def set_cookie(request: Request, response: Response, value: str, life: int) -> None:
    # The browser's Origin tells of TLS even where the proxy does not. A lie only makes the cookie stricter.
    hints = (
        request.url.scheme,
        request.headers.get("X-Forwarded-Proto", ""),
        request.headers.get("Origin", ""),
    )
    secure = any(hint.startswith("https") for hint in hints)
    # With no path, the browser takes the dashboard's folder, under whatever prefix a proxy gives it.
    response.set_cookie(sessions.COOKIE, value, life, path=None, secure=secure, httponly=True, samesite="lax")
