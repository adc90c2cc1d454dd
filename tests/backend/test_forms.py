from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from funfair.backend import tables
from tests.support.backend import BACKEND
from tests.support.forms import CONSENT, FORMS, POSTED

FAIR = FORMS + "id: fair\nbackend: {url: 'http://127.0.0.1:1', webhooks: 'http://127.0.0.1:1/hook'}\n"
ME = {"name": " 王小明🎈\0", "phone": "＋８６ 138-0013-8000", "privacy": "yes"}


def send(player, page="join", fields=ME, key=None, **more):
    body = {"page": page, "rules": player.state["form_rules"][page], "fields": fields, **more}
    return player.post("forms", body, key).json()


def claim(player, win, **more):
    return send(player, "delivery", {"address": "1 Fair Street"}, win=win, **more)


@pytest.fixture
def player(backend):
    backend.load(FAIR)
    return backend.player()


def test_a_lead_is_stored_once_with_the_words_that_were_agreed_to(backend, player):
    first = send(player, key="k")
    assert send(player, key="k") == first
    assert send(player)["error"] == "already_sent"
    assert send(player, fields={**ME, "name": "Another"}, key="k")["error"] == "key_reused"
    (lead,) = backend.rows(tables.leads)
    assert lead.fields == {"name": "王小明🎈", "phone": "+8613800138000", "email": "", "size": ""}
    assert lead.consents == {
        "privacy": {"text": CONSENT, "given": True},
        "news": {"text": "Send me news.", "given": False},
    }
    (hook,) = backend.rows(tables.outbox)
    assert (hook.event["type"], hook.event["lead"]["fields"]) == ("lead", lead.fields)
    assert "13800138000" not in repr(backend.rows(tables.answers) + backend.rows(tables.players))


def test_bad_values_and_other_words_are_refused_and_store_nothing(backend, player):
    refusal = send(player, fields={"name": "x" * 21, "phone": "12", "size": "XL"})
    assert refusal["fields"] == {"name": "long", "phone": "phone", "size": "choice", "privacy": "consent"}
    shown = player.state["form_rules"]["join"]
    backend.load(FAIR.replace("Send me news.", "Sell my data."))
    assert send(player, rules=shown)["error"] == "stale"
    assert backend.rows(tables.leads) == player.state["forms"] == []


def test_a_required_form_comes_before_any_play(player):
    refusal = player.play(1)
    assert (refusal["error"], refusal["page"], player.state["chances"]) == ("form_required", "join", 3)
    send(player)
    assert (player.state["forms"], player.play(1)["chances"]) == (["join"], 2)


def test_a_win_is_claimed_once_by_its_winner_even_after_the_end(backend, player):
    send(player)
    bike, other_bike, pen = (player.play(1)["win"]["id"] for _ in range(3))
    stranger, late = backend.player(), backend.player()
    backend.set_time("2061-01-01T00:00:00Z")
    assert send(late)["error"] == "ended"
    for who, win in ((stranger, bike), (player, pen), (player, None), (player, "0")):
        assert claim(who, win)["error"] == "not_found"
    assert claim(player, bike)["claimed"] == bike
    assert claim(player, bike)["error"] == "already_sent"
    assert claim(player, other_bike)["claimed"] == other_bike
    assert player.state["claims"] == [bike, other_bike]


def test_a_recovered_win_is_claimed_once_among_many_phones_and_kept_under_its_winner(backend, player):
    send(player)
    bike = player.play(1)["win"]["id"]
    phones = [backend.player() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda phone: claim(phone, bike, recovered=True), phones))
    assert sorted(answer.get("error", "") for answer in answers) == ["", *["already_sent"] * 3]
    entry, claimed = backend.rows(tables.leads)
    assert (claimed.player, claimed.win, player.state["claims"]) == (entry.player, bike, [bike])


def test_a_win_that_was_redeemed_can_not_be_claimed_as_well(backend, player):
    send(player)
    bike = player.play(1)["win"]["id"]
    backend.database.run(lambda connection: connection.execute(update(tables.wins).values(redeemed_at=1)))
    assert claim(player, bike)["error"] == "already_sent"


def test_an_address_that_no_mail_could_reach_is_refused_without_a_look_up(backend, player, monkeypatch):
    monkeypatch.setattr("dns.resolver.Resolver.resolve", lambda *_, **__: pytest.fail("It asked the DNS."))
    # The first is what a browser makes of "a@example.com、".
    for typed in ("a@example.xn--com-6y3b", "a@exa、mple.com", "a@example.123", "a@shop.local"):
        assert send(player, fields={**ME, "email": typed})["fields"] == {"email": "email"}
    send(player, fields={**ME, "email": "Li@xn--fsqu00a.xn--fiqs8s"})
    assert [lead.fields["email"] for lead in backend.rows(tables.leads)] == ["Li@例子.中国"]


def test_a_field_that_names_its_country_takes_only_numbers_that_can_exist(backend):
    backend.load(FAIR.replace("type: phone", "type: phone, country: de"))
    for typed in ("0123 4567", "+999 1234567"):
        assert send(backend.player(), fields={**ME, "phone": typed})["fields"] == {"phone": "phone"}
    for typed in ("030/23125000", "0049 (0)30 23125000", "+86 138 0013 8000"):
        send(backend.player(), fields={**ME, "phone": typed})
    kept = sorted(lead.fields["phone"] for lead in backend.rows(tables.leads))
    assert kept == ["+493023125000", "+493023125000", "+8613800138000"]


def test_a_form_without_a_country_has_the_hash_that_published_pages_send(player):
    assert player.state["form_rules"]["join"] == "ac34a6fc40b1"


def test_somebody_too_young_leaves_nothing_and_comes_of_age_at_the_campaigns_midnight(backend):
    backend.load(POSTED + BACKEND)
    player, me = backend.player(), {"name": "Ana", "phone": "0302312500", "born": "2012-11-06"}
    backend.set_time("2030-11-05T14:59:59Z")
    assert send(player, fields=me)["fields"] == {"born": "young"}
    assert (backend.rows(tables.leads), player.play()["error"]) == ([], "form_required")
    backend.time += 1
    assert send(player, fields=me)["page"] == "join"


def test_an_optional_address_is_given_whole_or_not_at_all(backend):
    backend.load(FAIR.replace("type: email", "type: address, country: US"))
    faults = send(backend.player(), fields={**ME, "email.city": "Reno"})["fields"]
    assert faults == {"email.street": "required", "email.region": "required", "email.postcode": "required"}
    assert send(backend.player())["page"] == "join"
