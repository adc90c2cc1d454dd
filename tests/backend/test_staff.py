import re
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pkgutil import iter_modules

import pytest
from click.testing import CliRunner

from funfair.backend import tables
from funfair.backend.dashboard import password, routes
from funfair.backend.dashboard.routes import log
from funfair.cli import main
from tests.support.dashboard import FAIR, FILES, HOME, PASSWORD, Marketer, add_account, set_password, words

OPEN = {"/login"}
FOR_THE_TILL = {"/", "/logout", *(f"/campaigns/fair/{name}" for name in ("wins", "scan", "redeem", "undo"))}
FOR_OWNERS = {"/staff", "/staff-add", "/staff-rights", "/staff-password", "/staff-remove"}
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def cheap_hashes(monkeypatch):
    monkeypatch.setattr(password, "COST", (1024, 1, 1))


@pytest.fixture
def owner(backend):
    backend.load(FAIR, FILES)
    return Marketer(backend)


def every_route():
    for module in iter_modules(routes.__path__):
        for route in import_module(f"{routes.__name__}.{module.name}").router.routes:
            path = re.sub(r"{\w+}", "1", route.path.replace("{campaign}", "fair"))
            yield from ((method, path) for method in route.methods)


def top(person, path, **form):
    return person.client.post("/dashboard/" + path, data={"csrf": person.csrf, **form})


def sign_in(backend, name, typed):
    form = {"name": name, "password": typed}
    return backend.client.post("/dashboard/login", data=form, follow_redirects=False).status_code


def command(backend, *arguments, typed=None):
    arguments = ["backend", *map(str, arguments), "--database", backend.url]
    return CliRunner().invoke(main, arguments, input=typed).output


def logged(backend):
    rows = sorted(backend.rows(tables.audit_log))
    return [(row.who, row.action, row.detail) for row in rows if row.campaign]


@on_sqlite
def test_every_route_is_closed_to_whoever_it_does_not_name(backend, owner):
    backend.load(FAIR.replace("id: fair", "id: other"), FILES)
    add_account(backend, "Till", "till")
    add_account(backend, "Mia", "manager", "other")
    till, manager = Marketer(backend, "Till"), Marketer(backend, "Mia")
    walked = [each for each in every_route() if each[1] not in OPEN | {"/logout"}]
    assert len(walked) > 30
    for method, path in walked:
        nobodys, tills, managers = (
            client.request(method, "/dashboard" + path, data={"csrf": csrf}, follow_redirects=False)
            for client, csrf in [
                (backend.client, ""),
                (till.client, till.csrf),
                (manager.client, manager.csrf),
            ]
        )
        assert nobodys.headers["Location"].endswith("login"), path
        assert (tills.status_code == 403) == (path not in FOR_THE_TILL), path
        if "/fair/" in path:
            assert managers.status_code == 404, path
        else:
            assert (managers.status_code == 403) == (path in FOR_OWNERS), path


def test_an_owner_adds_changes_and_removes_an_account_with_effect_at_once(backend, owner):
    new = {"name": " Zoë  Ng ", "password": PASSWORD, "role": "till", "campaign:fair": "on"}
    assert "Zoë Ng Till fair" in words(top(owner, "staff-add", **new))
    zoe = Marketer(backend, "ZOË ng")
    assert zoe.first_page.url.path == HOME + "wins"
    assert re.findall(r'<a [^>]*href="([^"]*)"', zoe.first_page.text) == ["../../"]
    assert zoe.get("people").status_code == 403
    top(owner, "staff-rights", account="Zoë Ng", role="manager")
    assert zoe.get("people").status_code == 200
    top(owner, "staff-password", account="Zoë Ng", password="another password")
    assert zoe.get("people").url.path == "/dashboard/login"
    top(owner, "staff-password", account="Zoë Ng", password=PASSWORD)
    zoe = Marketer(backend, "Zoë Ng")
    top(owner, "staff-remove", account="Zoë Ng")
    top(owner, "staff-add", **new)
    assert zoe.get("wins").url.path == "/dashboard/login"
    assert PASSWORD not in str([backend.rows(each) for each in (tables.staff, tables.audit_log)])
    assert "owner removed an account Zoë Ng" in words(owner.client.get("/dashboard/log"))


@on_sqlite
def test_an_account_that_would_mislead_is_refused_and_the_form_is_kept(backend, owner):
    add_account(backend, "हिन्दी 店 #2", "owner")
    for change, told in [
        ({"name": "हिन्दी 店 ＃2"}, "already"),
        ({"name": "Owner"}, "name of the single password"),
        ({"name": "(command)"}, "A name has"),
        ({"name": "a" * 61}, "A name has"),
        ({"password": "short"}, "this one has 5"),
        ({"role": "boss"}, "Choose a role"),
        ({"role": "owner", "campaign:fair": "on"}, "An owner opens every campaign"),
        ({"campaign:fiar": "on"}, "There are: fair"),
    ]:
        form = {"name": "Ann", "password": PASSWORD, "role": "till", **change}
        page = top(owner, "staff-add", **form)
        assert page.status_code == 409 and told in words(page) and f'value="{form["name"]}"' in page.text
    second = Marketer(backend, "हिन्दी 店 #2")
    assert top(second, "staff-remove", account="हिन्दी 店 #2").status_code == 404
    assert "Only the password itself" in words(top(second, "staff-remove", account="owner"))
    assert len(backend.rows(tables.staff)) == 1


@on_sqlite
def test_a_manager_changes_their_own_password_and_stays_signed_in(backend, owner):
    add_account(backend, "Mia", "manager")
    here, there = Marketer(backend, "Mia"), Marketer(backend, "Mia")
    new = {"password": "a better password", "again": "a better password"}
    assert "not your current" in words(top(here, "password", current="wrong", **new))
    assert "differ" in words(top(here, "password", current=PASSWORD, **{**new, "again": "x"}))
    assert "It is changed" in words(top(here, "password", current=PASSWORD, **new))
    assert [each.get().url.path for each in (here, there)] == [HOME, "/dashboard/login"]
    assert [sign_in(backend, "Mia", typed) for typed in (PASSWORD, new["password"])] == [403, 303]


def test_right_passwords_neither_count_towards_the_lock_out_nor_lift_it(backend):
    set_password(backend)
    add_account(backend, "Till", "till")
    with ThreadPoolExecutor(15) as pool:
        assert set(pool.map(lambda name: sign_in(backend, name, PASSWORD), ["Till", ""] * 8)) == {303}
    for _ in range(9):
        assert [sign_in(backend, "", "guess"), sign_in(backend, "Till", PASSWORD)] == [403, 303]
    assert [sign_in(backend, name, PASSWORD) for name in ("nobody", "Till")] == [403, 429]


@on_sqlite
def test_the_commands_manage_accounts_with_no_single_password(backend):
    backend.load(FAIR, FILES)
    added = command(backend, "staff", "--add", "Ann", "--role", "till", "--campaign", "fair", typed="x" * 10)
    assert added == "Ann: till, fair\n"
    assert command(backend, "staff", "--change", "ann", "--role", "manager") == "Ann: manager, fair\n"
    assert command(backend, "staff", "--change", "ann", "--all-campaigns") == "Ann: manager, all campaigns\n"
    assert "There are: Ann" in command(backend, "password", "--name", "Anne", typed=PASSWORD)
    command(backend, "password", "--name", "Ann", typed=PASSWORD)
    assert [sign_in(backend, name, PASSWORD) for name in ("Ann", "")] == [303, 403]
    assert command(backend, "staff", "--remove", "Ann") == "There are no accounts yet.\n"
    assert command(backend, "audit-log", "--last", 1).endswith("Z\t\t(command)\tremoved an account\tAnn\n")


def test_the_log_has_who_exported_erased_and_paused_for_those_who_may_see_it(
    backend, owner, tmp_path, monkeypatch
):
    add_account(backend, "Mia", "manager", "fair")
    mia = Marketer(backend, "Mia")
    backend.player()
    [player] = backend.rows(tables.players)
    for path in ("pause", "pause", "resume", "resume", "erase"):
        mia.post(path, player=player.id)
    mia.post("erase", player=player.id, confirmed="yes")
    owner.get("exports/leads.csv"), owner.get("exports/nothing.csv")
    command(backend, "export", backend.folder, "winners", "-o", tmp_path / "w.xlsx")
    assert logged(backend) == [
        ("Mia", "paused", ""),
        ("Mia", "resumed", ""),
        ("Mia", "erased", f"player {player.id}"),
        ("owner", "exported", "leads.csv"),
        ("(command)", "exported", "winners.xlsx"),
    ]
    backend.load(FAIR.replace("id: fair", "id: other"), FILES)
    owner.post("../other/pause")
    assert "owner paused other" in words(owner.client.get("/dashboard/log"))
    assert mia.client.get("/dashboard/log?campaign=other").status_code == 404
    monkeypatch.setattr(log, "SHOWN", 3)
    first = mia.client.get("/dashboard/log")
    assert "owner exported fair · leads.csv 5 Nov 2030, 12:00" in words(first, "log")
    rest = mia.client.get("/dashboard/log?" + re.search(r"before=\d+", first.text)[0])
    assert re.findall(r"Mia (\w+)|account", words(rest, "log")) == ["resumed", "paused"]


@on_sqlite
def test_the_log_has_each_step_of_a_raffle_once(backend):
    backend.load(FAIR + "raffles: {final: {prize: phone, winners: 1}}", FILES)
    add_account(backend, "Mia", "manager")
    mia = Marketer(backend, "Mia")
    backend.player().play(4)
    for step in ("close", "close", "draw", "draw"):
        mia.post(f"raffle-{step}", raffle="final", source="The lottery", seed="1 2 3", confirmed="yes")
    assert logged(backend) == [("Mia", "closed a raffle", "final"), ("Mia", "drew a raffle", "final")]
