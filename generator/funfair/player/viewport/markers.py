"""Things that stand on the picture and keep their size on the screen."""

from funfair.player.dom import Element
from funfair.player.viewport.camera import Camera
from funfair.player.viewport.viewport import Mount

# Laying out many markers costs a frame, so they may stray further from their size.
DRIFT, DRIFT_OF_MANY, MANY = 1.4, 2.5, 50


class Markers:
    """Its children are placed in percentages, so a move is one transform however many there are.

    In mid-zoom they grow and shrink a little with the picture, and are then laid out again.
    """

    def __init__(self, element: Element) -> None:
        self._mount = Mount(element, 0.0)
        self._drift = DRIFT if element.childElementCount <= MANY else DRIFT_OF_MANY

    def rest(self, camera: Camera) -> None:
        if camera.scale != self._mount.density:
            self._mount.density = camera.scale
            self._mount.element.style.setProperty("width", f"{camera.picture_width * camera.scale}px")
            self._mount.element.style.setProperty("height", f"{camera.picture_height * camera.scale}px")

    def draw(self, camera: Camera, shift: str) -> None:
        if not 1 / self._drift < camera.scale / self._mount.density < self._drift:
            self.rest(camera)
        self._mount.place(camera, shift)
