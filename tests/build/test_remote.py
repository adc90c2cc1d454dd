"""What a backend, or analytics, changes in the built folder."""

import html
import re

import pytest

from funfair.campaign.load import load
from tests.support import campaigns

SECRETS = """
id: fair
title: Fair
backend: {url: "https://play.example.com/api/", webhooks: "https://hooks.example.com/SECRET-HOOK"}
prizes:
  coupon: {name: Coupon, code: SECRET-CODE, link: "https://shop.example.com/SECRET-LINK"}
  voucher: {name: Voucher, codes: codes.csv}
pages:
  - {id: start, type: cover}
  - {id: board, type: dice, cells: {2: {prize: coupon}, 3: {draw: {voucher: 5%}}}}
"""


def test_with_a_backend_nothing_secret_is_published_and_only_it_can_be_called(built):
    folder = built(SECRETS, {"codes.csv": "SECRET-0001\nSECRET-0002\n"})
    files = [file for file in folder.rglob("*") if file.is_file()]
    for secret in (b"SECRET-", b"hooks.example", b"shop.example"):
        assert [file.name for file in files if secret in file.read_bytes()] == []
    policy = html.unescape(re.search('Policy" content="(.*?)"', (folder / "index.html").read_text())[1])
    assert "connect-src 'self' https://play.example.com;" in policy
    assert policy.count("://") == 1


def test_without_a_backend_none_of_its_code_is_published(built):
    scripts = built(campaigns.BOARD).rglob("*.js")
    assert not any(b"Idempotency-Key" in script.read_bytes() for script in scripts)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("scripts: missing.js", "There is no file"),
        ("scripts: pasted.js", "holds HTML"),
        ("scripts: www.example.com/tag", "is not a script"),
        ("scripts: 'https://a.example/t.js', hosts: '*'", "is not a host"),
        ("scripts: 'https://a.example/t.js', hosts: 'a.example; script-src *'", "is not a host"),
    ],
)
def test_a_mistake_in_analytics_is_explained(tmp_path, keys, words):
    text = f"analytics: {{{keys}}}" + campaigns.BOARD
    [problem] = load(campaigns.write(tmp_path / "fair", text, {"pasted.js": "<script>1</script>"})).problems
    assert words in problem.render()
