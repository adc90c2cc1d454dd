"""Runs the workers."""

import errno
import gc
import json
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from funfair.backend import logs, retention
from funfair.backend.app import create_app
from funfair.backend.database import Database
from funfair.backend.monitoring import monitor, worker_files
from funfair.backend.protocol import RefusingProtocol
from funfair.backend.queue import Queue
from funfair.backend.rooms import bounds, hub
from funfair.backend.service import Service
from funfair.backend.supervisor import Supervisor
from funfair.backend.webhooks.sender import sending
from funfair.backend.worker_start import when_database_answers
from funfair.errors import JobError

# Workers are new processes. A password in their arguments would show in every process list.
DATABASE_VARIABLE = "FUNFAIR_DATABASE"
FOLDERS_VARIABLE = "FUNFAIR_WORKER_FOLDERS"
GRACE_SECONDS = 25
# Longer than a proxy keeps an idle connection, or it would now and then write to a closed one.
KEEP_ALIVE_SECONDS = 75
UNREAD_MS = 120_000
# Connections that wait to be accepted. The system may allow fewer.
BACKLOG = 65_535


def worker_app() -> FastAPI:
    logs.start_worker()
    folders = {name: Path(path) for name, path in json.loads(os.environ[FOLDERS_VARIABLE]).items()}
    service = when_database_answers(lambda: Service(Database(os.environ[DATABASE_VARIABLE]), folders=folders))

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Queue]]:
        async with (
            app.state.monitor.running(),
            sending(service),
            hub.running(app),
            retention.sweeping(service),
        ):
            _collect_less()
            yield {"queue": service.queue}
        logs.stop_worker()

    return create_app(service, lifespan)


def _collect_less() -> None:
    """With thousands of connections, Python's search for cycles would take a third of a worker's time."""
    gc.freeze()
    gc.set_threshold(50_000)


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=BACKLOG
        )
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise JobError(f"Port {port} is in use. Stop what has it, or give another with --port.") from None
        raise JobError(f"The backend can't listen on {host}, port {port}: {error}.") from None
    # Connections inherit it. Without it an answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Or a socket that was dropped for not reading would wait for ever to send its last bytes.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MS)
    return listener


def _allow_many_sockets() -> None:
    """The usual 1,024 would turn a rush away before it could be told to wait."""
    if sys.platform == "linux":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def serve(
    database: str, folders: Mapping[str, Path], listener: socket.socket, workers: int, proxies: Sequence[str]
) -> None:
    """Until SIGTERM or Ctrl-C. Requests that are under way then get their answers."""
    _allow_many_sockets()
    os.environ[DATABASE_VARIABLE] = database
    os.environ[FOLDERS_VARIABLE] = json.dumps(folders, default=str)
    config = uvicorn.Config(
        f"{__name__}:worker_app",
        factory=True,
        workers=workers,
        log_config=logs.SETTINGS,
        # Its lines would hold addresses, and the ids of private links.
        access_log=False,
        loop="auto" if sys.platform == "win32" else "funfair.backend.event_loop:Loop",
        http=RefusingProtocol,
        backlog=BACKLOG,
        ws="websockets-sansio",
        ws_max_size=bounds.FRAME_BYTES,
        # It would compress a broadcast once for each socket.
        ws_per_message_deflate=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=30,
    )
    if workers > 1:
        supervisor = Supervisor(config, sockets=[listener])
        with worker_files.folder_for_workers() if monitor.token() else nullcontext():
            supervisor.run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
            raise JobError("A worker could not start. The log above says where.")
        return
    # Uvicorn raises the signal again once it has finished, and a stop that was asked for is no failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
