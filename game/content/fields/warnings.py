"""Warnings: what loads, but will not do what its writer meant."""

from collections.abc import Iterator, Mapping

from game.content.faults import Flaw, Steps, listed, quoted
from game.content.fields.chart import Chart
from game.content.fields.row import Row
from game.content.fields.values import LARGEST
from game.engine.dice import Dice


def row_warnings(contents: object) -> Iterator[Flaw]:
    """Those of every row inside a table's contents, however deep."""
    from game.content.pictures.drawing import drawing_warnings  # slow, and seldom needed

    for path, value in _within(contents, ()):
        if isinstance(value, Row):
            yield from (Flaw((*path, *flaw.path), flaw.message) for flaw in value.warnings())
        elif isinstance(value, str) and value.startswith("<") and "art" in path[-2:]:
            yield from (Flaw(path, words) for words in drawing_warnings(value))


def rows_within(contents: object) -> list[Row]:
    return [value for _, value in _within(contents, ()) if isinstance(value, Row)]


def _within(value: object, path: Steps) -> Iterator[tuple[Steps, object]]:
    yield path, value
    for step, inner in _insides(value):
        yield from _within(inner, (*path, step))


def _insides(value: object) -> list[tuple[str | int, object]]:
    if isinstance(value, Row):
        return list(value)
    if isinstance(value, Chart):
        return [(line.rolls, line.value) for line in value]
    if isinstance(value, Mapping):
        return [(str(key), inner) for key, inner in value.items()]
    return list(enumerate(value)) if isinstance(value, tuple | list) else []


def totals_of(dice: Dice) -> range:
    count = min(dice.count, 1) if dice.keep_highest else dice.count
    return range(count + dice.plus, count * dice.sides + dice.plus + 1)


def chart_warnings(
    dice: Dice, chart: Chart[object], path: Steps = ("chart",), *, less: int = 0, more: int = 0
) -> Iterator[Flaw]:
    """Which totals have no line, and which lines cannot come up.

    Modifiers may take as much as `less` from a roll, or add as much as `more`. They bring further
    lines within reach, but need none: a total beyond an end counts as that end.
    """
    totals = totals_of(dice)
    below = range(totals.start, min(chart.low, totals.stop))
    above = range(max(chart.high + 1, totals.start), totals.stop)
    if chart.lines[-1].is_open:
        above = range(0)
    if missing := [_span(span) for span in (below, above) if span]:
        yield Flaw(
            path,
            f"{dice} can total {listed(missing, 'or')}, and the chart has no line for that, so "
            "the nearest line is used. Add a line, or change the dice.",
        )
    possible = range(totals.start - less, totals.stop + more)
    for line in chart:
        too_high = line.low > possible[-1] and line is not chart.lines[0]
        too_low = line.high < possible[0] and line is not chart.lines[-1]
        if too_high or too_low:
            written = f"{line.low}+" if line.is_open else line.rolls
            modified = ", with its modifiers," if less or more else ""
            reach = f"{possible[0]} or more" if more >= LARGEST else _span(possible)
            yield Flaw(
                (*path, line.rolls),
                f"The line {quoted(written)} cannot come up: {dice}{modified} totals "
                f"{reach}. Delete the line, or change the dice.",
            )


def _span(totals: range) -> str:
    return str(totals[0]) if len(totals) == 1 else f"{totals[0]} to {totals[-1]}"
