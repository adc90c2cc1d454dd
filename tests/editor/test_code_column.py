import json

from playwright.sync_api import expect

TEXT = """title: Fair
id: fair
backend: {url: "https://play.example.com"}
prizes:
  mug: {name: Mug}
pages:
  - {id: game, type: wheel, draw: {mug: 10%}}
"""
LIST = b"Serial Number,Access Code\nSN90817,K7QX-42MA\nSN20455,P3ZD-81LB\n"


def test_a_list_with_two_likely_columns_is_kept_and_the_marketer_picks_one(editor):
    workspace = editor(TEXT)
    page = workspace.open("prizes", "mug")
    zone = page.locator(f"[data-file='{json.dumps(('prizes', 'mug', 'codes'))}']")
    zone.locator("input").set_input_files({"name": "list.csv", "mimeType": "text/csv", "buffer": LIST})
    button = zone.get_by_role("button", name="Access Code: K7QX-42MA, P3ZD-81LB")
    button.wait_for()
    problem = page.locator(".is-file .field-problems").inner_text()
    assert problem.endswith("Choose the one that holds the codes.")
    assert "#" not in problem
    button.click()
    zone.get_by_text("Codes: 2").wait_for()
    assert workspace.values["prizes"]["mug"]["codes"] == "private/list.csv#Access Code"


def test_the_editor_makes_entry_codes_with_their_links(editor):
    workspace = editor(TEXT + "url: https://example.com/fair/\ntasks: {packs: {type: code, name: Packs}}\n")
    zone = workspace.open("tasks", "packs").locator(
        f"[data-file='{json.dumps(('tasks', 'packs', 'codes'))}']"
    )
    zone.get_by_label("Or make new codes").fill("25")
    zone.get_by_role("button", name="Make codes").click()
    zone.get_by_text("Codes: 25").wait_for()
    listed = workspace.workspace.folder / workspace.values["tasks"]["packs"]["codes"]
    assert listed.parent.name == "private"
    assert listed.read_text().count(",https://example.com/fair/?code=") == 25


def test_a_task_shows_only_the_keys_of_its_kind_and_a_webhook_its_address(editor):
    tasks = "tasks: {packs: {type: code, name: Packs}, daily: {type: check_in, name: Hi, link: x}}"
    running = editor(f"""
        title: Fair
        backend: {{url: "https://api.example.com", webhooks: ["https://crm.example.com/in"]}}
        {tasks}
        pages: [{{id: board, type: dice}}]
    """)
    page = running.open("tasks", "packs")
    expect(page.get_by_text("Make codes").first).to_be_in_viewport()
    expect(running.field("tasks", "packs", "link")).to_have_count(0)
    running.select("tasks", "daily")
    expect(running.field("tasks", "daily", "link")).to_be_visible()
    expect(page.get_by_text("Make codes")).to_have_count(0)
    running.select("backend")
    expect(page.locator("#form").get_by_text("https://crm.example.com/in")).to_be_visible()
