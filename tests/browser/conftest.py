import textwrap
import time

import pytest

from tests.support import campaigns
from tests.support.backend import Backend
from tests.support.live import listening
from tests.support.phone import LOADED_DICE, Phone, moment
from tests.support.traffic import Traffic

# Chances renew at midnight, so no test may meet a real one. The clock still runs, and timers are the browser's.
MORNING = "{{ const now = Date.now; Date.now = () => now() + {ahead}; }}"


@pytest.fixture
def visit(browser, host, built):
    """Builds a campaign and opens it. Any script error or policy violation fails the test."""
    phones, contexts = [], []

    def visit(
        campaign=campaigns.BOARD, files=None, *, at=None, script="", opened=True, beside=None, **options
    ):
        if beside:
            context, server = beside.page.context, beside.host
        else:
            defaults = {
                "viewport": {"width": 390, "height": 844},
                "reduced_motion": "reduce",
                "timezone_id": "UTC",
            }
            context, server = browser.new_context(**defaults | options), host(built(campaign, files))
            contexts.append(context)
            context.add_init_script(LOADED_DICE + script)
            if at:
                context.clock.install(time=moment(at))
            elif "backend:" not in str(campaign):
                ahead = moment("2030-05-01T02:00:00Z").timestamp() - time.time()
                context.add_init_script(MORNING.format(ahead=round(1000 * ahead)))
        phones.append(Phone(context.new_page(), server))
        return phones[-1].open() if opened else phones[-1]

    yield visit
    for context in contexts:
        context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def live(tmp_path):
    """A real backend on loopback, at `live.address`. `luck`, `set_time` and `traffic` steer it."""
    backend = Backend(f"sqlite:///{tmp_path}/live.db", tmp_path / "live" / "fair")
    backend.traffic = Traffic(backend.app)
    with listening(backend.traffic) as backend.address:
        yield backend
    backend.database.engine.dispose()


@pytest.fixture
def visit_live(live, visit):
    """Like `visit`, after adding an id and `backend:` to the text. `backend` is more keys for the latter."""

    def visit_live(campaign=campaigns.BOARD, files=None, *, backend="", **options):
        text = f"id: fair\nbackend: {{url: '{live.address}', {backend}}}\n" + textwrap.dedent(campaign)
        if not options.get("beside"):
            live.load(text, files)
        phone = visit(text, files, **options)
        phone.backend = live
        return phone

    return visit_live
