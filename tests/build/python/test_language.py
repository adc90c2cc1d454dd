import runpy
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parent / "samples" / "language.py"
CASES = {name: case for name, case in runpy.run_path(str(SAMPLE)).items() if name.startswith("case_")}
MAIN = """
from browser import window
from app import language

window.run = lambda name: repr(getattr(language, name)())
"""


@pytest.mark.parametrize("debug", [False, True])
def test_the_browser_agrees_with_cpython(visit, debug):
    seen = visit(MAIN, files={"language.py": SAMPLE.read_text(encoding="utf-8")}, debug=debug)
    assert seen.console == []
    in_browser = {name: seen.page.evaluate("name => run(name)", name) for name in CASES}
    assert in_browser == {name: repr(case()) for name, case in CASES.items()}
    assert seen.console == []
    assert seen.page.evaluate("__BRYTHON__.frame_obj") is None
