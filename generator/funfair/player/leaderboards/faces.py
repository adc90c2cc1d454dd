"""A little animal for each name, the same on every phone."""

from funfair.player.dom import Element, copy_of

SHAPES, TINTS = 6, 7


def draw_face(holder: Element, name: str) -> None:
    number = 0
    for character in name:
        number = (number * 31 + ord(character)) % 1_000_003
    holder.textContent = ""
    holder.setAttribute("data-tint", number % TINTS)
    holder.appendChild(copy_of(f"ranks-face:{number % SHAPES}"))
