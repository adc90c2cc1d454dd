"""Plays pairs in a browser, knowing only what the cards have shown."""

STATES = "[...document.querySelectorAll('[data-flip]')].map((card) => card.dataset.state)"


def card(number):
    return f'[data-flip="{number}"]'


def flip(page, number):
    """Gives the name of its face."""
    page.click(card(number))
    label = page.wait_for_function(
        "card => document.querySelector(card).getAttribute('aria-label').split(/[:,] /)[1]", arg=card(number)
    )
    return label.json_value()


def solve(page, leaving=0):
    """With a perfect memory, until that many pairs are left."""
    left = [number for number, state in enumerate(page.evaluate(STATES)) if state != "found"]
    seen = {}

    def twin(of):
        return next(
            (other for other in left if other != of and of in seen and seen.get(other) == seen[of]), None
        )

    while len(left) > 2 * leaving:
        first = next((each for each in left if twin(each) is not None), None)
        first = next(each for each in left if each not in seen) if first is None else first
        page.wait_for_selector(card(first) + "[data-state=down]")
        seen[first] = flip(page, first)
        second = twin(first)
        second = next(each for each in left if each not in seen) if second is None else second
        seen[second] = flip(page, second)
        if seen[first] == seen[second]:
            left = [each for each in left if each not in (first, second)]
