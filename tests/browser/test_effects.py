"""The curtain and the clouds."""

import io

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support.phone import NEXT

TRIP = """
title: Trip
pages:
  - {id: home, type: text, heading: Home}
  - {id: gate, type: text, heading: Gate}
  - {id: stage, type: text, heading: Stage, transition: curtain}
  - {id: sky, type: text, heading: Sky, transition: curtain, effect: clouds}
  - {id: land, type: text, heading: Land}
"""
SKY = "title: Sky\npages: [{id: sky, type: text, heading: Sky, effect: clouds}]"
MOVING = {"reduced_motion": "no-preference", "viewport": {"width": 240, "height": 420}}

WATCH = """
window.contexts = [];
window.draws = 0;
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, options) {
  const context = window.refused ? null : getContext.call(this, kind, options);
  contexts.push({ kind, context, canvas: this, turning: !!document.querySelector("[data-entering]") });
  return context;
};
for (const [owner, name] of [[WebGLRenderingContext, "drawArrays"], [CanvasRenderingContext2D, "fill"]]) {
  const draw = owner.prototype[name];
  owner.prototype[name] = function (...all) {
    draw.apply(this, all);
    if (this.canvas.width && !draws++) window.firstFrame = this.canvas.toDataURL();
  };
}
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
window.frames_ = async (count) => { while (count--) await new Promise(requestAnimationFrame) };
window.drawing = async () => { const before = draws; await frames_(8); return draws > before };
window.turn = async () => { document.querySelector("[data-current] [data-action=next]").click(); await frames_(1) };
"""


def open_at(visit, page, following, script=""):
    phone = visit(TRIP, script=WATCH + script, opened=False, **MOVING).open("#" + page)
    phone.page.wait_for_selector(f"[data-page={following}]", state="attached")
    return phone


def settled(phone):
    phone.page.wait_for_selector("[data-entering]", state="detached")
    assert phone.page.locator("canvas.curtain").count() == 0
    assert phone.page.evaluate("getComputedStyle(document.querySelector('[data-current]')).opacity") == "1"


def flying(phone):
    phone.page.wait_for_selector("[data-flying]")
    phone.page.wait_for_function("before => draws > before", arg=phone.page.evaluate("draws"))


def shows_still_clouds(phone):
    def shot():
        return Image.open(io.BytesIO(phone.page.screenshot())).convert("L")

    restyle = "value => document.querySelector('.clouds-still').style.visibility = value"
    with_clouds = shot()
    phone.page.evaluate(restyle, "hidden")
    without = shot()
    phone.page.evaluate(restyle, "")
    return ImageStat.Stat(ImageChops.difference(with_clouds, without)).mean[0] > 5


def test_the_curtain_covers_the_old_page_before_it_uncovers_the_new_one(visit):
    # The test paints the frames, and holds back the timer that would end them.
    phone = open_at(visit, "gate", "stage")
    poses = phone.page.evaluate(
        """async () => {
          let paint, end;
          const later = setTimeout.bind(window);
          window.requestAnimationFrame = (callback) => ((paint = callback), 0);
          window.setTimeout = (callback) => ((end = callback), 0);
          performance.now = () => 0;
          document.querySelector("[data-current] [data-action=next]").click();
          await new Promise((resolve) => later(resolve));
          const { context, canvas } = contexts[0];
          const cloth = (y) => context.getImageData(0, y * (canvas.height - 1), canvas.width, 1).data
            .filter((value, index) => index % 4 == 3 && value == 255).length / canvas.width;
          const poses = [130, 339, 341, 520, 699].map((time) => {
            paint(time);
            return { cloth: [0, .55, 1].map(cloth), shown: getComputedStyle(document.querySelector("[data-current]")).opacity == 1 };
          });
          window.setTimeout = later;
          end();
          return poses;
        }"""
    )
    assert [pose["shown"] for pose in poses] == [False, False, True, True, True]
    closing, closed, reopening, opening, gone = (pose["cloth"] for pose in poses)
    assert closing[1] > max(closing[0], closing[2]) + 0.15
    assert closed == reopening == [1, 1, 1]
    assert opening[1] < min(opening[0], opening[2]) - 0.15
    assert gone == [0, 0, 0]
    settled(phone)
    assert phone.page.evaluate("contexts[0].canvas.width") == 0


@pytest.mark.parametrize(
    ("interruption", "page"), [("hide(true)", "stage"), ("turn()", "sky"), ("history.back()", "gate")]
)
def test_an_interrupted_curtain_leaves_nothing_behind(visit, interruption, page):
    phone = open_at(visit, "gate", "stage")
    phone.page.evaluate(f"turn().then(() => {interruption})")
    phone.on(page)
    settled(phone)
    assert phone.page.evaluate("contexts[0].canvas.width") == 0
    if page != "sky":
        assert not phone.page.evaluate("drawing()")


@pytest.mark.parametrize("fault", ["window.refused = true", "window.requestAnimationFrame = () => 1"])
def test_the_page_turns_without_a_canvas_or_frames(visit, fault):
    phone = open_at(visit, "gate", "stage", fault)
    phone.page.dispatch_event(NEXT, "click")
    phone.on("stage")
    settled(phone)


def test_code_comes_with_the_page_that_uses_it_and_reduced_motion_draws_nothing(visit):
    phone = visit(TRIP, script=WATCH)

    def fetched():
        return {name for name in ("curtain", "clouds") if any(name in asked for asked in phone.host.requests)}

    for page, following, expected in (("gate", "stage", set()), ("stage", "sky", {"curtain"})):
        phone.page.wait_for_selector(f"[data-page={page}]", state="attached")
        assert fetched() == expected
        phone.next(page)
        phone.page.wait_for_selector(f"[data-page={following}]", state="attached")
    assert fetched() == {"curtain", "clouds"}
    phone.next("sky")
    assert shows_still_clouds(phone)
    assert phone.page.evaluate("frames_(4).then(() => draws)") == 0


def test_clouds_fly_only_while_they_can_be_seen(visit):
    phone = open_at(visit, "stage", "sky")
    phone.next("sky")
    flying(phone)
    assert phone.page.evaluate("contexts.filter(c => c.kind == 'webgl').map(c => c.turning)") == [False]
    assert not phone.page.evaluate("hide(true), drawing()")
    phone.page.evaluate("hide(false)")
    flying(phone)
    phone.page.wait_for_selector("[data-page=land]", state="attached")
    assert not phone.page.evaluate("turn().then(drawing)")
    phone.page.wait_for_selector("[data-page=sky]", state="detached")
    assert phone.page.evaluate("contexts.find(c => c.kind == 'webgl').context.isContextLost()")
    phone.page.go_back()
    flying(phone)


def test_a_lost_context_gives_way_to_the_still_picture_until_it_is_restored(visit):
    phone = visit(SKY, script=WATCH, **MOVING)
    flying(phone)
    phone.page.evaluate(
        "(window.control = contexts[0].context.getExtension('WEBGL_lose_context')).loseContext()"
    )
    phone.page.wait_for_selector("[data-flying]", state="detached")
    assert shows_still_clouds(phone)
    assert not phone.page.evaluate("drawing()")
    phone.page.evaluate("control.restoreContext()")
    flying(phone)
    assert phone.page.evaluate("contexts[0].context.getError()") == 0


def test_clouds_show_before_python_and_without_webgl(visit):
    phone = visit(SKY, script=WATCH + "window.refused = true", opened=False, **MOVING)
    release = phone.hold_scripts()
    with phone.page.expect_request_finished(lambda request: "clouds-still" in request.url):
        phone.open_without_waiting()
    assert phone.page.is_visible(".clouds-still")
    release()
    phone.page.wait_for_function("() => contexts.length")
    assert shows_still_clouds(phone)


def test_each_visitor_gets_their_own_clouds(visit):
    # With every frame equally far from the last, only the random placing can differ.
    steady = "{ const ask = requestAnimationFrame; let time = 0; window.requestAnimationFrame = (f) => ask(() => f(time += 200)) }"
    phone = visit(
        SKY, script=WATCH + steady + "Math.random = () => +location.search.slice(1)", opened=False, **MOVING
    )
    views = []
    for luck in ("?0.2", "?0.7", "?0.2"):
        flying(phone.open(luck))
        views.append(phone.page.evaluate("firstFrame"))
    assert views[0] == views[2] != views[1]
