"""A letter, with its headers and its parts."""

import base64
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate
from typing import Any, NamedTuple

from email_validator import EmailNotValidError, validate_email

from funfair.backend.config import CampaignConfig
from funfair.backend.mail.letters import letter
from funfair.reading import mailbox


class Envelope(NamedTuple):
    sender: str
    to: str
    data: bytes


class BadAddress(Exception):
    pass


def envelope(config: CampaignConfig, event: dict[str, Any]) -> Envelope:
    mail, to, written = config["mail"], _recipient(event["to"]), letter(config, event)
    sender = _address(mail["sender"], config["title"])
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit", utf8=not to.isascii()))
    message["From"], message["To"] = sender, to
    if mail["reply_to"]:
        message["Reply-To"] = _address(mail["reply_to"], "")
    message["Subject"] = _literal(written.subject)
    message["Date"] = formatdate(event["at"], usegmt=True)
    # The same at each try, so that a mailbox which gets it twice shows it once.
    message["Message-ID"] = f"<{event['id']}@{sender.domain}>"
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(written.text)
    message.add_alternative(written.html, "html")
    page: Any = message.get_body(("html",))
    for name, picture in written.pictures.items():
        file = f"{name.partition('.')[0]}.{picture['format']}"
        data = base64.b64decode(picture["data"])
        page.add_related(
            data, "image", picture["format"], cid=f"<{name}>", disposition="inline", filename=file
        )
    return Envelope(sender.addr_spec, to, message.as_bytes())


def _recipient(typed: str) -> str:
    try:
        found = validate_email(typed, check_deliverability=False, test_environment=True)
    except EmailNotValidError as error:
        raise BadAddress(str(error)) from None
    if "=?" in typed:
        raise BadAddress('A header would read "=?" as the start of other text.')
    return found.ascii_email or f"{found.local_part}@{found.ascii_domain}"


def _address(typed: str, usual_name: str) -> Address:
    name, address = mailbox.parts(typed)
    user, _, domain = address.rpartition("@")
    return Address(_literal(" ".join((name or usual_name).split())), user, domain)


def _literal(text: str) -> str:
    """`=?` would begin an encoded word, which can hold a line break."""
    return text.replace("=?", "= ?")
