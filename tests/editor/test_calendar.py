from tests.editor.test_panels import FILES, drag

ADVENT = """\
title: Advent
pages:
  - id: advent
    type: calendar
    image: red.png
    doors:
      - {date: 2030-12-01, body: One}   # stays
      - {date: 2030-12-03 18:00, body: Two}
"""


def test_doors_are_moved_added_and_placed(editor):
    fair = editor(ADVENT, FILES)
    page = fair.open("pages", 0)
    page.fill("#move-doors", "2031-02-27")
    page.get_by_role("button", name="Move doors").click()
    fair.saved("pages", 0, "doors", 1, "date", being="2031-03-01 18:00")
    page.fill("#add-doors", "2031-03-03")
    page.get_by_role("button", name="Add doors").click()
    fair.saved("pages", 0, "doors", 3, "date", being="2031-03-03")
    refused = fair.do("add-doors", path=["pages", 0], value="2031-03-31")
    assert "That would make 32 doors" in refused.text

    drag(page, (60, 60), (-90, -90))
    fair.saved("pages", 0, "doors", 0, "box", being={"x": "0", "y": "0", "width": "109", "height": "123"})
    drag(page, (109, 123), (60, 80))
    first, *others = fair.values["pages"][0]["doors"]
    assert abs(int(first["box"]["width"]) - 60) <= 1 and abs(int(first["box"]["height"]) - 80) <= 1
    assert all("box" in door for door in others) and "# stays" in fair.text
    page.click("#add-door")
    fair.saved("pages", 0, "doors", 4, "date", being="2031-03-04")
