"""The problems of one reading, and the place of every value that a later check may point at."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from funfair.campaign.schema import Finding, Keys, Unread
from funfair.reading.problems import MAX_PROBLEMS, Problem, Severity, Source, Span
from funfair.reading.yaml.nodes import Node


class TooManyProblems(Exception):
    pass


class Report:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.problems: list[Problem] = []
        self.places: dict[Keys, tuple[Span, Span]] = {(): (Span(), Span())}
        self.keys: Keys = ()

    @contextmanager
    def about(self, keys: Keys) -> Iterator[None]:
        """What is reported meanwhile belongs to these keys."""
        outer, self.keys = self.keys, keys
        try:
            yield
        finally:
            self.keys = outer

    def place(self, keys: Keys, key: Node, value: Node) -> None:
        self.places[keys] = key.at, value.at

    def add(self, problem: Problem) -> None:
        # An alias, or a file that is named twice, repeats its problems.
        if problem not in self.problems:
            self.problems.append(replace(problem, keys=self.keys))
        if len(self.problems) >= MAX_PROBLEMS:
            raise TooManyProblems

    def say(self, at: Span, cause: str, suggestion: str = "", severity: Severity = "error") -> None:
        self.add(self.source.problem(at, cause, suggestion, severity))

    def found(self, keys: Keys, finding: Finding) -> None:
        keys = written = keys + finding.at
        while written not in self.places:
            written = written[:-1]
        key, value = self.places[written]
        with self.about(keys):
            self.say(key if finding.on_key else value, finding.cause, finding.suggestion, finding.severity)

    def check(self, keys: Keys, findings: Iterable[Finding]) -> None:
        """A faulty value stops only the check that needs it."""
        with suppress(Unread):
            for finding in findings:
                self.found(keys, finding)
