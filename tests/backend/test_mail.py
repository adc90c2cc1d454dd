import asyncio
import io
import re
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from PIL import Image

from funfair.backend import erasure, outbox, players, tables
from funfair.backend.mail import smtp, vouchers
from funfair.backend.mail.codes import post_code
from funfair.backend.monitoring import figures
from funfair.backend.sign_in import members
from funfair.backend.webhooks.sender import Sender
from funfair.campaign.palette import palette
from funfair.studio.rehearsal.mail import latest
from tests.backend.test_grants import grant
from tests.support import loops, raffles
from tests.support.backend import Player
from tests.support.commands import funfair
from tests.support.dashboard import Marketer, words
from tests.support.mailbox import Mailbox, deliver, scanned, text_of
from tests.support.receiver import Receiver

FAIR = """
id: fair
title: Autumn Fair
url: https://example.com/fair/
chances: {per_day: 20}
theme: {primary: "#1769aa", logo: logo.png}
backend:
  url: http://127.0.0.1:1
  mail: {from: "Herbst, Café <fair@example.com>", reply_to: help@example.com}
prizes:
  tea: {name: Tea & <b>cake</b>, codes: codes.txt, barcode: code128, expires: 2031-01-31, image: logo.png,
        instructions: "Show it at **any** [shop](https://example.com/shops?a=1&b=2)."}
  bike: {name: A bicycle, barcode: qr, claim: delivery}
pages:
  - {id: board, type: dice, cells: {CELLS}}
  - {id: join, type: form, fields: [{id: email, type: email, label: Email}]}
  - {id: delivery, type: form, fields: [{id: email, type: email, label: Email}]}
""".replace("CELLS", ", ".join(f"{n}: {{prize: {'bike' if n == 1 else 'tea'}}}" for n in range(1, 12)))
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def load(backend, text=FAIR):
    logo = io.BytesIO()
    Image.new("RGBA", (90, 30), "#ff000080").save(logo, "png")
    codes = "".join(f"TEA-{number:04}\n" for number in range(40))
    backend.load(text, {"logo.png": logo.getvalue(), "codes.txt": codes})


@pytest.fixture
def mailbox(backend, monkeypatch):
    load(backend)
    with closing(Mailbox(enable_SMTPUTF8=True)) as running:
        monkeypatch.setenv(smtp.VARIABLE, running.url)
        yield running


def sign_in(backend, address, held=None):
    service = backend.service
    visit = members.Visit(held and players.read_token(service, "fair", held.headers["Authorization"]))

    def work(connection):
        who = members.Proven("email:" + address.lower(), address)
        return members.admit(service, connection, service.config(connection, "fair"), who, visit)

    return Player(backend, players.token_for(service, "fair", *backend.database.run(work)))


def give(player, address, page="join", **more):
    body = {"page": page, "rules": player.state["form_rules"][page], "fields": {"email": address}, **more}
    answer = player.post("forms", body)
    assert answer.is_success, answer.text


def queue_code(backend, to="ann@example.com"):
    now = backend.service.now()
    backend.database.write(post_code, "fair", to, "042137", now, now + 600)


def test_a_winner_gets_one_mail_with_the_voucher_its_link_and_its_barcode(backend, mailbox):
    win = sign_in(backend, "Ann+x@example.com").play(2)["win"]
    sign_in(backend, "Ann+x@example.com")
    deliver(backend, workers=3)
    (mail,) = mailbox.mails
    assert mailbox.recipients == ["Ann+x@example.com"] and not backend.rows(tables.outbox)
    assert mail["From"].addresses[0].display_name == "Herbst, Café" and mail["Reply-To"] == "help@example.com"
    assert mail["Subject"] == "You won: Tea & <b>cake</b> · Autumn Fair"
    text, html = text_of(mail), text_of(mail, "html")
    for part in (win["code"], f"https://example.com/fair/#win={win['id']}", "Use by 31 Jan"):
        assert part in text and part in html
    assert "Show it at any shop (https://example.com/shops?a=1&b=2)." in text
    assert "Tea &amp; &lt;b&gt;cake" in html and palette("festival", "#1769aa")["frame"] in html
    inline = {part["Content-ID"][1:-1]: part.get_content() for part in mail.walk() if part["Content-ID"]}
    assert set(re.findall(r'src="cid:([^"]+)', html)) == set(inline) and len(inline) == 3
    assert [found for each in inline.values() for found in scanned(each)] == [("Code128", win["code"])]


def test_earlier_wins_are_mailed_once_an_address_is_known_and_a_verified_one_comes_first(backend, mailbox):
    ann, bob = backend.player(), backend.player()
    ann.play(2), bob.play(2)
    assert not backend.rows(tables.outbox)
    give(ann, "typed@example.com")
    ann.play(1)
    sign_in(backend, "bob@example.com", held=bob)
    sign_in(backend, "ann@example.com", held=ann).play(2)
    deliver(backend)
    assert sorted(mailbox.recipients) == ["ann@example.com", "bob@example.com", *["typed@example.com"] * 2]


@on_sqlite
def test_a_claim_by_a_private_link_is_mailed_that_prize_and_no_other(backend, mailbox):
    winner = backend.player()
    bike, _ = winner.play(1)["win"], winner.play(2)
    give(backend.player(), "friend@example.com", "delivery", win=bike["id"], recovered=True)
    winner.play(2)
    deliver(backend)
    (mail,) = mailbox.mails
    assert f"Open my prize\nhttps://example.com/fair/#win={bike['id']}" in text_of(mail)
    sign_in(backend, "ann@example.com").play(1)
    deliver(backend)
    assert "Claim my prize\n" in text_of(mailbox.mails[1])


@on_sqlite
def test_a_raffles_winner_is_mailed_after_the_end(backend, mailbox):
    top = (
        FAIR[FAIR.index("url:") : FAIR.index("chances:")]
        + FAIR[FAIR.index("backend:") : FAIR.index("prizes:")]
    )
    backend.load(f"id: fair\n{top}{raffles.RAFFLE}", raffles.FILES)
    sign_in(backend, "ann@example.com").play(1)
    backend.set_time("2030-11-13T04:00:00Z")
    raffles.close(backend)
    raffles.draw(backend)
    deliver(backend)
    (mail,) = mailbox.mails
    assert "TRIP-1" in text_of(mail) and "Claim my prize" in text_of(mail)


def test_a_strangers_address_gets_five_mails_a_day_however_it_is_spelt(backend, mailbox):
    for number in range(8):
        player = backend.player()
        give(player, f"{'Vic.tim' if number % 2 else 'victim'}+{number}@example.com")
        assert player.play(2)["win"]
    assert len(backend.rows(tables.outbox)) == 5
    backend.time += 86400
    player.play(2)
    assert len(backend.rows(tables.outbox)) == 6


@on_sqlite
def test_without_vouchers_only_codes_are_mailed(backend, mailbox):
    load(backend, FAIR.replace("reply_to: help@example.com", "vouchers: no") + "language: zh-CN\n")
    sign_in(backend, "ann@example.com").play(2)
    queue_code(backend, "用户@bücher.example.com")
    deliver(backend)
    (mail,) = mailbox.mails
    assert mailbox.recipients == ["用户@xn--bcher-kva.example.com"]
    assert mail["Subject"].startswith("042137 是你的") and "10 分钟" in text_of(mail)


@on_sqlite
def test_nothing_that_was_typed_becomes_a_header(backend, mailbox):
    sly = r"x\r\nBcc: eve@example.com =?utf-8?q?=0D=0ABcc:_eve@example.com?="
    load(backend, FAIR.replace("Autumn Fair", f'"{sly}"'.replace("\\r", "")).replace("Herbst, Café ", ""))
    for address in (
        "ann@example.com",
        "a@example.com\r\nBcc: eve@example.com",
        "=?utf-8?q?=0A?=@example.com",
    ):
        queue_code(backend, address)
    deliver(backend)
    (mail,) = mailbox.mails
    assert mailbox.recipients == ["ann@example.com"] and "Bcc" not in mail
    assert [each.addr_spec for each in mail["From"].addresses] == ["fair@example.com"]
    assert not backend.rows(tables.outbox)


def test_a_passing_refusal_is_tried_again_and_a_lasting_one_is_given_up(backend, mailbox, caplog):
    mailbox.refusals = {
        "grey@example.com": "451 Later",
        "gone@example.com": "550 gone@example.com is unknown",
    }
    for address in (*mailbox.refusals, "ann@example.com"):
        sign_in(backend, address).play(2)
    deliver(backend)
    assert mailbox.recipients == ["ann@example.com"] and "@example.com" not in caplog.text
    assert re.search(r"Vouchers by mail\s+1\s+1", words(Marketer(backend).get()))
    assert figures.count(backend.service)["webhooks"] == [("fair", "voucher-mail", 1, 1, 0)]
    mailbox.refusals, backend.time = {}, backend.time + 10
    deliver(backend)
    assert mailbox.recipients[1:] == ["grey@example.com"]
    resent = funfair("backend", "resend", backend.folder, "--database", backend.url)
    assert "Vouchers to be mailed again: 1." in resent.output
    deliver(backend)
    assert mailbox.recipients[2:] == ["gone@example.com"]


@on_sqlite
def test_mail_outlasts_a_server_that_is_missing_or_silent_but_a_code_expires(backend, mailbox, monkeypatch):
    monkeypatch.delenv(smtp.VARIABLE)
    sign_in(backend, "ann@example.com").play(2)
    queue_code(backend)
    deliver(backend)
    with monkeypatch.context() as patch:
        patch.setenv(smtp.VARIABLE, mailbox.url)
        patch.setattr(smtp, "TIMEOUT", 0.1)
        mailbox.is_silent, backend.time = True, backend.time + 10
        deliver(backend)
    assert [row.tries for row in backend.rows(tables.outbox)] == [2, 2]
    monkeypatch.setenv(smtp.VARIABLE, mailbox.url)
    mailbox.is_silent, backend.time = False, backend.time + 600
    deliver(backend)
    assert [mail["Subject"][:7] for mail in mailbox.mails] == ["You won"] and not backend.rows(tables.outbox)


@on_sqlite
def test_a_code_does_not_wait_behind_vouchers(backend, mailbox):
    ann = sign_in(backend, "ann@example.com")
    for _ in range(11):
        ann.play(1)
    mailbox.is_silent = True

    async def work():
        worker = Sender(backend.service)
        async with asyncio.timeout(15):
            await worker.look()
            while len(mailbox.asked) < 8:
                await asyncio.sleep(0.01)
            assert ann.play(1)["chances"] == 8
            queue_code(backend, "bob@example.com")
            await worker.look()
            while "bob@example.com" not in mailbox.asked:
                await asyncio.sleep(0.01)
        assert len(mailbox.asked) == 9
        mailbox.is_silent = False
        await worker.close()

    loops.run(work())


@on_sqlite
def test_an_urgent_webhook_is_sent_and_mail_is_never_moved_to_a_webhook(backend, mailbox, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with closing(Receiver()) as receiver:
        load(
            backend,
            FAIR.replace("  mail:", f"  webhooks: [{{url: '{receiver.url}', events: lead}}]\n  mail:"),
        )
        sign_in(backend, "ann@example.com").play(2)
        now = backend.service.now()
        for expires in (now, now + 1):
            event = {"type": "sms", "campaign": "fair", "at": now}
            backend.database.write(outbox.post_urgent, [receiver.url], event, expires)
        funfair("backend", "resend", backend.folder, "--database", backend.url, "--to", receiver.url)
        deliver(backend)
        assert [event["expires"] for event in receiver.events] == [now + 1]
    assert len(mailbox.mails) == 1 and not backend.rows(tables.outbox)


def test_mail_that_waits_goes_with_an_erasure_or_with_its_win(backend, mailbox):
    wins = [sign_in(backend, f"{name}@example.com").play(2)["win"] for name in ("ann", "bob", "cy")]
    ann = next(row.id for row in backend.rows(tables.players) if row.email == "ann@example.com")
    backend.database.run(lambda connection: erasure.erase(backend.service, connection, ann))
    backend.database.write(vouchers.take_back, "fair", wins[1]["id"])
    deliver(backend)
    assert mailbox.recipients == ["cy@example.com"]


@on_sqlite
def test_the_command_sends_a_sample_and_says_why_it_could_not(backend, mailbox, monkeypatch):
    def send(*more):
        # The command runs a loop of its own, which it can't on a thread where Playwright has been started.
        arguments = "backend", "test-mail", backend.folder, *more, "--database", backend.url
        with ThreadPoolExecutor(1) as pool:
            return pool.submit(funfair, *arguments).result()

    assert "took a test mail for ann@example.com" in send("ann@example.com").output
    assert "TEST-123456" in text_of(mailbox.mails[0]) and mailbox.mails[0]["Subject"].startswith("[Test")
    mailbox.refusals = {"bob@example.com": "550 No relaying"}
    for more, said in (
        (["bob@example.com"], "No relaying"),
        (["bob"], "is not an e-mail address"),
        (["ann@example.com", "--prize", "bkie"], 'Did you mean "bike"?'),
    ):
        assert (result := send(*more)).exit_code and said in result.output
    monkeypatch.setenv(smtp.VARIABLE, "smtp://me:se/cret@127.0.0.1")
    assert "%2F" in (output := send("ann@example.com").output) and "cret" not in output
    monkeypatch.delenv(smtp.VARIABLE)
    assert (
        "FUNFAIR_SMTP is not set"
        in funfair("backend", "load", backend.folder, "--database", backend.url).output
    )
    assert not backend.rows(tables.wins)


@on_sqlite
def test_rehearsal_shows_what_waits_with_links_to_the_preview(backend):
    load(backend)
    queue_code(backend)
    win = sign_in(backend, "ann@example.com").play(2)["win"]
    voucher, code = backend.database.read(latest, backend.service, "fair", "http://localhost/preview/")
    assert f'href="http://localhost/preview/#win={win["id"]}"' in voucher["html"]
    assert "cid:" not in voucher["html"] and "042137" in code["text"]


@pytest.fixture
def certificate(tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=mail")
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    made = made.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    pem, file = serialization.Encoding.PEM, tmp_path / "mail.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(secret + made.sign(key, hashes.SHA256()).public_bytes(pem))
    yield file
    smtp._tls.cache_clear()


@pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_a_password_goes_only_to_a_server_whose_certificate_is_trusted(scheme, certificate, monkeypatch):
    tls, logins = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    tls.load_cert_chain(certificate)

    def authenticator(server, session, envelope, mechanism, data):
        logins.append((data.login, data.password))
        return AuthResult(success=True)

    def send():
        smtp._tls.cache_clear()
        loops.run(
            smtp.send(smtp.server(), smtp.Envelope("a@example.com", "b@example.com", b"To: b\r\n\r\nHi"))
        )

    options = {"tls_context": tls} if scheme == "smtp" else {"tls": tls, "auth_require_tls": False}
    with closing(Mailbox(authenticator=authenticator, auth_required=True, **options)) as mailbox:
        monkeypatch.setenv(smtp.VARIABLE, f"{scheme}://me%40example.com:p%2Fw@127.0.0.1:{mailbox.port}")
        with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
            send()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        send()
    assert logins == [(b"me@example.com", b"p/w")] and len(mailbox.mails) == 1


def test_a_grant_is_mailed_once_to_an_address_that_has_never_signed_in(backend, mailbox):
    load(backend, FAIR.replace("  mail:", "  sign_in: {email: yes}\n  mail:"))
    subjects = ["email:Ann@Example.com", "email:bo@example.com\nBcc: cy@example.com", "di@example.com"]
    for number, subject in enumerate(subjects):
        assert grant(backend, str(number), subject, prize="tea")["win"]
    deliver(backend)
    assert mailbox.recipients == ["ann@example.com"] and "TEA-0000" in text_of(mailbox.mails[0])
    sign_in(backend, "ann@example.com")
    deliver(backend)
    assert len(mailbox.mails) == 1
