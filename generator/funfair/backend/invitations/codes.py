"""A player's code is their id, encrypted. So it needs no row, and tells nothing of the id or the token."""

import base64
import re
from functools import lru_cache

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from funfair.backend.service import Service

BLOCK, ID_DIGITS = 16, 25
# A chat app may glue a full stop or a bracket to a link.
CODE = re.compile("[a-z2-7]{26}")


def code_of(service: Service, campaign: str, player: str) -> str:
    block = _cipher(service.key("invite", campaign)).encryptor().update(int(player, 16).to_bytes(BLOCK))
    return base64.b32encode(block).decode().rstrip("=").lower()


def player_of(service: Service, campaign: str, code: object) -> str | None:
    """A code that was made up gives the id of nobody."""
    if not isinstance(code, str) or not (found := CODE.match(code.strip().lower())):
        return None
    block = base64.b32decode(found[0] + "======", casefold=True)
    number = int.from_bytes(_cipher(service.key("invite", campaign)).decryptor().update(block))
    return f"{number:0{ID_DIGITS}x}"


@lru_cache(maxsize=256)
def _cipher(key: str) -> Cipher[modes.ECB]:
    """An id is one block, so no mode has anything to chain."""
    return Cipher(algorithms.AES(bytes.fromhex(key)), modes.ECB())
