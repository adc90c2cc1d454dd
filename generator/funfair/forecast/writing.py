"""How the terminal's tables and figures are written."""

from collections.abc import Iterator

from rich.cells import cell_len

from funfair.forecast.figures import Range


def columns(rows: list[list[str]], words: int) -> Iterator[str]:
    """The first `words` columns are set to the left, and the figures after them to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for index, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - cell_len(cell))
            cells.append(cell + gap if index < words else gap + cell)
        yield "  ".join(cells).rstrip()


def likely(found: Range) -> str:
    return f"{found.low:,.0f}" + f" to {found.high:,.0f}" * (found.high > found.low)


def money(amount: float) -> str:
    """With two decimals, and more only where those would show nothing."""
    return figure(amount).ljust(4, "0") if 1e-12 <= amount < 0.005 else f"{amount:,.2f}"


def figure(number: float) -> str:
    """A rare prize must not round to nothing."""
    if number >= 100:
        return f"{number:,.0f}"
    text = f"{number:.2f}" if number >= 0.1 else f"{float(f'{number:.2g}'):.12f}"
    return text.rstrip("0").rstrip(".")
