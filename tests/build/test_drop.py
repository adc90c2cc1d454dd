from funfair.build.cache import Cache
from tests.support import campaigns

QUESTION = """
title: Fair
pages:
  - {id: q, type: question, text: Which, effect: drop, props: [🍎], options: [One, Two]}
"""


def test_drops_differ_from_each_other_but_not_between_builds(tmp_path, monkeypatch):
    fetch = Cache.fetch
    monkeypatch.setattr(
        Cache,
        "fetch",
        lambda self, stage, inputs, make: make() if stage == "drops" else fetch(self, stage, inputs, make),
    )
    folder = campaigns.write(tmp_path / "fair", QUESTION, None)
    first, second = (
        {path.read_bytes() for path in campaigns.build(folder, tmp_path / name).glob("assets/drop.*.json")}
        for name in ("first", "second")
    )
    assert len(first) == 12
    assert first == second
