"""A map under a player's fingers."""

from PIL import Image, ImageDraw

MAP = "[data-current] [data-map]"
FRAMES = "new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))"


def dotted(size, *dots):
    """Plain green, with a red dot on each place."""
    picture = Image.new("RGB", size, (40, 140, 60))
    for x, y in dots:
        ImageDraw.Draw(picture).ellipse((x - 30, y - 30, x + 29, y + 29), fill="red")
    return picture


class Hand:
    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": fingers})

    @staticmethod
    def between(starts, ends, share):
        pairs = zip(starts, ends, strict=True)
        return [(x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in pairs]

    def slide(self, starts, ends, steps=6):
        for step in range(1, steps + 1):
            self.touch("Move", *self.between(starts, ends, step / steps))
        self.page.evaluate(FRAMES)

    def gesture(self, starts, ends, steps=6):
        self.touch("Start", *starts)
        self.slide(starts, ends, steps)
        self.touch("End")
