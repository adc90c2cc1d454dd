"""Fitting words into a box on a canvas, which breaks no lines by itself."""

from collections.abc import Callable

from browser import document, window

from funfair.player.dom import given

LEADING = 1.3
SHRINKING = (1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52)
ELLIPSIS = "…"

# What a reader takes for one character. Not Intl.Segmenter, which iOS 14.0 lacks.
LETTER = r"(?:\p{RI}\p{RI}|[^])(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d[^]?)*"
OPENING = r"[\p{Ps}\p{Pi}¥￥]"
CLOSING = r"[\p{Pe}\p{Pf},.!?:;%，。、！？：；％．…‥·・～ー々—ぁぃぅぇぉっゃゅょァィゥェォッャュョ]"
# A line may break on either side of these.
WIDE = r"[\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef\u{1f000}-\u{3ffff}\u2600-\u27bf]"
# Thai, Lao, Burmese and Khmer put no spaces between words.
UNSPACED = r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"
WORD = rf"(?:(?![ \n\u200b]|{WIDE}|{OPENING}){LETTER})+"
UNBROKEN = rf"\n| +|{OPENING}*(?:{WORD}|(?![ \n]){LETTER})(?: ?{CLOSING})*"

Measure = Callable[[str], float]
Piece = tuple[str, float]


def letters(text: str) -> list[str]:
    return _matches(LETTER, text)


def fit(text: str, width: float, height: float, size: float, measure: Measure) -> tuple[list[str], float]:
    """The lines, and the size of their letters. `measure` gives a width in ems."""
    size = min(size, height / LEADING)
    words = _matches(UNBROKEN, text.strip())
    if _matches(UNSPACED, text):
        words = [word for piece in words for word in _words(piece)]
    pieces = [(word, measure(word)) for word in words]
    widest = max([0.0] + [ems for _, ems in pieces])
    lines: list[str] = []
    for share in SHRINKING:
        ems, room = width / (size * share), int(height / (size * share * LEADING) + 0.001)
        # Smaller letters are better than a broken word.
        if widest <= ems or share == SHRINKING[-1]:
            lines = _wrap(pieces, ems, room + 1, measure)
            if len(lines) <= room:
                return _balanced(lines, pieces, ems, widest, measure), size * share
    last = letters(lines[room - 1])
    while last and measure("".join(last) + ELLIPSIS) > ems:
        last.pop()
    return [*lines[: room - 1], "".join(last).rstrip() + ELLIPSIS], size * share


def _words(piece: str) -> list[str]:
    """A piece as the phone's own dictionary parts it. Not Intl.Segmenter, which iOS has only from 14.5."""
    if not _matches(UNSPACED, piece):
        return [piece]
    # In a column of no width, each word gets a line to itself.
    column, extent = document.createElement("div"), document.createRange()
    column.style.cssText = "all:initial;position:fixed;width:0;visibility:hidden;font:16px/3 sans-serif"
    column.textContent = piece
    document.body.appendChild(column)
    words: list[str] = []
    offset, foot = 0, None
    for letter in letters(piece):
        extent.setStart(column.firstChild, offset)
        # The browser counts a rare character as two.
        offset += 2 * len(letter) - sum(ord(each) < 0x10000 for each in letter)
        extent.setEnd(column.firstChild, offset)
        bottom = extent.getBoundingClientRect().bottom
        if foot is None or bottom > foot + 24:
            words.append("")
            foot = bottom
        words[-1] += letter
    column.remove()
    return words


def _balanced(
    lines: list[str], pieces: list[Piece], ems: float, widest: float, measure: Measure
) -> list[str]:
    """Evens out a few lines, so that the last is not one stray word."""
    if 1 < len(lines) < 4:
        even = sum(width for _, width in pieces) / len(lines)
        for slack in (0.5, 1.5, 3):
            other = _wrap(pieces, min(ems, max(widest, even + slack)), len(lines) + 1, measure)
            if len(other) == len(lines):
                return other
    return lines


def _wrap(pieces: list[Piece], ems: float, most: int, measure: Measure) -> list[str]:
    lines, line, used = [], "", 0.0
    for piece in pieces:
        for text, width in [piece] if piece[1] <= ems else _broken(piece[0], ems, measure):
            is_space = text.isspace()
            if text == "\n" or (line and not is_space and used + width > ems):
                lines.append(line.rstrip())
                if len(lines) == most:
                    return lines
                line, used = "", 0.0
            if line or not is_space:
                line, used = line + text, used + width
    return [*lines, line.rstrip()]


def _broken(word: str, ems: float, measure: Measure) -> list[Piece]:
    parts = _matches(rf"{LETTER}{CLOSING}{{0,3}}", word)
    pieces = [(part, measure(part)) for part in parts]
    return pieces if all(width <= ems for _, width in pieces) else [(c, measure(c)) for c in letters(word)]


def _matches(pattern: str, text: str) -> list[str]:
    return [
        str(each)
        for each in given(window.String.prototype.match.call(text, window.RegExp.new(pattern, "gu"))) or []
    ]
