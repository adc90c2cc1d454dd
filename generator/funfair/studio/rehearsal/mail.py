"""The mail that the preview's backend would have sent."""

from typing import Any

from sqlalchemy import Connection, select

from funfair.backend import outbox, tables
from funfair.backend.mail.letters import letter
from funfair.backend.service import Service

SHOWN = 10


def latest(connection: Connection, service: Service, campaign: str, home: str) -> list[dict[str, str]]:
    """The newest first. Their links lead to `home`."""
    config = service.config(connection, campaign).copy()
    config["url"], row = config["url"] and home, tables.outbox.c
    mail = select(row.event).filter_by(campaign=campaign).order_by(row.id.desc()).limit(SHOWN)
    mail = mail.where(row.url.in_([outbox.VOUCHER_MAIL, outbox.URGENT + outbox.CODE_MAIL]))
    events: list[Any] = list(connection.scalars(mail)) if "mail" in config else []
    found = []
    for event in events:
        written = letter(config, event)
        html = written.html.replace("<head>", '<head><base target="_blank">', 1)
        for name, picture in written.pictures.items():
            html = html.replace(f"cid:{name}", f"data:image/{picture['format']};base64,{picture['data']}")
        about = {"sender": config["mail"]["sender"], "to": event["to"], "subject": written.subject}
        found.append({**about, "html": html, "text": written.text})
    return found
