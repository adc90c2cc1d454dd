"""A new worker waits for the database. If it failed instead, each replacement would log the same again."""

import signal
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from funfair.backend import causes, logs

T = TypeVar("T")

RETRY_SECONDS = 1


def when_database_answers(start: Callable[[], T]) -> T:
    # Uvicorn's handlers only set a flag, which nothing reads until the worker has started.
    handlers = {each: signal.signal(each, lambda *_: sys.exit(0)) for each in (signal.SIGINT, signal.SIGTERM)}
    try:
        while True:
            try:
                return start()
            except SQLAlchemyError as error:
                if (cause := causes.outage(error)) is None:
                    raise
                logs.report(cause)
            time.sleep(RETRY_SECONDS)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
