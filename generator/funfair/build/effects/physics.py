"""Rigid bodies falling into a tray. Lengths are units, about a pixel on a small phone; y is up."""

import math
from dataclasses import dataclass
from random import Random

import pymunk

FRAME_RATE = 60
STEPS_PER_FRAME = 4
GRAVITY = 2300
# Over the top of a tall phone.
RELEASE_HEIGHT, RELEASE_SPEED = 780, 520
SECONDS_TO_REST = 2.6
WALL = 200

Pose = tuple[float, float, float]  # from the middle of the floor, and the angle in radians


@dataclass(frozen=True)
class Body:
    width: float
    height: float
    corner: float
    most_tilt: float | None = None  # in degrees, if it has to be read


@dataclass(frozen=True)
class Track:
    delay: int  # in frames
    poses: list[Pose]


@dataclass(frozen=True)
class Fall:
    tracks: list[Track]
    height: float
    jumble: float  # the tiles' tilts, added up
    good: bool  # at rest, with nothing covered and nothing too tilted to read


def simulate(bodies: list[Body], width: float, luck: Random, righting: float = 0) -> Fall:
    """With `righting`, tiles turn upright by themselves, like a weighted toy."""
    space = _tray(width)
    waiting = _release_frames(bodies, luck)
    tracks = [Track(frame, []) for frame in waiting]
    shapes: dict[int, pymunk.Shape] = {}
    moving: dict[int, pymunk.Body] = {}
    resting = False
    for frame in range(max(waiting, default=0) + round(SECONDS_TO_REST * FRAME_RATE)):
        for index, release in enumerate(waiting):
            if release == frame:
                moving[index], shapes[index] = _release(space, bodies[index], width, luck, righting)
        for index, body in moving.items():
            x, y = body.position
            tracks[index].poses.append((x, y, body.angle))
        resting = len(moving) == len(bodies) and all(body.is_sleeping for body in moving.values())
        if resting:
            break
        for _ in range(STEPS_PER_FRAME):
            space.step(1 / FRAME_RATE / STEPS_PER_FRAME)
    tilts = [
        (abs(math.degrees(track.poses[-1][2])), body.most_tilt)
        for body, track in zip(bodies, tracks, strict=True)
        if body.most_tilt is not None
    ]
    good = resting and all(tilt <= most for tilt, most in tilts) and _apart(space, list(shapes.values()))
    height = max((shape.bb.top for shape in shapes.values()), default=0)
    return Fall(tracks, height, sum(tilt for tilt, _ in tilts), good)


def _tray(width: float) -> pymunk.Space:
    space = pymunk.Space()
    space.gravity, space.damping, space.iterations = (0, -GRAVITY), 0.75, 16
    space.sleep_time_threshold, space.idle_speed_threshold = 0.15, 14
    space.collision_bias = 0.7**60
    side, top = width / 2 + WALL, RELEASE_HEIGHT * 4
    floor = pymunk.Segment(space.static_body, (-side, -WALL), (side, -WALL), WALL)
    floor.friction, floor.elasticity = 0.9, 0.8
    space.add(floor)
    for x in (-side, side):
        wall = pymunk.Segment(space.static_body, (x, -WALL), (x, top), WALL)
        wall.friction, wall.elasticity = 0.05, 0.7
        space.add(wall)
    return space


def _release_frames(bodies: list[Body], luck: Random) -> list[int]:
    """Tiles tend to go first, so that they can be read sooner and lie flatter."""
    lateness = luck.uniform(0, 1)
    places = [luck.random() + (lateness if body.most_tilt is None else 0) for body in bodies]
    frames, frame = [0] * len(bodies), 0
    for index in sorted(range(len(bodies)), key=places.__getitem__):
        frames[index] = frame
        frame += 5 if bodies[index].most_tilt is None else 9
    return frames


def _release(
    space: pymunk.Space, body: Body, width: float, luck: Random, righting: float
) -> tuple[pymunk.Body, pymunk.Shape]:
    moving = pymunk.Body()
    inner = (body.width - 2 * body.corner, body.height - 2 * body.corner)
    shape: pymunk.Shape = (
        pymunk.Poly.create_box(moving, inner, body.corner)
        if min(inner) > 0
        else pymunk.Circle(moving, body.corner)
    )
    is_prop = body.most_tilt is None
    room = max(0, (width - body.width) / 2 - 6)
    # Tiles keep to the sides, where two can lie next to each other.
    x = room * (luck.uniform(-1, 1) if is_prop else math.sin(luck.uniform(-math.pi, math.pi)))
    moving.position = (x, RELEASE_HEIGHT + body.height / 2)
    moving.velocity = (luck.uniform(-70, 70), -RELEASE_SPEED)
    moving.angle = luck.uniform(-0.4, 0.4)
    moving.angular_velocity = luck.uniform(-1, 1) * (6 if is_prop else 1)
    shape.density = 0.006 if is_prop else 0.01
    shape.friction, shape.elasticity = (0.7, 0.62) if is_prop else (0.6, 0.4)
    space.add(moving, shape)
    # Without drag, a round prop would roll for ever.
    stiffness, drag = (0, 2.5) if is_prop else (righting, math.sqrt(righting))
    moment = moving.moment
    space.add(pymunk.DampedRotarySpring(space.static_body, moving, 0, moment * stiffness, moment * drag))
    return moving, shape


def _apart(space: pymunk.Space, shapes: list[pymunk.Shape]) -> bool:
    return all(
        point.distance > -2
        for shape in shapes
        for touch in space.shape_query(shape)
        for point in touch.contact_point_set.points
    )
