"""The owner's pages about accounts, and a manager's own password."""

from collections.abc import Callable

from fastapi import APIRouter, HTTPException, Response
from sqlalchemy import Connection

from funfair.backend.dashboard import accounts, attempts, password, rendering, sessions
from funfair.backend.dashboard.accounts import Account, Editor
from funfair.backend.dashboard.routes import AnOwner, SignedIn, StaffRequest
from funfair.backend.dashboard.routes.login import set_cookie
from funfair.errors import JobError
from funfair.rules.turns import Refusal

router = APIRouter()

DONE = {
    "added": "The account is ready. Give them the name, the password and this dashboard's address.",
    "rights": "Saved. It holds from their next page.",
    "password": "The password is set, and that account is signed out everywhere.",
    "removed": "The account is removed and signed out. What it did stays on record.",
}


@router.get("/staff")
def listed(request: AnOwner, done: str = "") -> Response:
    return _page(request, done=DONE.get(done, ""))


@router.post("/staff-add")
def add(request: AnOwner) -> Response:
    form = request.form
    try:
        known = password.new(form.get("password", ""))
    except JobError as error:
        return _page(request, refused=str(error))
    rights = form.get("role", ""), _ticked(request)
    return _change(request, "added", lambda editor: editor.add(form.get("name", ""), *rights, known))


@router.post("/staff-rights")
def set_rights(request: AnOwner) -> Response:
    other, role = _other(request), request.form.get("role", "")
    return _change(request, "rights", lambda editor: editor.set_rights(other, role, _ticked(request)))


@router.post("/staff-password")
def set_password(request: AnOwner) -> Response:
    other = _other(request)
    try:
        known = password.new(request.form.get("password", ""))
    except JobError as error:
        return _page(request, refused=str(error))
    return _change(request, "password", lambda editor: editor.set_password(other, known))


@router.post("/staff-remove")
def remove(request: AnOwner) -> Response:
    other = _other(request)
    return _change(request, "removed", lambda editor: editor.remove(other))


@router.get("/password")
def ask_own(request: SignedIn, done: str = "") -> Response:
    return request.page("password", done=bool(done), refused="")


@router.post("/password")
def change_own(request: SignedIn) -> Response:
    form, service, own = request.form, request.service, request.account
    try:
        if form.get("password") != form.get("again"):
            raise JobError("The two new passwords differ. Nothing was changed.")
        if not attempts.judge(service, own.name, form.get("current", "")):
            raise JobError("That is not your current password. Nothing was changed.")
        known = password.new(form.get("password", ""))
    except Refusal:
        return request.page("password", 429, done=False, refused=attempts.TOO_MANY)
    except JobError as error:
        return request.page("password", 409, done=False, refused=str(error))
    changed = service.database.run(lambda each: _editor(each, request).set_password(own, known))
    response = rendering.redirect(request.http, "password?done=1")
    set_cookie(request.http, response, sessions.begin(service, changed), sessions.LIFE)
    return response


def _other(request: StaffRequest) -> Account:
    """Nobody demotes or removes their own account, which might leave no owner."""
    found = request.service.database.read(accounts.by_name, request.form.get("account", ""))
    if found is None:
        raise rendering.Instead(_page(request, refused="That account has been removed."))
    if found.id == request.account.id or not request.form.get("account"):
        raise HTTPException(404)
    return found


def _ticked(request: StaffRequest) -> list[str]:
    return [name.removeprefix("campaign:") for name in request.form if name.startswith("campaign:")]


def _editor(connection: Connection, request: StaffRequest) -> Editor:
    return Editor(connection, request.account.name, request.service.now())


def _change(request: StaffRequest, done: str, act: Callable[[Editor], object]) -> Response:
    try:
        request.service.database.run(lambda each: act(_editor(each, request)))
    except JobError as error:
        return _page(request, refused=str(error))
    return rendering.redirect(request.http, f"staff?done={done}")


def _page(request: StaffRequest, done: str = "", refused: str = "") -> Response:
    found = request.service.database.read(accounts.listed)
    is_new = "account" not in request.form
    draft = {"name": "", "role": "till", **(request.form if is_new else {})}
    return request.page(
        "staff",
        409 if refused else 200,
        accounts=found,
        done=done,
        refused=refused,
        draft={"name": draft["name"], "role": draft["role"], "campaigns": _ticked(request) if is_new else []},
        shortest=password.SHORTEST,
    )
