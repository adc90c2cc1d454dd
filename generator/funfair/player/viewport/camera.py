"""Which part of the picture is in view. Pure arithmetic."""

# Screen pixels to a picture pixel, at the closest.
CLOSEST = 2.0
# A small picture can still be zoomed this much.
LEAST_RANGE = 3.0
# Screen pixels that a marker takes beside and below its place.
MARKER = 20


class Camera:
    """`x` and `y` are the picture's point at the centre of the view, so it can never leave the view."""

    def __init__(self, width: int, height: int) -> None:
        self.picture_width, self.picture_height = width, height
        self.width = self.height = self.fit = 1.0
        # How far markers reach across, up and down from the picture's middle, and how tall they stand.
        self._reach = (1.0, 1.0, 1.0)
        self._tall = MARKER
        # Below this scale, what stands on the picture is in a heap.
        self.legible = 0.0
        self._refit()
        self.x, self.y, self.scale = self.home()

    def leave_room(self, places: list[tuple[float, float]], tall: int = MARKER) -> None:
        """The whole view will hold markers at these places, though they overhang the picture."""
        x, y = self.picture_width / 2, self.picture_height / 2
        across, down = [abs(place[0] - x) for place in places], [place[1] - y for place in places]
        self._reach = max([1.0, *across]), -min([-1.0, *down]), max([1.0, *down])
        self._tall = tall

    def home(self) -> tuple[float, float, float]:
        return self.picture_width / 2, self.picture_height / 2, self.fit

    def opening(self) -> float:
        """The scale to begin with: the whole picture, or in a low view as much of it as is legible."""
        return max(self.fit, min(self.legible, self.width / self.picture_width))

    def is_far(self) -> bool:
        return self.scale <= self.fit * 1.0001

    def is_close(self) -> bool:
        return self.scale * 1.0001 >= self._closest()

    def resize(self, width: float, height: float) -> None:
        far, untouched = self.is_far(), self.scale == self.opening()
        self.width, self.height = width, height
        self._refit()
        self.look_at(self.x, self.y, self.opening() if untouched else self.fit if far else self.scale)

    def look_at(self, x: float, y: float, scale: float) -> None:
        self.scale = self._allowed(scale)
        self.x = min(max(x, 0), self.picture_width)
        self.y = min(max(y, 0), self.picture_height)

    def pan(self, across: float, down: float) -> None:
        self.look_at(self.x - across / self.scale, self.y - down / self.scale, self.scale)

    def zoomed(self, factor: float, left: float, top: float) -> tuple[float, float, float]:
        """Where to look so that what is at a point of the view stays there."""
        scale = self._allowed(self.scale * factor)
        x, y = self.in_picture(left, top)
        return x - (left - self.width / 2) / scale, y - (top - self.height / 2) / scale, scale

    def showing(self, x: float, y: float) -> tuple[float, float, float]:
        """Where to look to see a point, with little of what lies beyond the picture."""
        across = min((self.width / 2 - MARKER) / self.scale, self.picture_width / 2)
        down = min((self.height / 2 - self._tall) / self.scale, self.picture_height / 2)
        x, y = min(max(x, across), self.picture_width - across), min(max(y, down), self.picture_height - down)
        return x, y, self.scale

    def in_picture(self, left: float, top: float) -> tuple[float, float]:
        return self.x + (left - self.width / 2) / self.scale, self.y + (top - self.height / 2) / self.scale

    def in_view(self, x: float, y: float) -> tuple[float, float]:
        return self.width / 2 + (x - self.x) * self.scale, self.height / 2 + (y - self.y) * self.scale

    def _refit(self) -> None:
        across, up, down = self._reach
        whole = min(self.width / self.picture_width, self.height / self.picture_height)
        middle = self.height / 2
        roomy = min((self.width / 2 - MARKER) / across, (middle - self._tall) / up, (middle - MARKER) / down)
        # A view that is hardly larger than a marker shows the picture all the same.
        self.fit = min(whole, max(roomy, whole / 2))

    def _closest(self) -> float:
        return max(CLOSEST, self.fit * LEAST_RANGE)

    def _allowed(self, scale: float) -> float:
        return min(max(scale, self.fit), self._closest())
