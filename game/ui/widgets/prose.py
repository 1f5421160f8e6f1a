"""Sets rulebook passages and charts as a column of strips, each of which can be drawn alone."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.rulebook.charts import Chart
from game.rulebook.pages import BULLET, Block, Passage, is_ours
from game.ui import theme
from game.ui.colours import Colour, mix
from game.ui.widgets.painter import Painter

_TEXT, _BOLD = theme.BODY.sized(24), theme.STRONG.sized(24).tinted(theme.GOLD)
_CELL, _HEADING = theme.BODY.sized(20), theme.STRONG.sized(20).tinted(theme.GOLD)
_NUMBER = _BOLD.tinted(theme.MUTED)
_OURS = mix(theme.PANEL, theme.GOLD, 0.09)
_LINE, _INDENT, _GAP, _PADDING = 1.36, 34, 12, 10
_MARGIN, _EDGE = 18, 3  # left of a clause's number, and the gold line beside what is ours


class Run(NamedTuple):
    words: str
    area: FRect  # within its strip
    style: theme.Style


class Strip(NamedTuple):
    height: float
    runs: tuple[Run, ...] = ()
    fill: Colour | None = None
    ours: bool = False


def typeset(painter: Painter, blocks: Iterable[Block], width: float) -> list[Strip]:
    """Rulings and house rules that follow one another share one shaded band."""
    strips: list[Strip] = []
    for ours, run in groupby(blocks, is_ours):
        band: list[Strip] = []
        for block in run:
            if isinstance(block, Passage):
                band += [*_passage(painter, block, width), Strip(_GAP)]
            else:
                band += [*_chart(painter, block, width), Strip(_GAP)]
        if ours:
            padded = Strip(_PADDING), *band[:-1], Strip(_PADDING)
            band = [*(strip._replace(ours=True) for strip in padded), Strip(_GAP)]
        strips += band
    return strips[:-1]


def draw(painter: Painter, strips: Iterable[Strip], area: FRect) -> int:
    """As many as fit, from the top. Gives how many that is."""
    y, drawn = area.y, 0
    for strip in strips:
        if y + strip.height > area.bottom + 1:
            break
        if fill := _OURS if strip.ours else strip.fill:
            painter.fill(FRect(area.x, y, area.width, strip.height + 1), fill)
        if strip.ours:
            painter.fill(FRect(area.x, y, _EDGE, strip.height + 1), theme.GOLD)
        for run in strip.runs:
            painter.text(run.words, run.area.move(area.x, y), run.style)
        y, drawn = y + strip.height, drawn + 1
    return drawn


def _passage(painter: Painter, passage: Passage, width: float) -> Iterator[Strip]:
    height = painter.grown(_TEXT).size * _LINE
    clause_left = _MARGIN + painter.width_of("10.10", _NUMBER) + _PADDING
    runs: list[Run] = []
    left: float = _MARGIN if passage.ours else 0
    if passage.mark == BULLET:
        left = (clause_left - _PADDING if passage.nested else 0) + _INDENT
        runs = [Run("•", FRect(left - 24, 0, 18, height), _BOLD)]
    elif passage.mark:
        left = clause_left
        runs = [Run(passage.mark, FRect(_MARGIN, 0, left - _MARGIN, height), _NUMBER)]
    x = left
    for number, text in enumerate(passage.runs):
        style, words = _BOLD if number % 2 else _TEXT, ""
        for word in re.findall(r"\s*\S+\s*|\s+", text):
            if x + painter.width_of(words + word.rstrip(), style) > width - _PADDING and (
                words or x > left
            ):
                runs.append(Run(words.rstrip(), FRect(x, 0, width - x, height), style))
                yield Strip(height, tuple(runs))
                x, runs, words, word = left, [], "", word.lstrip()
            words += word
        runs.append(Run(words, FRect(x, 0, width - x, height), style))
        x += painter.width_of(words, style)
    yield Strip(height, tuple(runs))


def _chart(painter: Painter, chart: Chart, width: float) -> Iterator[Strip]:
    rows, line = [chart.headings, *chart.rows], painter.grown(_CELL).size * 1.25
    widths = _column_widths(painter, list(zip(*rows, strict=False)), width)
    for number, row in enumerate(rows):
        style, x, runs = _CELL if number else _HEADING, 0.0, []
        for words, wide in zip(row, widths, strict=False):
            room = wide - 2 * _PADDING
            for down, part in enumerate(painter.lines(words, room, style)):
                runs.append(Run(part, FRect(x + _PADDING, 6 + down * line, room, line), style))
            x += wide
        fill = theme.RAISED if not number else theme.WELL if number % 2 else None
        yield Strip(max((run.area.bottom for run in runs), default=line) + 6, tuple(runs), fill)


def _column_widths(painter: Painter, columns: list[tuple[str, ...]], width: float) -> list[float]:
    """Narrow columns get all that they want, and the wordy ones share what is left."""
    wants = [
        max(painter.width_of(cell, _HEADING) for cell in column) + 2 * _PADDING + 4
        for column in columns
    ]
    widths, left = list(wants), width
    for served, index in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        widths[index] = min(wants[index], left / (len(wants) - served))
        left -= widths[index]
    return [wide + left / len(widths) for wide in widths]
