"""Where the log goes, and which lines reach it."""

import logging
import os
import re
import sys
import threading
import time
from typing import Any, TextIO

from funfair.backend.causes import Cause
from funfair.backend.log_formats import JsonFormatter, JsonStream, PrivateFormatter
from funfair.backend.log_repeats import Repeats

# Workers are new processes, and learn the format from it.
FORMAT_VARIABLE = "FUNFAIR_LOG_FORMAT"
TEXT = "%(asctime)s %(levelname)s [%(process)d] %(message)s"
ABOUT_A_SOCKET = re.compile('"WebSocket |^connection ')

log = logging.getLogger("funfair.backend")


class NoSockets(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        """Uvicorn has lines for each WebSocket, with its address, even without an access log."""
        return record.levelno > logging.INFO or not ABOUT_A_SOCKET.search(str(record.msg))


class NoValues(logging.Filter):
    def filter(self, record: logging.LogRecord) -> bool:
        """asyncio goes on to quote a callback's arguments, a socket's address and an exception's words."""
        record.msg, record.args = re.split(r"[\n(<]", record.getMessage())[0], None
        return True


class Handler(logging.StreamHandler[TextIO]):
    """Standard error, without repeats. Lines below a warning tell of a start or a stop, and all pass."""

    def __init__(self) -> None:
        super().__init__(sys.stderr.stream if isinstance(sys.stderr, JsonStream) else sys.stderr)
        self.setFormatter(JsonFormatter() if _is_json() else PrivateFormatter(TEXT))
        self._repeats, self._closing = Repeats(), threading.Event()
        threading.Thread(target=self._keep_summing_up, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            if record.levelno < logging.WARNING or self._repeats.is_new(record, time.monotonic()):
                super().emit(record)
        except Exception:
            self.handleError(record)

    def close(self) -> None:
        self._closing.set()
        self.sum_up(closing=True)
        super().close()

    def sum_up(self, *, closing: bool = False) -> None:
        assert self.lock
        with self.lock:
            for record in self._repeats.summaries(time.monotonic(), closing=closing):
                super().emit(record)

    def _keep_summing_up(self) -> None:
        while not self._closing.wait(1):
            self.sum_up()


SETTINGS = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"sockets": {"()": NoSockets}, "values": {"()": NoValues}},
    "handlers": {"stderr": {"()": Handler}},
    # Not INFO for all: HTTP clients log addresses at that level, and a webhook's may be secret.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "uvicorn.error": {"level": "INFO", "filters": ["sockets"]},
        "asyncio": {"filters": ["values"]},
        "funfair": {"level": "INFO"},
    },
}


def report(cause: Cause) -> None:
    """One line for a cause, whoever meets it."""
    log.warning("%s", cause, extra={"cause": cause.name, "subject": cause.name})


def use_format(name: str) -> None:
    """For this process and its workers. As JSON, it takes in all that they print."""
    os.environ[FORMAT_VARIABLE] = name
    if _is_json() and not isinstance(sys.stderr, JsonStream):
        sys.stdout = JsonStream(sys.stdout, logging.INFO)
        sys.stderr = JsonStream(sys.stderr, logging.WARNING)
        sys.excepthook = sys.stderr.print_crash


def start_worker() -> None:
    """Python would print warnings and a thread's fault by itself, with their words and each time."""
    use_format(os.environ.get(FORMAT_VARIABLE, "text"))
    logging.captureWarnings(True)
    threading.excepthook = _thread_failed


def stop_worker() -> None:
    """A worker may end by a signal, which closes no handler."""
    for handler in logging.getLogger().handlers:
        if isinstance(handler, Handler):
            handler.sum_up(closing=True)


def _thread_failed(fault: Any) -> None:
    log.error("A thread has a fault.", exc_info=fault.exc_value)


def _is_json() -> bool:
    return os.environ.get(FORMAT_VARIABLE) == "json"
