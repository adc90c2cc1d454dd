"""The campaigns that the backend's benchmarks play. The release reads them too."""

from tests.stress import rig
from tests.support import campaigns

HEAD = """
id: {name}
title: Benchmark
url: https://shop.example.com/{name}/
timezone: Asia/Shanghai
chances: {{per_day: 100000}}
backend: {{url: 'http://127.0.0.1:1', {limits}}}
"""

# About one play in four wins.
USUAL = """
prizes:
  phone: {name: Phone, stock: 3, per_player: 1}
  mug: {name: Mug, stock: 500000, per_day: 100000, fallback: coupon}
  voucher: {name: Voucher, codes: voucher.txt}
  coupon: {name: Coupon, code: FIVE}
pages:
  - id: board
    type: dice
    columns: 5
    rows: 5
    cells:
      2: {prize: coupon}
      4: {chances: 1}
      6: {prize: voucher}
      8: {draw: {phone: 1%, mug: 50%}}
      10: {jump: -3}
      12: {prize: coupon}
      14: {draw: {voucher: 20%, mug: 30%}}
"""


def _codes(prize, count):
    return {f"{prize}.txt": "".join(f"{prize.upper()}-{number:08}\n" for number in range(count))}


def usual(folder):
    """Stock, a daily cap and codes, under the id `fair`."""
    text = HEAD.format(name="fair", limits=rig.LIMITS) + USUAL
    return campaigns.write(folder / "fair", text, _codes("voucher", 20_000))


def always_winning(folder, name, prizes, codes, limits=rig.LIMITS):
    """Each play wins one of so many stocked prizes, which share the codes. With none, they have a fixed one."""
    ids, each, files = [f"prize{number}" for number in range(prizes)], codes // prizes, {}
    text = HEAD.format(name=name, limits=limits) + "prizes:\n"
    for prize in ids:
        supply = f"stock: {each}, codes: {prize}.txt" if codes else "stock: 1000000, code: FIVE"
        text += f"  {prize}: {{name: A prize, {supply}}}\n"
        files |= _codes(prize, each) if codes else {}
    draw = ", ".join(f"{prize}: {100 / prizes:g}%" for prize in ids)
    text += "pages:\n  - id: board\n    type: dice\n    columns: 3\n    rows: 3\n    cells:\n"
    text += "".join(f"      {cell}: {{draw: {{{draw}}}}}\n" for cell in range(8))
    return campaigns.write(folder / name, text, files)
