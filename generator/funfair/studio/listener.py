"""A local server's socket, and how people reach it."""

import contextlib
import io
import ipaddress
import socket
import threading

import ifaddr
import segno
import uvicorn
from fastapi import FastAPI

from funfair.build.errors import BuildError

USUAL_PORT = 8000


class Listener:
    def __init__(self, host: str, port: int | None) -> None:
        """Binds at once, so that a busy port is reported before any long work."""
        try:
            self._socket = _bind(host, port)
        except OSError as error:
            reason = (error.strerror or str(error)).partition(" (")[0]
            where = host if port is None else f"{host}, port {port}"
            raise BuildError(f"Can't listen on {where}: {reason}. Choose another --port or --host.") from None
        self._server: uvicorn.Server | None = None

    @property
    def port(self) -> int:
        return int(self._socket.getsockname()[1])

    def invitation(self, path: str) -> str:
        host, port = self._socket.getsockname()[:2]
        return invitation(host, port, path)

    def run(self, app: FastAPI) -> None:
        self._server = uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off"))
        with contextlib.suppress(KeyboardInterrupt):
            self._server.run([self._socket])

    def start(self, app: FastAPI) -> None:
        """Runs it in the background, until `stop`."""
        config = uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        assert self._server
        self._server.should_exit = True
        self._thread.join()
        self._socket.close()

    def is_closing(self) -> bool:
        return self._server is not None and self._server.should_exit


def invitation(host: str, port: int, path: str) -> str:
    address = ipaddress.ip_address(host)
    local = "127.0.0.1" if host == "0.0.0.0" else "::1" if address.is_unspecified else host
    lines = [f"Open {_url(local, port, path)}"]
    reachable = network_addresses() if address.is_unspecified else [] if address.is_loopback else [host]
    if reachable:
        urls = [_url(other, port, path) for other in reachable]
        code = io.StringIO()
        segno.make_qr(urls[0]).terminal(out=code, compact=True, border=2)
        lines += [f"On a phone in the same network, scan this or open {' or '.join(urls)}", code.getvalue()]
    elif address.is_loopback:
        lines.append("To try it on your phone, add --host 0.0.0.0.")
    return "\n".join([*lines, "Press Ctrl+C to stop."])


def network_addresses() -> list[str]:
    """This machine's own, those of home and office networks first."""
    found = [
        ipaddress.IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4
    ]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )


def _bind(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if port is None:
        with contextlib.suppress(OSError):
            return socket.create_server((host, USUAL_PORT), family=family)
    return socket.create_server((host, port or 0), family=family)


def _url(host: str, port: int, path: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{path}"
