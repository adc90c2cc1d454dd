"""An HTTP client for loopback, light enough to share cores with the server. httpx would cost as much as a play."""

import asyncio
import re
from typing import NamedTuple

# In place of a status.
BROKEN, TIMED_OUT = 0, -1
# The seconds after which a page gives a request up.
TIME_OUT = 8

# As many as a phone sends, since the server has to read them.
_HEADERS = (
    "Host: 127.0.0.1\r\nConnection: keep-alive\r\nOrigin: https://shop.example.com\r\n"
    "User-Agent: Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/156.0.0.0 Mobile Safari/537.36\r\n"
    "Accept: */*\r\nAccept-Encoding: gzip, deflate, br\r\nAccept-Language: en-GB,en;q=0.9\r\n"
    "Referer: https://shop.example.com/\r\nSec-Fetch-Site: same-site\r\nSec-Fetch-Mode: cors\r\nSec-Fetch-Dest: empty\r\n"
)
_LENGTH = re.compile(rb"content-length: (\d+)")


class Answer(NamedTuple):
    status: int
    body: bytes = b""


def request(method, path, body=b"", token=None, key=None, headers=""):
    if token:
        headers += f"Authorization: Bearer {token}\r\n"
    if key:
        headers += f"Idempotency-Key: {key}\r\n"
    if body:
        headers += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    return f"{method} {path} HTTP/1.1\r\n{_HEADERS}{headers}\r\n".encode() + body


class Connection(asyncio.Protocol):
    """Carries one request at a time. `on_answer` is called once for each, with the connection and the answer."""

    def connection_made(self, transport):
        self.transport, self.is_open = transport, True
        self._on_answer, self._received = None, b""

    def send(self, data, on_answer):
        self._on_answer = on_answer
        self.transport.write(data)

    def data_received(self, data):
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head := head.lower())
        if ended and len(body) >= (int(length[1]) if length else 0):
            self._received = b""
            if b"connection: close" in head:
                self.is_open = False
                self.transport.close()
            self._tell(Answer(int(head[9:12]), body))

    def connection_lost(self, error):
        self.close()

    def close(self, status=BROKEN):
        self.is_open = False
        self.transport.close()
        self._tell(Answer(status))

    def _tell(self, answer):
        on_answer, self._on_answer = self._on_answer, None
        if on_answer:
            on_answer(self, answer)


async def connect(port):
    return (await asyncio.get_running_loop().create_connection(Connection, "127.0.0.1", port))[1]


class Line:
    """One kept-alive connection, made again when it has broken."""

    def __init__(self, port):
        self.port, self._connection = port, None

    async def open(self):
        if not (self._connection and self._connection.is_open):
            self._connection = await connect(self.port)

    async def ask(self, data, patience=None):
        """After `patience` seconds it hangs up."""
        answer = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(patience):
                await self.open()
                self._connection.send(data, lambda _, heard: answer.done() or answer.set_result(heard))
                return await answer
        except OSError as error:
            self.close()
            return Answer(TIMED_OUT if isinstance(error, TimeoutError) else BROKEN)

    async def post(self, path, body=b"{}", token=None, key=None):
        return await self.ask(request("POST", path, body, token, key))

    def close(self):
        if self._connection:
            self._connection.close()
