"""Generated rounds of each starter's game of skill, in CPython and on the bundle that players get."""

from funfair.campaign.load import load
from funfair.resources import starter_folder, starters
from tests.benchmarks.slow_phone import cdn, row
from tests.support import campaigns, same_scores
from tests.support.phone import Phone


def run(browser, folder, trial):
    count = 20 if trial else 1000
    for name in starters():
        campaign = load(starter_folder(name)).campaign
        if not campaign.pages[0].is_skill:
            continue
        site = campaigns.build(starter_folder(name), folder / name)
        with cdn(site) as host, browser.new_page() as tab:
            Phone(tab, host).open()
            here, there = same_scores.in_both(tab, site, campaign, count, folder)
        alike = sum(one == other for one, other in zip(here, there, strict=True))
        row(f"{name}: rounds that end alike", alike, at_least=count)
        row("  different scores among them", len(set(here) - {"bad_input"}))
        row("  logs that are refused", here.count("bad_input"))
