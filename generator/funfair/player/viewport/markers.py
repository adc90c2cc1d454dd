"""Things that stand on the picture and keep their size on the screen."""

from funfair.player.dom import Element
from funfair.player.viewport.camera import Camera
from funfair.player.viewport.viewport import place


class Markers:
    """Its children are placed in percentages, so a move is one transform however many there are.

    In mid-zoom they grow and shrink with the picture. They are laid out again when it rests.
    """

    def __init__(self, element: Element) -> None:
        self._element = element
        self._scale = 0.0

    def rest(self, camera: Camera) -> None:
        if camera.scale != self._scale:
            self._scale = camera.scale
            self._element.style.setProperty("width", f"{camera.picture_width * camera.scale}px")
            self._element.style.setProperty("height", f"{camera.picture_height * camera.scale}px")

    def draw(self, camera: Camera) -> None:
        place(self._element, camera, self._scale)
