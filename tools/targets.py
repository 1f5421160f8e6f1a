"""Figures with their 95% intervals, set against targets in Markdown tables."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.bots.simulation.balance import Rate
from game.bots.simulation.series import Z_95


class Figure(NamedTuple):
    value: float
    low: float
    high: float


class Target(NamedTuple):
    least: float | None = None
    most: float | None = None
    form: str = "{:.0%}"

    def __str__(self) -> str:
        least, most = (self.form.format(bound or 0) for bound in (self.least, self.most))
        if self.least is None or self.most is None:
            return f"under {most}" if self.least is None else f"{least} or more"
        return f"{least} to {most}"

    def includes(self, value: float) -> bool:
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )

    def cell(self, figure: Figure) -> str:
        inside = [self.includes(value) for value in figure]
        if inside[0]:
            verdict = "holds" if all(inside) else "likely holds"
        else:
            verdict = "likely misses" if any(inside) else "**misses**"
        return "{} ({} to {}) {}".format(*map(self.form.format, figure), verdict)


def share(hits: int, tries: int) -> Figure:
    rate = Rate(hits, tries)
    return Figure(rate.share, *rate.interval)


def mean(values: Sequence[float]) -> Figure:
    middle = fmean(values)
    error = Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else 0
    return Figure(middle, middle - error, middle + error)


def ratio(parts: Sequence[int], wholes: Sequence[int]) -> Figure:
    """Of two totals over some games. The interval goes by games."""
    overall, usual = sum(parts) / max(1, sum(wholes)), fmean(wholes) or 1
    pairs = zip(parts, wholes, strict=True)
    return mean([overall + (part - overall * whole) / usual for part, whole in pairs])


def table_line(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def heading(*cells: str) -> Iterator[str]:
    yield from ("", table_line(*cells), table_line(*["---" for _ in cells]))
