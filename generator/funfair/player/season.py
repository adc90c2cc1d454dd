"""The countdown before a campaign, and the closing screen after it."""

from funfair.player.dom import attribute, find, find_all, root
from funfair.rules.zones import DAY


def show_season(season: str, starts: int | None, now: int) -> None:
    if find(".season." + season) is None:
        # A backend can have dates that this page was built without.
        season = "open"
    root.setAttribute("data-season", season)
    if season == "not_started" and starts is not None:
        wait = max(0, starts - now)
        figures = (wait // DAY, wait // 3600 % 24, wait // 60 % 60, wait % 60)
        for element, figure in zip(find_all("[data-countdown]"), figures, strict=True):
            element.textContent = f"{figure:02}"
            label = element.nextElementSibling
            label.textContent = attribute(label, "data-one" if figure == 1 else "data-other")
