"""Pages, and the headers that guard them. Every address is relative, so a proxy may add TLS or a prefix."""

import hashlib
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from fastapi import Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from funfair.resources import ASSETS, TEMPLATES

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src data:; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


@dataclass
class Instead(Exception):
    """Ends a request with another page than it asked for."""

    response: Response


def page(request: Request, template: str, status: int = 200, **values: Any) -> Response:
    text = _environment().get_template(f"{template}.html").render(root=_root(request), **values)
    return Response(text.encode(errors="replace"), status, HEADERS, "text/html")


def redirect(request: Request, to: str) -> Response:
    return Response(None, 303, {**HEADERS, "Location": _root(request) + to})


@cache
def styles() -> bytes:
    return (ASSETS / "styles" / "dashboard.css").read_bytes()


@cache
def script() -> bytes:
    return (ASSETS / "scripts" / "till.js").read_bytes()


def local(second: int, timezone: str) -> datetime:
    return datetime.fromtimestamp(second, ZoneInfo(timezone))


def _root(request: Request) -> str:
    inside = request.scope["path"].removeprefix(request.scope["root_path"])
    return "../" * (inside.count("/") - 1) or "./"


def _moment(second: int, timezone: str) -> str:
    when = local(second, timezone)
    return f"{when.day} {when:%b %Y, %H:%M}"


def _date(day: int) -> str:
    when = date(1970, 1, 1) + timedelta(day)
    return f"{when.day} {when:%b}"


def _share(part: int, whole: int) -> str:
    if not whole:
        return "–"
    share = 100 * part / whole
    return f"{share:.1f}%" if 0 < share < 10 or 99 < share < 100 else f"{share:.0f}%"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "dashboard"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(n="{:,}".format, moment=_moment, date=_date, share=_share)
    environment.globals["styles_hash"] = hashlib.sha256(styles()).hexdigest()[:10]
    environment.globals["script_hash"] = hashlib.sha256(script()).hexdigest()[:10]
    return environment
