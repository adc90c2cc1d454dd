from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import Field

from funfair.campaign.schema import repeated_ids
from funfair.kit.model import Campaign, Finding, Findings, Page, Part, Text, quoted
from funfair.pages.scene.timeline import ACTIONS, MAX_PARTICLES, Camera, SceneLayer, StageSize, Step, Time
from funfair.reading.problems import closest

MAX_LAYERS = 12
MAX_STEPS = 60
MAX_LENGTH = 60_000
HIDDEN_BY_THE_FILM = ("background", "video", "effect", "heading_image")


class ScenePage(Page):
    """A short film. It can be skipped, and goes on to the next page by itself. See [Scenes](scene.md)."""

    layout_parts: ClassVar[dict[str, Part]] = {"next": Part(".film-exit", "button", needed=True)}
    rarely_used = ("background", "stage", "camera", "hold")
    limits: ClassVar[dict[str, str]] = {
        "Length of a scene, with its hold": f"{MAX_LENGTH // 1000} s",
        "Particles in a scene": str(MAX_PARTICLES),
    }

    description: Text | None = None
    """What happens in the film, for those who can't see it. The captions if left out."""
    stage: StageSize | None = None
    """The size of all that the camera can see. The first layer's if left out."""
    camera: Camera = Camera()
    """The opening shot. The middle of the stage, at zoom 1, if left out."""
    layers: Annotated[tuple[SceneLayer, ...], Field(min_length=1, max_length=MAX_LAYERS)]
    """The pictures, from back to front."""
    timeline: Annotated[tuple[Step, ...], Field(min_length=1, max_length=MAX_STEPS)]
    """What happens, in any order."""
    hold: Time = 2000
    """How long the film goes on after its last step."""

    @classmethod
    def idle_keys(cls, given: Mapping[str, str]) -> set[str]:
        return super().idle_keys(given) | set(HIDDEN_BY_THE_FILM)

    @property
    def extent(self) -> tuple[int, int]:
        return (self.stage.width, self.stage.height) if self.stage else self.layers[0].extent

    @property
    def length(self) -> int:
        """In milliseconds."""
        return max([1, *(step.end(action) for _, step, action in self._actions())]) + self.hold

    def doing(self, action: str) -> list[tuple[Step, Any]]:
        """The steps with this action, and its value, by time. A cut precedes a change that starts from it."""
        steps = sorted(self.timeline, key=lambda step: (step.at, step.duration != 0))
        return [(step, getattr(step, action)) for step in steps if action in step.actions]

    def _actions(self) -> Iterator[tuple[int, Step, str]]:
        for index, step in enumerate(self.timeline):
            yield from ((index, step, action) for action in step.actions)

    def check_nothing_is_behind_the_film(self, campaign: Campaign) -> Findings:
        for key in HIDDEN_BY_THE_FILM:
            if getattr(self, key):
                cause = f'A scene fills the screen, so it can\'t show "{key}".'
                yield Finding((key,), cause, 'Remove it. Pictures go in "layers".', on_key=True)

    def check_the_layout_shows_the_film(self, campaign: Campaign) -> Findings:
        picture = self.layout.image if self.layout else None
        if picture and picture.path.suffix.lower() in (".jpg", ".jpeg"):
            cause = "A scene's layout lies over the film, and this picture hides all of it."
            yield Finding(("layout", "image"), cause, "Use a PNG with a transparent window.", "warning")

    def check_description(self, campaign: Campaign) -> Findings:
        if not self.description and not any(step.caption for step in self.timeline):
            cause = "Screen readers have nothing to say about this film."
            yield Finding(("type",), cause, 'Say what happens in "description".', "warning")

    def check_layer_names(self, campaign: Campaign) -> Findings:
        yield from repeated_ids(self.layers, "layers", "layer")
        ids = [layer.id for layer in self.layers]
        for index, step, action in self._actions():
            key = {"fade": "layer", "move": "layer", "particles": "behind"}.get(action)
            if key and (name := getattr(getattr(step, action), key)) and name not in ids:
                near = closest(name, [each for each in ids if each])
                fix = f"Did you mean {quoted(near)}?" if near else f'Give a layer "id: {name}".'
                yield Finding(("timeline", index, action, key), f"No layer is called {quoted(name)}.", fix)

    def check_the_stage_is_covered(self, campaign: Campaign) -> Findings:
        back, (width, height) = self.layers[0], self.extent
        moves = [step.move.to for step in self.timeline if step.move and step.move.layer == back.id]
        across, down = back.extent
        if not all(width - across <= at.x <= 0 and height - down <= at.y <= 0 for at in [back.place, *moves]):
            cause = f"The first layer leaves part of the {width} x {height} stage bare, so its edge may show."
            yield Finding(("layers", 0), cause, 'Change its "place" or "size".', "warning")

    def check_the_camera_is_on_the_stage(self, campaign: Campaign) -> Findings:
        width, height = self.extent
        shots = [(("timeline", index), step.camera) for index, step in enumerate(self.timeline)]
        for keys, shot in [((), self.camera), *shots]:
            if shot and shot.to and not (0 <= shot.to.x <= width and 0 <= shot.to.y <= height):
                fix = f"Choose a point from [0, 0] to [{width}, {height}]."
                yield Finding((*keys, "camera", "to"), "This point is off the stage.", fix)

    def check_steps_do_something(self, campaign: Campaign) -> Findings:
        for index, step in enumerate(self.timeline):
            if not step.actions:
                fix = f"Add one of: {', '.join(ACTIONS)}."
                yield Finding(("timeline", index), "This step does nothing.", fix)
            elif step.camera and not (step.camera.to or step.camera.zoom):
                fix = 'Give it "to", "zoom" or both.'
                yield Finding(("timeline", index, "camera"), "The camera has nowhere to go.", fix)
            elif step.duration == 0 and (step.sound or step.particles or step.caption):
                cause = "This step is over before it is seen or heard."
                yield Finding(("timeline", index, "duration"), cause, "Make it longer, or leave it out.")

    def check_fades_change_something(self, campaign: Campaign) -> Findings:
        shown = {layer.id: layer.opacity for layer in self.layers}
        for step, fade in self.doing("fade"):
            if shown.get(fade.layer) == fade.to:
                cause = f"This fade does nothing: the layer is at {fade.to}% already."
                fix = 'To fade a layer in, give it "opacity: 0%".'
                yield Finding(("timeline", self.timeline.index(step), "fade"), cause, fix, "warning")
            elif fade.layer in shown:
                shown[fade.layer] = fade.to

    def check_steps_take_turns(self, campaign: Campaign) -> Findings:
        busy: dict[tuple[str, str], int] = {}
        in_order = sorted(self._actions(), key=lambda each: (each[1].at, each[1].end(each[2])))
        for index, step, action in in_order:
            if action in ("sound", "particles"):
                continue
            subject, keys = (action, getattr(getattr(step, action), "layer", "")), ("timeline", index, action)
            if action == "stamp" and subject in busy:
                yield Finding(keys, "A scene takes one stamp.", "Fade a layer in instead.", on_key=True)
            elif step.at < (until := busy.get(subject, 0)):
                cause = f'This "{action}" starts while another is going on, until {until / 1000:g}s.'
                fix = f'Write "at: {until / 1000:g}s", or shorten the other.'
                yield Finding(keys, cause, fix, on_key=True)
            busy[subject] = max(busy.get(subject, 0), step.end(action))

    def check_length(self, campaign: Campaign) -> Findings:
        if self.length > MAX_LENGTH:
            seconds = self.length / 1000
            cause = f"The film lasts {seconds:g}s with its hold; the limit is {MAX_LENGTH // 1000}s."
            yield Finding(("timeline",), cause, "Shorten it, or make it two scenes.", on_key=True)

    def check_particle_count(self, campaign: Campaign) -> Findings:
        count = sum(step.particles.count for step in self.timeline if step.particles)
        if count > MAX_PARTICLES:
            cause = f"The film has {count} particles; the limit is {MAX_PARTICLES}, for cheap phones."
            yield Finding(("timeline",), cause, 'Lower a "count".', on_key=True)
