"""The starters' campaign files, damaged. Most changes follow the model, so that they reach the later checks."""

import json
import shutil
from collections import defaultdict
from copy import deepcopy
from functools import cache

from funfair.campaign.load import FILE_NAME, load
from funfair.editor.fields import Field
from funfair.editor.text.typed import values
from funfair.resources import starter_folder, starters
from tests.fuzz import damage

# By kind: values at the edge of what is allowed, and kinds that no starter has.
DATES = ["1970-01-01", "2999-12-31 24:00", "2030-03-31 02:30", "1 Feb 2030 12am"]
ADDRESSES = ["https://example.com/a", "http://[::1]:1", "https://例子.中国/", "HTTPS://a..b", "tel:1"]
EDGES = {
    "whole number": ["0", "1", "2", "3", "6", "12", "40", "-1", "1000", "999999999", "-999999999"],
    "odds": ["0%", "0.0001%", "50%", "100%"],
    "duration": ["0s", "1ms", "60s"],
    "page id": ["end"],
    "yes or no": ["yes", "no"],
    "start": DATES,
    "end": DATES,
    "link": ADDRESSES,
    "web address": ADDRESSES,
    "e-mail address": ["a@example.com", "A, B <a@bücher.example>", "<>"],
    "code list": ["codes.csv"],
    "file": ["codes.csv", "proof.txt"],
    "host": ["*.example.com"],
    "size": ["1.5 MB"],
}


def damaged(random, scratch):
    """Writes one case, and gives its file."""
    starter = random.choice(starters())
    folder = scratch / starter
    if not folder.exists():
        shutil.copytree(starter_folder(starter), folder)
        (folder / "codes.csv").write_text("code\nAB12\nCD34\n")
        (folder / "proof.txt").write_text("proof")
    text, luck = _text(starter), random.random()
    if luck < 0.05:
        data = damage.binary(random, text.encode())
    elif luck < 0.3:
        data = damage.saved(random, damage.typing(random, text))
    else:
        top = deepcopy(_values(starter))
        for _ in range(random.choice([1, 1, 2, 3, 8])):
            _change(random, top)
        # JSON is YAML, and far quicker to write.
        data = json.dumps(top, indent=1, ensure_ascii=False).encode(errors="backslashreplace")
    (folder / FILE_NAME).write_bytes(data)
    return folder / FILE_NAME


def read(path):
    """Whether it was accepted."""
    loaded = load(path)
    assert (loaded.campaign is None) == any(problem.severity == "error" for problem in loaded.problems)
    for problem in loaded.problems:
        assert min(problem.line, problem.column) >= 1
        (problem.render() + json.dumps(problem.as_json(), ensure_ascii=False)).encode()
    return loaded.campaign is not None


@cache
def _text(starter):
    return (starter_folder(starter) / FILE_NAME).read_text("utf-8")


@cache
def _values(starter):
    return values(_text(starter))


def _written(field):
    yield field
    for child in field.children():
        if child.value is not None:
            yield from _written(child)


def _change(random, top):
    fields = list(_written(Field.top(top)))
    known = defaultdict(list)
    for field in fields:
        known[field.kind] += [field.text] if field.text else []
    for kind in ("page id", "prize id", "name"):
        known[kind] = known[kind] + known["id"][:5]
    # By depth first, or nearly every change would be to an item of the longest list.
    holders = [field for field in fields if isinstance(field.value, dict | list)]
    depth = random.choice(sorted({len(field.path) for field in holders}))
    holder = random.choice([field for field in holders if len(field.path) == depth])
    held = holder.value
    keys = list(held) if isinstance(held, dict) else range(len(held))
    key, action = random.choice(keys) if keys else None, random.randrange(10)
    if action < 4 and isinstance(held, dict) and holder.model:
        child = random.choice(holder.children())
        held[child.path[-1]] = _made(random, child, known)
    elif key is None:
        return
    elif action < 6 and (children := holder.children()):
        child = random.choice([each for each in children if each.value is not None] or children)
        held[child.path[-1]] = _made(random, child, known)
    elif action == 6:
        del held[key]
    elif action == 7 and isinstance(held, list):
        held[key:] = deepcopy([held[key]] * random.choice([0, 2, 9]) + held[key:][::-1])
    elif action == 7:
        held[damage.value(random, key)] = held.pop(key)
    elif isinstance(held[key], str):
        held[key] = damage.value(random, held[key])
    else:
        held[key] = deepcopy(random.choice([[], {}, "", random.choice(fields[1:] or fields).value]))


def _made(random, field, known):
    """A value that the model could accept there."""
    if field.model:
        types = field.shape.model.types()
        made = {"type": random.choice(list(types))} if types else {}
        children = Field(field.path, field.shape, made, field.parent).children()
        wanted = [each for each in children if each.info.is_required() or random.random() < 2 / len(children)]
        return {each.path[-1]: _made(random, each, known) for each in wanted} | made
    count = (field.shape.limit("min_length") or 0) + random.choice([0, 1, 1, 2, 3])
    if field.is_list:
        count = min(count, field.shape.limit("max_length") or count)
        return [_made(random, field.child(0), known) for _ in range(count)]
    if field.is_mapping:
        key = Field(field.path, field.shape.parts[0], None)
        return {_made(random, key, known): _made(random, field.child(""), known) for _ in range(count)}
    if field.kind == "id" and random.random() < 0.7:
        return f"new-{random.randrange(99)}"
    pools = [field.choices, known[field.kind] if field.kind else (), EDGES.get(field.kind)]
    text = random.choice(random.choice([pool for pool in pools if pool] or [["a"]]))
    return damage.value(random, text) if random.random() < 0.05 else text
