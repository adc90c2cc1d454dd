"""Text, ids, links, colours and languages, from what was typed."""

import hashlib
import re
import unicodedata
from urllib.parse import urlsplit

from tinycss2.color3 import parse_color

from funfair.reading.files import CONTROL, SOFT_BREAK
from funfair.reading.problems import Mistake, quoted

MAX_ID_LENGTH = 60

UNSAFE_SCHEMES = {
    "javascript",
    "vbscript",
    "data",
    "blob",
    "file",
    "filesystem",
    "about",
    "view-source",
    "jar",
}
# The campaign's id names a folder, and Windows can't make these.
DEVICE_NAME = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
# A dict and JSON hold these well. But a form takes on the names of its fields, and the runtime reads
# `ob_type` to tell Python's objects from the browser's. The others are members of every JavaScript object.
RUNTIME_NAMES = ("__proto__", "hasOwnProperty", "ob_type")
LANGUAGES = {"english": "en", "chinese": "zh-CN", "cn": "zh-CN", "中文": "zh-CN", "简体中文": "zh-CN"}


def plain(typed: str) -> str:
    """With the full-width letters, digits and signs of a Chinese keyboard made ordinary."""
    return unicodedata.normalize("NFKC", typed).replace("−", "-").replace("–", "-").replace("。", ".").strip()


def text(typed: str) -> str:
    # JSON spells an emoji as two escaped halves.
    joined = typed.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if odd := CONTROL.search(joined):
        raise Mistake(
            f"This text holds U+{ord(odd[0]):04X}, which is not a character that can be shown.",
            "In double quotes a backslash starts a special character: use single quotes.",
        )
    return SOFT_BREAK.sub("\n", joined).strip(" \t\r\n")


def name(typed: str) -> str:
    return unicodedata.normalize("NFC", typed.strip())


def _fits_an_id(char: str) -> bool:
    category = unicodedata.category(char)
    return char in "-_" or category.startswith("L") or category in ("Mn", "Mc", "Nd", "Nl")


def _nearest_id(typed: str) -> str:
    words = "".join(char if _fits_an_id(char) else " " for char in typed).split()
    return "-".join(word for word in words if any(char.isalnum() for char in word))


def identifier(typed: str) -> str:
    typed = name(typed)
    if len(typed) > MAX_ID_LENGTH:
        raise Mistake(f"An id has at most {MAX_ID_LENGTH} characters.", "Shorten it.")
    if typed in RUNTIME_NAMES:
        raise Mistake(
            f'"{typed}" can\'t be an id: the browser keeps that name for itself.', "Choose another."
        )
    if not typed or not all(map(_fits_an_id, typed)):
        nearest = _nearest_id(typed)
        raise Mistake(
            f'{quoted(typed)} can\'t be an id: ids are letters, digits, "-" and "_".',
            f'Try "{nearest}".' if nearest else "",
        )
    return typed


def campaign_id(typed: str) -> str:
    if DEVICE_NAME.fullmatch(typed):
        raise Mistake(f'Windows can\'t have a folder called "{typed}".', f'Try "{typed}-campaign".')
    return identifier(typed)


def id_for_folder(folder_name: str) -> str:
    folder_name = name(folder_name)
    try:
        return campaign_id(folder_name)
    except Mistake:
        nearest = name(_nearest_id(folder_name).lower())[:MAX_ID_LENGTH]
    if nearest and not DEVICE_NAME.fullmatch(nearest):
        return nearest
    return "campaign-" + hashlib.sha256(folder_name.encode(errors="replace")).hexdigest()[:8]


def link(typed: str) -> str:
    typed = re.sub(r"^([A-Za-z]+)：", r"\1:", text(typed).strip())
    start = re.match(r"([a-zA-Z][a-zA-Z0-9+-]+|[a-zA-Z][a-zA-Z0-9+.-]+(?=://)):(?=.)", typed)
    if not start:
        guess = ("mailto:" if "@" in typed else "https://") + typed.lstrip("/")
        fix = f"Did you mean {quoted(guess)}?" if "." in typed[1:] else "Start it with https://."
        raise Mistake(f"{quoted(typed)} is not a full address.", fix)
    scheme, rest = start[1].lower(), typed[start.end() :]
    if scheme in UNSAFE_SCHEMES:
        raise Mistake(
            f'A "{scheme}:" link is not safe on a page.', "Use https:, mailto:, tel: or an app's link."
        )
    if scheme in ("tel", "sms"):
        rest = re.sub(r"\s", "", plain(rest))
    if re.search(r"\s", rest):
        raise Mistake("A link can't hold a space.", "Remove it, or write %20 in its place.")
    if scheme in ("http", "https") and not _has_host(typed):
        raise Mistake(f"{quoted(typed)} names no website.", "Write it like https://example.com/offer.")
    if scheme in ("htp", "htps", "htttp", "htttps", "ttp", "ttps", "hhttps", "httpss"):
        raise Mistake(f'"{scheme}:" opens nothing.', 'Did you mean "https:"?')
    return f"{scheme}:{rest}"


def _has_host(address: str) -> bool:
    try:
        parts = urlsplit(address)
        return parts.port != 0 and bool(re.fullmatch(r"[\w.:-]+", parts.hostname or ""))
    except ValueError:
        return False


def web_address(typed: str) -> str:
    address = link(typed)
    if not address.startswith(("http:", "https:")):
        raise Mistake(f"{quoted(typed)} is not a web address.", "Start it with https://.")
    return address


def colour(typed: str) -> str:
    spelling = re.sub(r"^(?=[0-9a-fA-F]{6}$)", "#", plain(typed))
    found = parse_color(spelling) if re.fullmatch(r"[#\w(), .%]{1,40}", spelling, re.ASCII) else None
    if found is None or isinstance(found, str):
        raise Mistake(f"{quoted(typed)} is not a colour.", 'Write "#e4393c", rgb(228, 57, 60) or crimson.')
    if found.alpha != 1:
        raise Mistake(f"{quoted(typed)} is see-through.", 'Give a solid colour, such as "#e4393c".')
    if not all(0 <= part <= 1 for part in found):
        raise Mistake(f"{quoted(typed)} is not a colour.", "Red, green and blue each go from 0 to 255.")
    return "#" + "".join(f"{round(part * 255):02x}" for part in found[:3])


def language(typed: str) -> str:
    tag = plain(typed).lower().replace("_", "-")
    if tag in LANGUAGES:
        raise Mistake(f"{quoted(typed)} is not a language code.", f'Did you mean "{LANGUAGES[tag]}"?')
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?(-[a-z0-9]{5,8})?", tag):
        raise Mistake(f"{quoted(typed)} is not a language code.", "Write one like en, zh-CN or pt-BR.")
    first, *rest = tag.split("-")
    return "-".join([first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)])


def yes_or_no(typed: str) -> bool:
    word = plain(typed).lower()
    if word not in ("true", "yes", "on", "是", "false", "no", "off", "否"):
        raise Mistake(f"{quoted(typed)} is neither yes nor no.", "Write yes or no.")
    return word in ("true", "yes", "on", "是")
