"""Uvicorn's parent of several workers, made to free the port at a stop and to warn of a dead worker."""

import logging

from uvicorn.supervisors import Multiprocess

log = logging.getLogger("funfair.backend")


class Supervisor(Multiprocess):
    def terminate_all(self) -> None:
        # While this process listens, connections are let in that no worker will take. They would hang
        # until the last worker has finished, where a refusal sends a proxy to another machine at once.
        for listener in self.sockets:
            listener.close()
        super().terminate_all()

    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                log.warning(
                    "A worker died or hung (exit code %s), and was replaced. See whether memory ran out.",
                    worker.exitcode,
                    extra={"cause": "worker_died"},
                )
