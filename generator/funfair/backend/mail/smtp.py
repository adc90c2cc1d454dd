"""Hands mail to the server in $FUNFAIR_SMTP."""

import asyncio
import ipaddress
import logging
import os
import socket
import ssl
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import aiosmtplib
import httpx

from funfair.backend.config import CampaignConfig
from funfair.backend.mail.message import BadAddress, Envelope, envelope
from funfair.backend.webhooks.client import Fault, words_for
from funfair.errors import JobError

VARIABLE = "FUNFAIR_SMTP"
FORM = "smtp://user:password@host:587, or smtps:// for TLS from the start"
PORTS = {"smtp": 25, "smtps": 465}
# In seconds.
TIMEOUT, QUIT_TIMEOUT = 20.0, 1.0
NEEDS_LOGIN = 530

log = logging.getLogger("funfair.backend.mail")


class Server(NamedTuple):
    host: str
    port: int
    is_tls: bool
    user: str | None
    password: str

    @property
    def is_local(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"


def server() -> Server | None:
    """No error quotes the variable, which may hold a password."""
    if not (typed := os.environ.get(VARIABLE, "").strip()):
        return None
    with suppress(ValueError):
        url = urlsplit(typed)
        if url.scheme in PORTS and url.hostname and not (url.path.strip("/") or url.query or url.fragment):
            user, password = url.username and unquote(url.username), unquote(url.password or "")
            return Server(url.hostname, url.port or PORTS[url.scheme], url.scheme == "smtps", user, password)
    raise JobError(
        f"${VARIABLE} is not a mail server's address. Write it like {FORM}. "
        'In a password, write "/" as %2F, "?" as %3F, "#" as %23 and "%" as %25.'
    )


async def send(to: Server, mail: Envelope) -> None:
    """A password goes to another machine only under TLS."""
    client = aiosmtplib.SMTP(
        hostname=to.host,
        port=to.port,
        username=to.user or None,
        password=to.password if to.user else None,
        use_tls=to.is_tls,
        # None is wherever the server offers it.
        start_tls=False if to.is_tls else True if to.user and not to.is_local else None,
        # A relay on the same machine usually has a certificate of its own making.
        tls_context=await asyncio.to_thread(_tls, bool(to.is_tls or to.user or not to.is_local)),
        local_hostname=await asyncio.to_thread(_own_name),
        timeout=None,
    )
    options = [] if mail.to.isascii() else ["SMTPUTF8"]
    try:
        # One limit on the whole try, which a trickle can't stretch.
        async with asyncio.timeout(TIMEOUT):
            await client.connect()
            await client.sendmail(mail.sender, [mail.to], mail.data, mail_options=options)
        with suppress(Exception):
            await client.quit(timeout=QUIT_TIMEOUT)
    finally:
        client.close()


async def post(config: CampaignConfig, url: str, event: dict[str, Any]) -> Fault | None:
    try:
        mail = await asyncio.to_thread(envelope, config, event)
    except BadAddress:
        return Fault("no such address", of_address=False, is_final=True)
    except Exception:
        log.exception("A mail of %s can't be written.", config["id"])
        return Fault("it can't be written", of_address=False)
    try:
        if (found := server()) is None:
            return Fault(f"${VARIABLE} is not set")
        await send(found, mail)
    except Exception as error:
        return fault_of(error, mail)
    return None


def fault_of(error: Exception, mail: Envelope) -> Fault:
    """The server's own words may quote the address, so only their number is told."""
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    if isinstance(error, aiosmtplib.SMTPRecipientRefused | aiosmtplib.SMTPDataError):
        of_server = error.code in (aiosmtplib.SMTPStatus.domain_unavailable, NEEDS_LOGIN)
        return Fault(f"status {error.code}", of_server, is_final=error.code >= 500 and not of_server)
    if isinstance(error, aiosmtplib.SMTPAuthenticationError):
        return Fault("user or password refused")
    if isinstance(error, aiosmtplib.SMTPResponseException):
        return Fault(f"status {error.code}")
    if isinstance(error, aiosmtplib.SMTPNotSupported) and not mail.to.isascii():
        return Fault("the server takes only addresses in ASCII", of_address=False, is_final=True)
    if isinstance(error, aiosmtplib.SMTPServerDisconnected):
        return Fault("connection lost")
    return Fault(words_for(error))


@cache
def _tls(is_checked: bool) -> ssl.SSLContext:
    # httpx has root certificates also where Python has none, and honours SSL_CERT_FILE.
    return httpx.create_ssl_context(verify=is_checked)


@cache
def _own_name() -> str:
    return socket.getfqdn()
