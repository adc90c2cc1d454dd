"""A quiz of 130 pages beside one of 13."""

from tests.benchmarks.slow_phone import cdn, load_times, medians, row, slow_phone
from tests.support import campaigns

TRAITS = "abcdefg"


def quiz(pages):
    questions = [
        f"  - {{id: q{n}, type: question, text: Question {n}, options: ["
        + ", ".join(
            f"{{text: Answer {n}.{k}, scores: [{TRAITS[(n + k) % 7]}, {TRAITS[(n + k + 1 + n * k % 5) % 7]}]}}"
            for k in range(3)
        )
        + "]}"
        for n in range(pages - 2)
    ]
    results = [f"  - {{id: {trait}, title: {trait}, traits: [{trait}]}}" for trait in TRAITS]
    lines = [
        "title: Quiz",
        "pages:",
        "  - {id: home, type: cover}",
        *questions,
        "  - {id: result, type: result}",
    ]
    return "\n".join([*lines, "results:", *results])


def most_mounted(browser, host):
    with slow_phone(browser) as page:
        page.goto(host.url + "#q0")
        counts = []
        for number in range(8):
            page.wait_for_selector(f"[data-page=q{number + 1}]", state="attached")
            page.click("[data-current] [data-option='0']")
            page.wait_for_selector(f"[data-page=q{number + 2}]", state="attached")
            counts.append(page.locator("[data-page]").count())
        return max(counts)


def run(browser, folder):
    short, long = (
        campaigns.build(campaigns.write(folder / f"q{n}", quiz(n)), folder / f"out{n}") for n in (13, 130)
    )
    with cdn(short) as few, cdn(long) as many:
        times = medians({13: lambda: load_times(browser, few), 130: lambda: load_times(browser, many)})
        mounted = [most_mounted(browser, host) for host in (few, many)]
    row("13 pages, ready", times[13]["ready"], " ms")
    row("130 pages, ready, against 13", times[130]["ready"] / times[13]["ready"], "x", 1.1)
    row("pages mounted, of 130; the target is the count for 13", mounted[1], "", mounted[0])
