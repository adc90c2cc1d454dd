import pytest

from funfair.campaign.load import load
from tests.support import campaigns

PHONE = "sign_in: {phone: yes, countries: GB}"
A, B = "https://a.example.com", "https://b.example.com"


def loaded(tmp_path, backend):
    text = f"id: fair\nurl: {A}\nbackend: {{url: 'https://play.example.com', {backend}}}\n{campaigns.BOARD}"
    return load(campaigns.write(tmp_path, text))


@pytest.mark.parametrize(
    ("backend", "severity", "words"),
    [
        ("sign_in: {email: yes}", "error", "without a sender"),
        (PHONE, "warning", "No webhook"),
        (f"{PHONE}, webhooks: ['{A}', '{B}']", "error", "Which webhook"),
        (f"{PHONE}, webhooks: [{{url: '{A}', events: play}}]", "error", "Which webhook"),
        (f"sign_in: {{phone: yes}}, webhooks: '{A}'", "warning", "any country"),
        (f"sign_in: {{phone: yes, countries: UK}}, webhooks: '{A}'", "error", 'mean "GB"'),
        ("sign_in: {url: 'http://shop.example.com/login'}", "warning", "read the passwords"),
        ("sign_in: {block_domains: example.com}", "warning", "only to signing in by email"),
        ("sign_in: {allow_domains: ann@example.com}", "error", "not a domain"),
        (
            "mail: a@b.org, sign_in: {email: yes, allow_domains: [uk.b.org, bb.org], block_domains: b.org}",
            "warning",
            "Nobody at uk.b.org",
        ),
        ("mail: {from: a@b.org, password: x}", "error", "set $FUNFAIR_SMTP"),
    ],
)
def test_what_check_says(tmp_path, backend, severity, words):
    (problem,) = loaded(tmp_path, backend).problems
    assert problem.severity == severity and words in problem.render()


@pytest.mark.parametrize("webhooks", [f"'{B}'", f"['{A}', {{url: '{B}', events: sign_in_code}}]"])
def test_only_the_gateway_is_told_the_codes(tmp_path, webhooks):
    assert loaded(tmp_path, f"{PHONE}, webhooks: {webhooks}").campaign.backend.receivers["sign_in_code"] == [
        B
    ]
