"""Logs that hold nobody's data."""

import logging
import traceback
from typing import Any


class Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        """An exception's own words may quote a row or a request, so only its kind and place are logged."""
        kind, _, frames = ei
        return "".join(traceback.format_tb(frames)) + getattr(kind, "__name__", "")


SETTINGS = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": Discreet, "fmt": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    # Not INFO for all: HTTP clients log addresses at that level, and a webhook's may be secret.
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"uvicorn.error": {"level": "INFO"}, "funfair": {"level": "INFO"}},
}
