"""What is heard is what reaches Web Audio, known by the bytes of its file."""

import json
import re
import textwrap

from funfair.resources import ASSETS
from tests.support import campaigns

LISTEN = """
window.heard = [];
const decode = OfflineAudioContext.prototype.decodeAudioData, start = AudioBufferSourceNode.prototype.start;
window.decoded = 0;
OfflineAudioContext.prototype.decodeAudioData = function (data, resolve, reject) {
  const sum = new Uint8Array(data).reduce((all, byte) => all + byte, 0);
  return decode.call(this, data, (buffer) => { buffer.sum = sum; decoded++; resolve(buffer); }, reject);
};
AudioBufferSourceNode.prototype.start = function (at) { heard.push(this.buffer.sum); start.call(this, at); };
const fetched = window.fetch;
window.asked = [];
window.fetch = (address, ...rest) => {
  if (`${address}`.includes("/sound.")) asked.push(document.documentElement.hasAttribute("data-ready"));
  return fetched(address, ...rest);
};
"""
NAMES = {sum(path.read_bytes()): path.stem for path in (ASSETS / "sounds").glob("*.mp3")}
BOARD = textwrap.dedent(campaigns.BOARD)
MUTE = "[data-action=mute]"


def heard(phone):
    return [NAMES.get(each, "own") for each in phone.page.evaluate("heard.splice(0)")]


def loaded(phone):
    count = len(json.loads(phone.page.text_content("[data-json=sounds]")))
    phone.page.wait_for_function("count => decoded === count", arg=count)


def test_a_turn_is_heard_after_a_tap_and_the_mute_is_remembered(visit):
    text = "sounds: yes\n" + re.sub(r"( *)type: dice\n", r"\g<0>\1beat: 20ms\n\1hop: 30ms\n", BOARD)
    phone = visit(text, script=LISTEN, reduced_motion="no-preference")
    loaded(phone)
    assert heard(phone) == [] and set(phone.page.evaluate("asked")) == {True}
    phone.roll(2)
    phone.page.wait_for_function("heard.length === 5")
    assert heard(phone) == ["roll", "land", "hop", "hop", "win"]

    phone.page.keyboard.press("Escape")
    phone.page.click(MUTE)
    phone.roll(4)
    assert heard(phone) == []
    phone.reload()
    phone.page.wait_for_selector(MUTE)
    assert phone.page.get_attribute(MUTE, "aria-pressed") == "false"
    assert phone.page.evaluate("asked") == []
    phone.page.click(MUTE)
    loaded(phone)


def test_a_lost_sound_spoils_no_turn_and_is_fetched_at_the_next_tap(visit):
    lose = (
        "const real = fetch; fetch = (a) => /sound\\./.test(a) && !window.back ? Promise.reject() : real(a);"
    )
    phone = visit("sounds: yes\n" + BOARD, script=LISTEN + lose)
    phone.page.wait_for_selector(MUTE)
    phone.roll(2)
    assert phone.cell == 2 and heard(phone) == []
    phone.page.evaluate("window.back = true")
    phone.page.keyboard.press("Escape")
    loaded(phone)
