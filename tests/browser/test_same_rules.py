"""The tests of tests/rules, on the runtime and the compiled rules that players get."""

import re
from pathlib import Path

import pytest

from funfair.build import python
from funfair.build.cache import Cache
from funfair.resources import PACKAGE

MODULES = sorted((Path(__file__).parent.parent / "rules").glob("test_*.py"))

RUNNER = """
import {name} as tests
from browser import window

def test_that_must_fail():
    assert 1 + 1 == 3

for name, test in [*vars(tests).items(), ("test_that_must_fail", test_that_must_fail)]:
    if name.startswith("test_"):
        try:
            test()
            window.report(name, "passed")
        except Exception as error:
            window.report(name, type(error).__name__)
"""


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.stem)
def test_the_rules_pass_their_tests_in_the_browser(module, visit, tmp_path):
    runner = tmp_path / "runner.py"
    runner.write_text(RUNNER.format(name=module.stem))
    roots = {"funfair": PACKAGE, module.stem: module, "runner": runner}
    phone = visit(
        script="window.outcomes = {}; window.report = (name, outcome) => (outcomes[name] = outcome);"
    )
    # Modules that the page has registered already are the ones that run.
    (phone.host.folder / "tests.js").write_bytes(
        python.bundle(["runner"], Cache.default(), run="runner", roots=roots)
    )
    phone.page.add_script_tag(url="tests.js")

    names = re.findall(r"^def (test_\w+)", module.read_text(encoding="utf-8"), re.MULTILINE)
    expected = dict.fromkeys(names, "passed") | {"test_that_must_fail": "AssertionError"}
    assert phone.page.evaluate("outcomes") == expected
