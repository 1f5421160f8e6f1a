"""Sets rulebook passages and charts as a column of strips, each of which can be drawn alone."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import FRect

from game.rulebook.charts import Chart
from game.rulebook.pages import BULLET, Passage
from game.ui import theme
from game.ui.colours import Colour, mix
from game.ui.widgets.painter import Painter

_TEXT, _BOLD = theme.BODY.sized(24), theme.STRONG.sized(24).tinted(theme.GOLD)
_CELL, _HEADING = theme.BODY.sized(20), theme.STRONG.sized(20).tinted(theme.GOLD)
_NUMBER = theme.NOTE.sized(20)
_OURS = mix(theme.PANEL, theme.GOLD, 0.09)
_LINE, _INDENT, _GAP, _PADDING = 1.36, 34, 10, 10


class Run(NamedTuple):
    words: str
    area: FRect  # within its strip
    style: theme.Style


class Strip(NamedTuple):
    height: float
    runs: tuple[Run, ...] = ()
    fill: Colour | None = None


def typeset(painter: Painter, blocks: Iterable[Passage | Chart], width: float) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        if isinstance(block, Passage):
            strips += _passage(painter, block, width)
        else:
            strips += _chart(painter, block, width)
        strips.append(Strip(_GAP))
    return strips[:-1]


def draw(painter: Painter, strips: Iterable[Strip], area: FRect) -> int:
    """As many as fit, from the top. Gives how many that is."""
    y, drawn = area.y, 0
    for strip in strips:
        if y + strip.height > area.bottom + 1:
            break
        if strip.fill:
            painter.fill(FRect(area.x, y, area.width, strip.height + 1), strip.fill)
        for run in strip.runs:
            painter.text(run.words, run.area.move(area.x, y), run.style)
        y, drawn = y + strip.height, drawn + 1
    return drawn


def _passage(painter: Painter, passage: Passage, width: float) -> Iterator[Strip]:
    height, fill = painter.grown(_TEXT).size * _LINE, _OURS if passage.ours else None
    runs, left = [], 0.0
    if passage.mark == BULLET:
        runs, left = [Run("•", FRect(10, 0, 18, height), _BOLD)], _INDENT
    elif passage.mark:
        left = painter.width_of("10.10", _NUMBER) + _PADDING * 2
        runs = [Run(passage.mark, FRect(_PADDING, 0, left, height), _NUMBER)]
    x = left
    for number, text in enumerate(passage.runs):
        style, words = _BOLD if number % 2 else _TEXT, ""
        for word in re.findall(r"\s*\S+\s*|\s+", text):
            if x + painter.width_of(words + word.rstrip(), style) > width - _PADDING and (
                words or x > left
            ):
                runs.append(Run(words.rstrip(), FRect(x, 0, width - x, height), style))
                yield Strip(height, tuple(runs), fill)
                x, runs, words, word = left, [], "", word.lstrip()
            words += word
        runs.append(Run(words, FRect(x, 0, width - x, height), style))
        x += painter.width_of(words, style)
    yield Strip(height, tuple(runs), fill)


def _chart(painter: Painter, chart: Chart, width: float) -> Iterator[Strip]:
    rows, line = [chart.headings, *chart.rows], painter.grown(_CELL).size * 1.25
    widths = _share_out(painter, list(zip(*rows, strict=False)), width)
    for number, row in enumerate(rows):
        style, x, runs = _CELL if number else _HEADING, 0.0, []
        for words, wide in zip(row, widths, strict=False):
            room = wide - 2 * _PADDING
            for down, part in enumerate(painter.lines(words, room, style)):
                runs.append(Run(part, FRect(x + _PADDING, 6 + down * line, room, line), style))
            x += wide
        fill = theme.RAISED if not number else theme.WELL if number % 2 else None
        yield Strip(max((run.area.bottom for run in runs), default=line) + 6, tuple(runs), fill)


def _share_out(painter: Painter, columns: list[tuple[str, ...]], width: float) -> list[float]:
    """Narrow columns get all that they want, and the wordy ones share what is left."""
    wants = [
        max(painter.width_of(cell, _HEADING) for cell in column) + 2 * _PADDING + 4
        for column in columns
    ]
    widths, left = list(wants), width
    for served, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        widths[index] = min(wants[index], left / (len(wants) - served))
        left -= widths[index]
    return [each + left / len(widths) for each in widths]
