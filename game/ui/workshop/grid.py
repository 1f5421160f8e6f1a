"""A round-robin as a coloured grid, for the Workshop and for `harena balance`."""

import io
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.bots.simulation.balance import Rate, RoundRobin
from game.ui import theme
from game.ui.colours import Colour, mix
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.painter import DESIGN_SIZE, Painter

_NAMES, _OVERALL, _HEADS, _TALLEST_ROW = 270, 470, 52, 104
_ROOMY = 12  # entrants that a picture of the usual size has room for
_FULL_TINT = 0.3  # the lead, as a share of the games, that gets the strongest colour
_AHEAD: Colour = (0x2B, 0x7A, 0xB8)  # blue and orange, which colour-blind eyes tell apart
_BEHIND: Colour = (0xC2, 0x55, 0x1A)
_KEY = (
    "Each square is how often its row beats its column: blue is ahead, and orange behind. "
    "Bars mark 95% intervals; where two overlap much, play more games."
)


def draw_grid(
    painter: Painter, area: FRect, table: RoundRobin, order: Sequence[int]
) -> dict[tuple[int, int], FRect]:
    """Gives the square of each pair."""
    painter.text(_KEY, take_bottom(area, 30, 6), theme.NOTE)
    heads = take_top(area, _HEADS)
    take_left(heads, _NAMES, 12)
    painter.text("Overall", take_right(heads, _OVERALL, 24), theme.RUBRIC)
    for entrant, cell in zip(order, columns(heads, len(order), 4), strict=True):
        _draw_head(painter, cell, table.entrants[entrant].name)
    height, squares = min(_TALLEST_ROW, area.height / len(order)) - 4, {}
    style = theme.STRONG.sized(min(26, height * 0.6))
    for a in order:
        row = take_top(area, height, 4)
        painter.text(table.entrants[a].name, take_left(row, _NAMES, 12), style, "right")
        _draw_overall(painter, take_right(row, _OVERALL, 24), table.overall(a), style)
        for b, cell in zip(order, columns(row, len(order), 4), strict=True):
            rate = table.rate(a, b)
            lead = (rate.share - table.rate(b, a).share) / 2
            tint = min(1, abs(lead) / _FULL_TINT)
            fill = mix(theme.RAISED, _AHEAD if lead > 0 else _BEHIND, round(tint, 1))
            painter.plate(cell, theme.WELL if a == b else fill, None, radius=6)
            if rate.games:
                painter.text(f"{rate.share:.0%}", cell, style, "centre")
            if a != b:
                squares[a, b] = cell
    return squares


def _draw_head(painter: Painter, cell: FRect, name: str) -> None:
    """On two lines if need be. The row has the whole of a name that needs more."""
    style = theme.STRONG.sized(19)
    with painter.usual_text():
        lines = painter.lines(name, cell.width, style)
        for line in reversed(lines if len(lines) <= 2 else name.split()[:1]):
            painter.text(line, take_bottom(cell, _HEADS / 2 - 2), style, "centre")


def _draw_overall(painter: Painter, area: FRect, rate: Rate, style: theme.Style) -> None:
    if rate.games:
        painter.text(f"{rate.share:.1%}", take_left(area, 80, 6), style.tinted(theme.GOLD))
        painter.text(rate.range_in_words, take_right(area, 140, 10), theme.NOTE, "right")
        draw_interval(painter, area, rate, theme.GOLD)


def draw_interval(painter: Painter, area: FRect, rate: Rate, colour: Colour) -> None:
    """A track from 0 to 100%, notched at a half, with the interval on it."""
    track = FRect(area.x, area.centery - 7, area.width, 14)
    low, high = rate.interval
    painter.plate(track, theme.WELL, theme.EDGE, radius=4, edge_width=1)
    band = FRect(track.x + low * track.width, track.y + 2, (high - low) * track.width, 10)
    painter.fill(band, colour)
    painter.fill(FRect(track.centerx - 1, track.y - 5, 2, 24), theme.FAINT)
    painter.fill(FRect(track.x + rate.share * track.width - 1, track.y - 2, 2, 18), theme.PARCHMENT)


def picture(table: RoundRobin, title: str, note: str) -> bytes:
    """A PNG, which grows with the number of entrants."""
    pygame.font.init()
    count = len(table.entrants)
    width = max(DESIGN_SIZE[0], DESIGN_SIZE[0] + (count - _ROOMY) * 80)
    height = 240 + count * max(48, min(_TALLEST_ROW, 840 // count))
    painter = Painter(pygame.Surface((width, height)))
    painter.unit = 1
    painter.surface.fill(theme.PANEL)
    area = painter.screen.inflate(-80, -60)
    heading = take_top(area, 64, 20)
    painter.text(title, heading, theme.DISPLAY.sized(46))
    painter.text(note, heading, theme.NOTE.sized(24), "right")
    draw_grid(painter, area, table, table.ranking())
    file = io.BytesIO()
    pygame.image.save(painter.surface, file, "balance.png")
    return file.getvalue()
