"""Deploy and rollback. The order of the steps leaves a working site after each one."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from funfair.build.manifest import MANIFEST
from funfair.build.serving import INDEX, is_hashed
from funfair.deploy.contents import Built
from funfair.deploy.folder import Folder
from funfair.deploy.lock import Lock
from funfair.deploy.plan import Plan, plan_deploy, plan_rollback
from funfair.deploy.target import OWN, DeployError, Target
from funfair.deploy.together import T, together


@dataclass
class Job:
    target: Target
    dry_run: bool = False
    tell: Callable[[str], None] = lambda news: None
    progress: Callable[[str, float], None] = lambda doing, done: None
    clock: Callable[[], float] = time.time
    sent: int = 0  # bytes of the site's files

    def deploy(
        self, built: Built, compression: str | None = None, overwrite: bool = False, resend: bool = False
    ) -> Plan:
        if isinstance(self.target, Folder) and self.target.root.is_relative_to(built.folder.resolve()):
            raise DeployError(f"{self.target.address} is in the built folder itself. Give the web root.")
        if isinstance(self.target, Folder) and not self.target.root.parent.exists():
            self.tell(f"There is no folder {self.target.root.parent} yet. Is that the web root's path?")

        def plan() -> Plan:
            return plan_deploy(built.contents, self.target, int(self.clock()), compression, overwrite, resend)

        if self.dry_run:
            return plan()
        with Lock(self.target, self.tell) as lock:
            planned = plan()
            # The manifest and the record go first, so that whatever follows is known to be ours.
            self._upload(built, planned, [name for name in planned.uploads if name == MANIFEST], lock)
            self._begin(planned, lock)
            self._upload(built, planned, [name for name in planned.uploads if name != MANIFEST], lock)
            self._switch(planned, lock)
            self._prune(planned, lock)
            self._finish(planned, lock)
        return planned

    def rollback(self, number: int | None = None) -> Plan:
        # Before the lock too, which would leave its folder in a target that was mistyped.
        planned = plan_rollback(self.target, int(self.clock()), number)
        if self.dry_run:
            return planned
        with Lock(self.target, self.tell) as lock:
            planned = plan_rollback(self.target, int(self.clock()), number)
            self._begin(planned, lock)
            self._switch(planned, lock)
            planned.after.rollback_claim = lock.claim
            self._finish(planned, lock)
        return planned

    def _begin(self, plan: Plan, lock: Lock) -> None:
        lock.check()
        plan.during.write(self.target)
        lock.clear_dead()

    def _upload(self, built: Built, plan: Plan, names: list[str], lock: Lock) -> None:
        def upload(name: str) -> int:
            return self.target.write(plan.contents.stored_as(name), built.read(name), plan.encoding(name))

        self.sent += sum(self._each("Uploading", upload, names, lock).values())

    def _switch(self, plan: Plan, lock: Lock) -> None:
        def switch(name: str) -> None:
            self.target.copy(plan.contents.stored_as(name), name, plan.encoding(name))

        self._each("Switching pages", switch, [name for name in plan.pages if name != INDEX], lock)
        if INDEX in plan.pages:
            lock.check()
            switch(INDEX)

    def _prune(self, plan: Plan, lock: Lock) -> None:
        own = [name for name in plan.removals if name.startswith(OWN)]
        pages = [name for name in plan.removals if not is_hashed(name) and name not in own]
        # A pruned release's saved manifest goes last: it is the proof that its files are ours.
        for names in (pages, [name for name in plan.removals if is_hashed(name)], own):
            self._each("Pruning", self.target.delete, names, lock)

    def _finish(self, plan: Plan, lock: Lock) -> None:
        lock.check()
        plan.after.write(self.target)

    def _each(self, doing: str, work: Callable[[str], T], names: list[str], lock: Lock) -> dict[str, T]:
        def locked(name: str) -> T:
            lock.check()
            return work(name)

        return together(locked, names, lambda n, of: self.progress(f"{doing}: {n:,} of {of:,}", n / of))
