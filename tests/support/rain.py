"""Plays `catch` as a person does, by what is on the screen."""

PHASE = '[data-current][data-phase="{}"]'
# The middle of each thing that is well inside the field, lowest first.
IN_SIGHT = """() => {
  const field = document.querySelector("[data-current] .rain").getBoundingClientRect();
  return [...document.querySelectorAll("[data-current] .rain-thing")].map((thing) => {
    const box = thing.getBoundingClientRect(), opacity = +getComputedStyle(thing).opacity;
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, worth: +thing.dataset.worth, opacity };
  }).filter(({ y, opacity }) => opacity == 1 && y > field.top + 20 && y < field.top + field.height * .95)
    .sort((one, other) => other.y - one.y);
}"""


def reach(page, phase):
    page.wait_for_selector(PHASE.format(phase), state="attached")


def in_sight(page, good=True):
    """Waits for one."""
    wanted = f"() => ({IN_SIGHT})().find(({{ worth }}) => worth {'>' if good else '<'} 0)"
    return page.wait_for_function(wanted).json_value()


def catch(page, good=True):
    thing = in_sight(page, good)
    page.mouse.click(thing["x"], thing["y"])
    return thing


def score(page):
    return int(page.text_content("[data-current] [data-score]"))


def key_for(page):
    """Waits for a lane whose lowest thing is a good one."""
    wanted = f"""() => {{
      const field = document.querySelector("[data-current] .rain").getBoundingClientRect();
      const lanes = ({IN_SIGHT})().map(({{ x, worth }}) => [Math.round(((x - field.x) / field.width - .14) / .18) + 1, worth]);
      return lanes.find(([lane]) => lanes.every(([other, worth]) => other != lane || worth > 0))?.[0];
    }}"""
    return str(page.wait_for_function(wanted).json_value())
