import ast
import importlib
import runpy
from pathlib import Path

import pytest

from funfair.build.errors import BuildError
from funfair.build.python import bundle, runtime
from tests.build.python.samples import protocols
from tests.fuzz.language import calls
from tests.fuzz.language.forms import FORMS

SAMPLE = Path(__file__).parent / "samples" / "language.py"
SOURCE = SAMPLE.read_text(encoding="utf-8")
CASES = {name: case for name, case in runpy.run_path(str(SAMPLE)).items() if name.startswith("case_")}
PROTOCOLS_SOURCE = Path(protocols.__file__).read_text(encoding="utf-8")
PROTOCOLS = [name for name in vars(protocols) if name.startswith("case_")]
MAIN = """
from browser import window
from app import language

window.run = lambda name: repr(getattr(language, name)())
"""


def alone(case, source=SOURCE):
    """The sample less every function and class that this case doesn't lead to."""
    statements = ast.parse(source).body
    defined = {each.name: each for each in statements if hasattr(each, "name")}
    wanted, waiting = set(), [case, "Win"]
    while waiting:
        if (name := waiting.pop()) in defined and name not in wanted:
            wanted.add(name)
            waiting += [node.id for node in ast.walk(defined[name]) if isinstance(node, ast.Name)]
    return ast.unparse(ast.Module([each for each in statements if getattr(each, "name", case) in wanted], []))


def test_a_preview_agrees_with_cpython(visit):
    seen = visit(MAIN, files={"language.py": SOURCE}, debug=True)
    in_browser = {name: seen.page.evaluate("name => run(name)", name) for name in CASES}
    assert in_browser == {name: repr(case()) for name, case in CASES.items()}
    assert seen.console == []


@pytest.mark.parametrize("name", CASES)
def test_a_runtime_linked_for_one_case_agrees_with_cpython(visit, name):
    seen = visit(MAIN, files={"language.py": alone(name)})
    assert seen.page.evaluate("name => run(name)", name) == repr(CASES[name]())
    assert seen.console == []


@pytest.mark.parametrize("name", ["names", "statements", "generators", "objects", "rarities"])
def test_small_programs_agree_with_cpython(visit, name):
    programs = importlib.import_module(f"tests.build.python.samples.programs.{name}")
    files = {"language.py": Path(programs.__file__), "tried.py": SAMPLE.parent / "programs" / "tried.py"}
    seen = visit(MAIN, files={file: path.read_text(encoding="utf-8") for file, path in files.items()})
    for case in (case for case in vars(programs) if case.startswith("case_")):
        assert seen.page.evaluate("name => run(name)", case) == repr(getattr(programs, case)()), case
    assert seen.console == []


@pytest.mark.parametrize("name", PROTOCOLS)
def test_a_rare_protocol_is_linked_by_its_own_name(visit, name):
    seen = visit(MAIN, files={"language.py": alone(name, PROTOCOLS_SOURCE)})
    assert seen.page.evaluate("name => run(name)", name) == repr(getattr(protocols, name)())
    assert seen.console == []


@pytest.mark.parametrize("subject", FORMS)
def test_calls_to_the_built_in_types_agree_with_cpython(visit, subject):
    some = calls.Calls(subject, seed=0, each=40)
    seen = visit(calls.MAIN, files={"program.py": some.source})
    assert some.differences(seen.page) == []
    assert seen.console == []


def test_a_variable_may_have_the_name_of_a_type(visit):
    source = """
    from browser import window

    def initial(type):
        letter = type[0]
        return letter

    window.result = initial("ab")
    """
    assert visit(source).result() == "a"


def test_a_javascript_array_keeps_its_own_ways(visit):
    source = """
    from browser import window
    from javascript import UNDEFINED

    items = same = window.Array.of(1, 2)
    items += [3]
    window.result = [items[3] is UNDEFINED, items[-4] is UNDEFINED, items[-1], (same * 2).join("")]
    """
    assert visit(source).result() == [True, True, 3, "123123"]


@pytest.mark.parametrize(
    ("source", "mark"),
    [
        ("x = 2j", "complex.nb_absolute"),
        ("x = len.__module__", "naming_classes"),
        ("ImportError", '"msg"'),
        ("x = type(iter([])).__name__", "list_reverseiterator"),
        ("class Spot:\n    __slots__ = ()", "$B$add_slots"),
        ("x = vars(int)", "$B$read_only"),
        ("x = len.__reduce_ex__", "cannot pickle"),
    ],
)
def test_a_rare_feature_is_linked_only_for_code_that_names_it(write, python_cache, source, mark):
    def script(source):
        made = bundle(["app.main"], python_cache, roots=write({"main.py": f"abs(len([]) + 1.5)\n{source}"}))
        return runtime([made], python_cache, debug=True).decode()

    assert mark in script(source)
    assert mark not in script("")


def test_a_base_class_that_the_browser_lacks_is_refused(write, python_cache):
    roots = write({"main.py": "from typing import Mapping\nclass Spot(Mapping):\n    x: int\n"})
    with pytest.raises(BuildError, match=r"app/main\.py:2: .*Mapping"):
        bundle(["app.main"], python_cache, roots=roots)
