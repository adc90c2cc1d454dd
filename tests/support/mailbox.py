"""A real mail server on loopback, which keeps what it is given."""

import asyncio
import io
import threading
from email import message_from_bytes, policy

import zxingcpp
from aiosmtpd.smtp import SMTP
from PIL import Image

from funfair.backend.webhooks.sender import Sender
from tests.support import loops


class Mailbox:
    def __init__(self, tls=None, **options):
        self.mails, self.envelopes, self.asked = [], [], []
        self.refusals = {}  # the server's answer, by recipient
        self.is_silent = False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        opening = self._loop.create_server(
            lambda: SMTP(self, hostname="mail.test", loop=self._loop, **options), "127.0.0.1", 0, ssl=tls
        )
        self._server = asyncio.run_coroutine_threadsafe(opening, self._loop).result()
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.asked.append(address)
        while self.is_silent:
            await asyncio.sleep(0.01)
        envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    @property
    def recipients(self):
        return [address for each in self.envelopes for address in each.rcpt_tos]

    def close(self):
        async def stop():
            self._server.close()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


def deliver(backend, workers=1):
    """Each worker sends all that is due."""

    async def work():
        worker = Sender(backend.service)
        await worker.look()
        await asyncio.gather(*worker.tasks.values())
        await worker.close()

    async def together():
        await asyncio.gather(*(work() for _ in range(workers)))

    loops.run(together())


def text_of(mail, kind="plain"):
    return mail.get_body((kind,)).get_content().replace("\r\n", "\n")


def scanned(picture):
    """The format and the text of each barcode in a picture's file."""
    return [(each.format.name, each.text) for each in zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))]
