import textwrap
from dataclasses import dataclass, field

import pytest

from funfair.build.cache import Cache
from funfair.build.python import bundle, runtime

PAGE = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'self'; img-src data:">
<link rel="icon" href="data:,">
<button id="play">Play</button>
<script src="runtime.js"></script>
<script src="main.js"></script>
"""
RECORD_EVENTS = """
window.events = [];
addEventListener("error", (event) => events.push(["error", event.error.message]));
addEventListener("unhandledrejection", (event) => events.push(["rejection", event.reason.message]));
addEventListener("securitypolicyviolation", (event) => events.push(["policy", event.blockedURI]));
"""


@dataclass
class Visit:
    page: object
    site: object
    console: list = field(default_factory=list)

    @property
    def events(self):
        return self.page.evaluate("events")

    def result(self):
        """What the Python stored in `window.result`."""
        self.page.evaluate(
            """async () => {
                const end = Date.now() + 30000;
                while (window.result === undefined && !events.length && Date.now() < end) {
                    await new Promise((resolve) => setTimeout(resolve, 5));
                }
            }"""
        )
        assert self.events == [], "\n".join(self.console)
        return self.page.evaluate("window.result")


@pytest.fixture(scope="session")
def python_cache(tmp_path_factory):
    return Cache(tmp_path_factory.mktemp("python-cache"))


@pytest.fixture
def write(tmp_path):
    """Writes the files of a package `app`, and returns the roots that find it."""

    def write(files):
        for name, source in files.items():
            path = tmp_path / "app" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
        return {"app": tmp_path / "app"}

    return write


@pytest.fixture
def visit(browser, host, write, python_cache, tmp_path):
    """Runs `source` as app.main, on the shipped runtime, under a strict policy."""
    context = browser.new_context()

    def visit(source, *, files=None, before="", debug=False):
        roots = write({"main.py": source, **(files or {})})
        script = bundle(["app.main"], python_cache, run="app.main", roots=roots, debug=debug)
        (tmp_path / "main.js").write_bytes(script)
        (tmp_path / "runtime.js").write_bytes(runtime(python_cache, debug=debug))
        (tmp_path / "index.html").write_text(PAGE)
        seen = Visit(context.new_page(), host(tmp_path))
        seen.page.on("console", lambda message: seen.console.append(message.text))
        seen.page.add_init_script(RECORD_EVENTS + before)
        seen.page.goto(seen.site.url)
        return seen

    yield visit
    context.close()
