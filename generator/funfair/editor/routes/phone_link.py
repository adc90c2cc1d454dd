"""Turning the link for a phone on and off."""

from fastapi import APIRouter
from pydantic import BaseModel

from funfair.build.errors import BuildError
from funfair.campaign.qr import qr_code
from funfair.editor.routes import TheView
from funfair.errors import JobError
from funfair.studio import listener

router = APIRouter()


class Wish(BaseModel):
    """With neither, it only looks. That is a POST too, since only the token's holder may learn the link."""

    on: bool | None = None
    host: str = ""


@router.post("/phone-link")
def phone_link(wish: Wish, view: TheView) -> dict[str, object]:
    link, hosts = view.workspace.phone_link, listener.network_addresses()
    if wish.on:
        host = wish.host or next(iter(hosts), "")
        if host not in hosts:
            raise JobError(view.words("phone_no_network"))
        try:
            link.turn_on(host)
        except BuildError:
            raise JobError(view.words("phone_no_network")) from None
    elif wish.on is False:
        link.turn_off()
    code = qr_code(link.url).svg_data_uri(border=2, light="#fff") if link.url else ""
    return {"on": bool(link.url), "html": view.render("phone_link", link=link, code=code, hosts=hosts)}
