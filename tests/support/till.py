"""A campaign with something for a till to read, and what its camera would see."""

import io

import zxingcpp
from PIL import Image, ImageFilter

from tests.support.backend import BACKEND

SHOP = """
title: Winter Market
timezone: Europe/Berlin
chances: {per_day: 20}
prizes:
  tea:
    name: A tin of winter tea
    codes: tea.txt
    expires: 2030-12-24
    instructions: "With a purchase of **€10** or more.\\n\\n- One for each customer\\n- No cash <b>value</b>"
  mug: {name: Enamel mug}
  coupon: {name: Free delivery, code: WINTER-5, instructions: Online only.}
pages:
  - {id: board, type: dice, cells: {1: {prize: tea}, 2: {prize: mug}, 3: {prize: coupon}}}
"""
SHOP += BACKEND.replace("}", ", webhooks: [{url: 'http://127.0.0.1:1/', events: redemption}]}")
CODES = {"tea.txt": "0012345678905\nTEA-7Q2X\nTEA-9K4M\n"}


def photo(symbol, text, size=(1280, 720)):
    """A JPEG of a symbol that is tilted, a little blurred and on a grainy ground."""
    made = zxingcpp.create_barcode(text, getattr(zxingcpp.BarcodeFormat, symbol))
    drawn = Image.fromarray(made.to_image(scale=8 if symbol == "QRCode" else 4)).convert("L")
    picture = Image.new("L", size, 235)
    picture.paste(drawn, ((size[0] - drawn.width) // 2, (size[1] - drawn.height) // 2))
    picture = picture.rotate(4, Image.Resampling.BICUBIC, fillcolor=90).filter(ImageFilter.GaussianBlur(1))
    written = io.BytesIO()
    Image.blend(picture, Image.effect_noise(size, 30), 0.2).convert("RGB").save(written, "JPEG", quality=40)
    return written.getvalue()
