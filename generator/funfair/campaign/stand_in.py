"""A made-up address for the backend, so that the editor can rehearse a campaign before ops have given one."""

from dataclasses import replace

from funfair.reading.problems import Problem
from funfair.reading.yaml.nodes import Entries, Node, Scalar, is_empty

ADDRESS = "https://backend.invalid"


def may_help(problem: Problem) -> bool:
    is_about_it = problem.keys in (("backend",), ("backend", "url")) or "backend" in problem.message
    return problem.severity == "error" and is_about_it


def with_backend(root: Node | None, id: str) -> Node | None:
    """The backend's other settings stay. `id` is for a campaign that has none."""
    if not isinstance(root, Entries):
        return root
    given = {key.text: value for key, value in root.entries if not is_empty(value)}
    backend = given.get("backend", Entries(root.at))
    if not isinstance(backend, Entries):
        return root
    root = _with(root, "backend", _with(backend, "url", Scalar(backend.at, ADDRESS)))
    return root if "id" in given else _with(root, "id", Scalar(root.at, id))


def _with(node: Entries, name: str, value: Node) -> Entries:
    others = [entry for entry in node.entries if entry[0].text != name]
    return replace(node, entries=[*others, (Scalar(value.at, name), value)])
