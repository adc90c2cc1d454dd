import pytest

from tests.support import campaigns
from tests.support.phone import LOADED_DICE, Phone, moment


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
        phones.append(Phone(context.new_page(), server))
        return phones[-1].open() if opened else phones[-1]

    yield visit
    for context in contexts:
        context.close()
    assert [fault for phone in phones for fault in phone.faults] == []
