from funfair.rules import tasks


def task(kind, limit):
    return {"id": "a", "type": kind, "chances": 2, "limit": limit, "page": None}


def test_a_check_in_comes_once_a_day_and_not_for_a_clock_set_back():
    daily = task("check_in", None)
    given = [tasks.next_reward(daily, [], 100)["id"]]
    assert [tasks.status(daily, given, day) for day in (99, 100, 101)] == ["tomorrow", "tomorrow", "open"]


def test_a_task_ends_at_its_limit_whatever_else_was_given():
    shop, given = task("shop", 2), ["hunt:a", "task:ab:1"]
    for _ in range(2):
        assert tasks.status(shop, given, 0) == "open"
        given.append(tasks.next_reward(shop, given, 0)["id"])
    assert tasks.status(shop, given, 0) == "done"
