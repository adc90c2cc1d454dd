"""A simulated track as a Web Animation."""

import json
import math
from typing import Any

from funfair.build.effects.physics import FRAME_RATE, Pose, Track

# In units: a keyframe is left out if the eye would not miss it.
TOLERANCE = 1.2


def animation(track: Track, width: float, height: float) -> dict[str, Any]:
    """Moves are percentages of the element's own size, so one drop plays at any scale."""

    def transform(pose: Pose) -> str:
        x, y, angle = pose
        across, down = 100 * (x / width - 0.5), 100 * (0.5 - y / height)
        return f"translate({across:.1f}%,{down:.1f}%) rotate({-math.degrees(angle):.1f}deg)"

    last = len(track.poses) - 1
    kept = _needed(track.poses, 0, last, max(width, height) / 2)
    frames: list[dict[str, Any]] = [
        {"offset": round(index / last, 4), "transform": transform(track.poses[index])} for index in [0, *kept]
    ]
    # On a very tall screen it starts in view.
    for frame, opacity in ((frames[0], 0), (frames[1], 1), (frames[-1], 1)):
        frame["opacity"] = opacity
    return {
        # As text, so that the browser reads the frames and Python never has to.
        "frames": json.dumps(frames, separators=(",", ":")),
        "rest": frames[-1]["transform"],
        "delay": round(track.delay * 1000 / FRAME_RATE),
        "duration": round(last * 1000 / FRAME_RATE),
    }


def _needed(poses: list[Pose], first: int, last: int, reach: float) -> list[int]:
    def error(index: int) -> float:
        share = (index - first) / (last - first)
        x, y, angle = (
            start + (end - start) * share - real
            for start, end, real in zip(poses[first], poses[last], poses[index], strict=True)
        )
        return math.hypot(x, y) + abs(angle) * reach

    worst = max(range(first + 1, last), key=error, default=None)
    if worst is None or error(worst) < TOLERANCE:
        return [last]
    return _needed(poses, first, worst, reach) + _needed(poses, worst, last, reach)
