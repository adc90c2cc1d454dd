"""A layered PSD as a page's layout."""

import re
import unicodedata
from collections.abc import Collection
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image
from pydantic import BaseModel

from funfair.build.layers import LINE_HEIGHT
from funfair.campaign.layout import MAX_LAYERS
from funfair.campaign.page import Page
from funfair.campaign.schema import Keys, Kind, Shape
from funfair.campaign.values import Picture
from funfair.editor import uploads
from funfair.editor.fields import Field
from funfair.editor.text import Value, edits
from funfair.editor.words import Words

if TYPE_CHECKING:
    from funfair.reading.psd.design import Piece

# What designers call each part, beside its own name. Case, spaces and punctuation don't count.
OTHER_NAMES = {
    "heading": "title headline 标题 主标题 大标题",
    "description": "subtitle tagline 副标题 简介 活动简介",
    "game": "board wheel gameboard 游戏 游戏区 游戏区域 棋盘 转盘 九宫格 刮刮卡",
    "play": "playbutton start startbutton spin roll 开始 开始按钮 抽奖 抽奖按钮 立即抽奖",
    "chances": "counter chancesleft 次数 剩余次数 抽奖次数 机会",
    "wallet": "points 积分",
    "milestones": "progress 进度 进度条 里程碑",
    "tasks": "任务 任务按钮",
    "next": "nextbutton 下一页 下一步",
    "shelf": "prizelist 奖品 奖品列表 奖品展示",
    "rules": "规则 活动规则",
    "prizes": "myprizes 我的奖品",
    "logo": "标志",
}
NAMES = {name: part for part, names in OTHER_NAMES.items() for name in names.split()}
COPY = re.compile(r"\s*(copy|拷贝|副本)[\s\d]*$")
# A phone's font may be this much wider than the designer's.
SLACK = 0.2


class Imported(BaseModel):
    """It goes to the page with the upload's answer, and comes back as one change."""

    keys: dict[str, str | dict[str, object]]
    notice: str


def part_named(name: str, parts: Collection[str]) -> str | None:
    def plain(text: str) -> str:
        return re.sub(r"[\W_]", "", text)

    said = plain(COPY.sub("", unicodedata.normalize("NFKC", name).casefold()))
    return next((part for part in parts if plain(part) == said), None) or (
        NAMES[said] if NAMES.get(said) in parts else None
    )


def imported(file: Path, page: Field, folder: Path, words: Words) -> Imported:
    """Keeps its pictures in the campaign's folder. Raises a Mistake."""
    from funfair.reading.psd.design import read

    assert page.model and issubclass(page.model, Page)
    parts = set(page.model.layout_parts)
    if not page.root.child("theme").child("logo").value:
        # There is no such part, so the designer's logo stays as a layer.
        parts.discard("logo")
    design = read(file, lambda name: part_named(name, parts), MAX_LAYERS)

    def kept(picture: Image.Image, name: str) -> str:
        path = file.with_name(uploads.safe_name(re.sub(r"[/\\]", " ", f"{file.stem[:20]} {name}.png")))
        picture.save(path, "PNG", compress_level=3)
        kind = Shape.of(Picture).mark(Kind)
        assert kind
        return uploads.keep(path, kind, folder)

    width, height = design.size
    layout: dict[str, object] = {"width": str(width), "height": str(height)}
    if design.picture:
        layout = {"image": kept(design.picture, "")}
    if design.parts:
        layout["parts"] = {name: _numbers(piece.box) for name, piece in design.parts.items()}
    layers = []
    for piece in design.layers:
        if piece.lettering:
            layer = _text(piece, width)
        else:
            assert piece.picture
            layer = {"image": kept(piece.picture, piece.name), "box": _numbers(piece.box)}
            layer |= {"alt": piece.words} if piece.words else {}
        layers.append(layer | ({"behind": "yes"} if piece.is_behind else {}))
    if layers:
        layout["layers"] = layers

    keys: dict[str, str | dict[str, object]] = {"layout": layout}
    heading = design.parts.get("heading")
    if heading and heading.picture and page.model.headline_key == "heading" and not _is_flat(heading.picture):
        keys |= {"heading": " ".join(heading.words.split())} if heading.words else {}
        keys["heading_image"] = kept(heading.picture, heading.name)

    said = [words("psd_done", name=file.name, layers=len(layers), parts=len(design.parts))]
    counts = {"hidden": design.hidden, "merged": design.merged, "artboards": design.other_artboards}
    said += [words(f"psd_{what}", count=count) for what, count in counts.items() if count]
    if replaced := len(page.at(("layout", "layers")).children()):
        said.append(words("psd_replaced", count=replaced))
    said += [words("psd_no_parts")] if page.model.is_game and not design.parts else []
    return Imported(keys=keys, notice=" ".join(said))


def applied(text: str, page: Keys, keys: dict[str, Value]) -> str:
    # Or the old layers' links would be left on new ones that happen to have their numbers.
    text = edits.remove(text, (*page, "layout"))
    for key, value in keys.items():
        text = edits.put(text, (*page, key), value)
    return text


def _numbers(box: tuple[int, ...]) -> Value:
    return [str(side) for side in box]


def _is_flat(picture: Image.Image) -> bool:
    """A rectangle of one colour only marks a place."""
    return picture.getcolors(1) is not None


def _text(piece: "Piece", page_width: int) -> dict[str, Value]:
    """The PSD's box is that of the ink, so this one is larger about the same anchor."""
    letters, (x, y, width, height) = piece.lettering, piece.box
    assert letters
    room = {"left": page_width - x - width, "right": x, "center": 2 * min(x, page_width - x - width)}
    wider = min(ceil(width * SLACK) + letters.size, room[letters.align])
    higher = max(0, ceil(len(piece.words.splitlines()) * LINE_HEIGHT * letters.size) - height)
    x -= {"left": 0, "right": wider, "center": wider // 2}[letters.align]
    box = (x, max(0, y - higher // 2), width + wider, height + higher)
    layer = {"text": piece.words, "box": _numbers(box), "size": str(letters.size), "color": letters.colour}
    layer |= {"align": letters.align} if letters.align != "center" else {}
    layer |= {"font": "serif" if letters.is_serif else "plain"}
    return layer | ({"bold": "yes"} if letters.is_bold else {})
