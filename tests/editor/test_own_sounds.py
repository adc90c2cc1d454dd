import re

from tests.editor.test_shipping import WHEEL


def test_the_form_offers_only_the_sounds_that_the_campaign_plays(editor):
    form = editor(WHEEL + "sounds: yes\n").look("own_sounds")["panes"]["form"]
    offered = set(re.findall(r"own_sounds(?:\"|&#34;), (?:\"|&#34;)(\w+)", form))
    assert offered == {"win", "lose", "coins", "spin", "tick", "stop"}
