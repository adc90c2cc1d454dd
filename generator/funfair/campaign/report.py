"""The problems of one reading, and the place of every value that a later check may point at."""

from funfair.campaign.nodes import Node
from funfair.campaign.problems import Problem, Severity, Source, Span
from funfair.campaign.schema import Finding, Keys

MAX_PROBLEMS = 200


class TooManyProblems(Exception):
    pass


class Report:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.problems: list[Problem] = []
        self.places: dict[Keys, tuple[Span, Span]] = {(): (Span(), Span())}

    def place(self, keys: Keys, key: Node, value: Node) -> None:
        self.places[keys] = key.at, value.at

    def add(self, problem: Problem) -> None:
        # An alias, or a file that is named twice, repeats its problems.
        if problem not in self.problems:
            self.problems.append(problem)
        if len(self.problems) >= MAX_PROBLEMS:
            raise TooManyProblems

    def say(self, at: Span, cause: str, suggestion: str = "", severity: Severity = "error") -> None:
        self.add(self.source.problem(at, cause, suggestion, severity))

    def found(self, keys: Keys, finding: Finding) -> None:
        keys += finding.at
        while keys not in self.places:
            keys = keys[:-1]
        key, value = self.places[keys]
        self.say(key if finding.on_key else value, finding.cause, finding.suggestion, finding.severity)
