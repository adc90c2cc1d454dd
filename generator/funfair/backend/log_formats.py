"""A line of the log, as text or as JSON. It holds nobody's data."""

import io
import json
import logging
import re
import traceback
from datetime import UTC, datetime
from typing import Any, TextIO

from funfair.backend.causes import cause_of

# How a command words its problems.
AN_ERROR = re.compile(r"Error: |\d+ errors?\b|.*  error  ")
A_WARNING = re.compile(r"\s*Warning: ")


class PrivateFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """An exception's own words may quote a row or a request, so only its kind and place are logged."""
        kind, error, frames = ei
        cause = cause_of(error)
        return (
            "".join(traceback.format_tb(frames))
            + getattr(kind, "__name__", "")
            + (f": {cause}" * bool(cause))
        )


class JsonFormatter(PrivateFormatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            # Uvicorn calls its logger "uvicorn.error", whatever the level.
            "logger": record.name.removesuffix(".error"),
            "pid": record.process,
            "message": record.getMessage().strip(),
            **{name: getattr(record, name, None) for name in ("cause", "repeat", "count")},
            "traceback": record.exc_info and self.formatException(record.exc_info),
        }
        return json.dumps({name: value for name, value in line.items() if value is not None})


class JsonStream(io.TextIOBase):
    """Stands in for standard output or error, so that what is printed is JSON too."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO, level: int) -> None:
        self.stream, self._level, self._begun = stream, level, ""

    def write(self, text: str) -> int:
        self._begun += text
        if text.endswith("\n"):
            message, self._begun = self._begun, ""
            if message.strip():
                level = logging.WARNING if A_WARNING.match(message) else self._level
                self._print(logging.ERROR if AN_ERROR.match(message) else level, message)
        return len(text)

    def fileno(self) -> int:
        return self.stream.fileno()

    def print_crash(self, *fault: Any) -> None:
        self._print(logging.CRITICAL, "The backend stops because of a fault.", fault)

    def _print(self, level: int, message: str, fault: Any = None) -> None:
        record = logging.LogRecord("funfair", level, "", 0, message, None, fault)
        self.stream.write(JsonFormatter().format(record) + "\n")
        self.stream.flush()
