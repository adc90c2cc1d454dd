"""Someone at the dashboard, and a busy campaign for them to look at."""

import hashlib
import html
import re
from functools import cache
from random import Random

from fastapi.testclient import TestClient
from sqlalchemy import insert, update

from funfair.backend import players, tables
from funfair.backend.dashboard import accounts, password
from tests.support.backend import BACKEND

PASSWORD = "a ferris wheel at dusk"
HOME = "/dashboard/campaigns/fair/"

FAIR = """
title: Autumn Fair 金秋游园会
timezone: Asia/Shanghai
starts: 2030-10-15
ends: 2030-11-11
prizes:
  mug: {name: Enamel mug, stock: 400, claim: address}
  voucher: {name: ¥50 voucher, codes: vouchers.txt}
  coupon: {name: Free delivery, code: AUTUMN-5}
  phone: {name: A new phone, stock: 3}
pages:
  - {id: home, type: cover}
  - id: season
    type: question
    text: Which?
    options: [{text: Sun, scores: [a]}, {text: Rain, scores: [b]}]
  - {id: result, type: result}
  - id: join
    type: form
    required: false
    fields:
      - {id: name, label: 姓名}
      - {id: phone, label: Phone, required: false}
      - {id: news, type: consent, text: Send me offers., required: false}
  - id: board
    type: dice
    cells: {1: {prize: mug}, 2: {prize: voucher}, 3: {prize: coupon}, 5: {draw: {phone: 1%}}}
  - {id: address, type: form, fields: [{id: street, label: Street}]}
results:
  - {id: orange, title: Golden orange, traits: [a]}
  - {id: maple, title: Red maple, traits: [b]}
"""
FAIR += BACKEND.replace("}", ", webhooks: ['http://127.0.0.1:1/secret-path']}")
FILES = {"vouchers.txt": "0089\nAB12-CD34\n" + "".join(f"V{number:05}\n" for number in range(50))}


@cache
def _quick_hash(typed):
    """A hash holds its own cost, so tests can have a cheap one."""
    return f"scrypt:16:1:1:salt:{hashlib.scrypt(typed.encode(), salt=b'salt', n=16, r=1, p=1).hex()}"


def set_password(backend, typed=PASSWORD):
    backend.database.run(lambda each: password.store(each, _quick_hash(typed)))


def words(response, part=None):
    """What a page says, or one section of it."""
    text = (
        re.search(rf'id="{part}">(.*?)</(section|table|dd)>', response.text, re.S)[1]
        if part
        else response.text
    )
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", text)).split())


def add_account(backend, name, role, *campaigns):
    known = _quick_hash(PASSWORD)
    backend.database.run(lambda each: accounts.Editor(each, "owner", 0).add(name, role, campaigns, known))


class Marketer:
    """The owner, or whoever has the account `name`."""

    def __init__(self, backend, name=None):
        if name is None:
            set_password(backend)
        self.client = TestClient(backend.app)
        form = {"password": PASSWORD, **({"name": name} if name else {})}
        self.first_page = page = self.client.post("/dashboard/login", data=form)
        self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]

    def get(self, path=""):
        return self.client.get(HOME + path)

    def post(self, path, **form):
        return self.client.post(HOME + path, data={"csrf": self.csrf, **form})


def fill(backend, visitors):
    """Three weeks of FAIR, written straight into the tables. A visitor plays five times on average."""
    luck, now = Random(1), backend.service.now()
    channels = ["wechat", "", "newsletter", "小红书", "instagram", "store-poster", "<b>" + "x" * 60]
    pages = ["home", "season", "result", "join", "board", "address"]
    names = {"mug": "Enamel mug", "voucher": "¥50 voucher", "coupon": "Free delivery"}
    for start in range(0, visitors, 5000):
        rows = {name: [] for name in ("players", "views", "answers", "wins", "leads")}
        for number in range(start, min(visitors, start + 5000)):
            at = now - int(luck.triangular(0, 21, 6) * 86400)
            day, reached = (at + 8 * 3600) // 86400, luck.choices(range(1, 7), [12, 6, 9, 10, 58, 5])[0]
            who = {"campaign": "fair", "player": f"{number:09x}{luck.getrandbits(64):016x}"}
            state = players.new_state()
            plays = state["purse"]["plays"] = luck.randint(1, 15) if reached > 4 else 0
            channel = luck.choices([*channels, f"blog-{luck.randrange(40)}"], [36, 22, 16, 11, 7, 4, 1, 3])[0]
            rows["players"].append(
                {
                    "id": who["player"],
                    "campaign": "fair",
                    "channel": channel,
                    "created_at": at,
                    "state": state,
                }
            )
            result = luck.choice(["orange", "orange", "maple"])
            rows["views"] += [
                {**who, "page": page, "result": result if page == "result" else None}
                for page in pages[:reached]
            ]
            answer = {
                "roll": 4,
                "position": 11,
                "extra": 0,
                "win": None,
                "missed": None,
                "chances": 1,
                "renews": at,
                "now": at,
            }
            rows["answers"] += [
                {
                    **who,
                    "key": f"{key:032}",
                    "request": "0" * 32,
                    "answer": answer,
                    "kind": "play",
                    "day": day,
                }
                for key in range(plays)
            ]
            if luck.random() < plays / 15:
                prize = luck.choice(list(names))
                code = {"voucher": f"W{number:07}", "coupon": "AUTUMN-5"}.get(prize)
                win = {
                    "id": f"{luck.getrandbits(128):032x}",
                    "prize": prize,
                    "name": names[prize],
                    "page": "board",
                    "code": code,
                }
                rows["wins"].append(
                    {
                        **who,
                        **win,
                        "at": at,
                        "day": day,
                        "number": 1,
                        "test": False,
                        "redeemed_at": luck.choice([None, None, at]),
                    }
                )
            if reached > 3 and luck.random() < 0.4:
                fields = {
                    "name": luck.choice(["王小明", "Ana Souza", "Li Na"]),
                    "phone": f"+86 138 {number:08}",
                }
                consents = {"news": {"text": "Send me offers.", "given": True}}
                rows["leads"].append(
                    {**who, "page": "join", "at": at, "fields": fields, "consents": consents, "test": False}
                )
        with backend.database.engine.begin() as connection:
            if connection.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            for name, batch in rows.items():
                connection.execute(insert(getattr(tables, name)), batch)
    for prize, won in {"mug": 352, "voucher": 31, "coupon": 611, "phone": 3}.items():
        backend.database.run(
            lambda each, prize=prize, won=won: each.execute(
                update(tables.stock).filter_by(prize=prize).values(won=won)
            )
        )
