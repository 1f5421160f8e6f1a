"""The cards that explain things on hover: words, charts and odds."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.scene import Chance, ChartView, Forecast
from game.ui import theme
from game.ui.widgets.layout import columns, take_left, take_right, take_top
from game.ui.widgets.painter import Painter
from game.ui.widgets.placing import clear_of

WIDTH, _PADDING = 390, 16
CHART_HEIGHT = 62
_TITLE = theme.STRONG.tinted(theme.GOLD).sized(24)
_REFUSAL = theme.NOTE.tinted(theme.BAD)
_TONES = {"good": theme.GOOD, "even": theme.FAINT, "bad": theme.BAD}
_ROW, _UNDER_THE_ODDS = 27, 6


class Card(NamedTuple):
    title: str
    notes: tuple[str, ...] = ()
    refusal: str = ""
    charts: tuple[ChartView, ...] = ()
    forecast: Forecast | None = None


def percent(share: float, exact: bool = True) -> str:
    """Never rounds a chance into a certainty, or into an impossibility."""
    words = f"{share:.0%}" if 0.095 < share < 0.995 or share in (0, 1) else f"{share:.1%}"
    words = {"0.0%": "under 0.1%", "100.0%": "over 99.9%"}.get(words, words)
    return words if exact else f"about {words}"


def height_of(painter: Painter, card: Card) -> float:
    inner = WIDTH - 2 * _PADDING
    height = 2 * _PADDING + painter.height_of(card.title, inner, _TITLE)
    height += sum(
        painter.height_of(note, inner, theme.NOTE) for note in (*card.notes, card.refusal)
    )
    height += len(card.charts) * (CHART_HEIGHT + 30)
    chances = card.forecast.chances if card.forecast else ()
    return height + (32 + _ROW * len(chances) + _UNDER_THE_ODDS if chances else 0)


def draw(
    painter: Painter, card: Card, beside: FRect, within: FRect, in_play: Sequence[FRect]
) -> None:
    area = FRect(0, 0, WIDTH, height_of(painter, card))
    _place(area, beside, within)
    area = clear_of([beside, *in_play], area, within, beside)
    painter.plate(area, opacity=0.97, edge=theme.GOLD)
    area.inflate_ip(-2 * _PADDING, -2 * _PADDING)
    painter.paragraph(card.title, area, _TITLE)
    painter.paragraph(card.refusal, area, _REFUSAL)
    if card.forecast and card.forecast.chances:
        odds(painter, card.forecast, area)
        take_top(area, _UNDER_THE_ODDS)
    for note in card.notes:
        painter.paragraph(note, area, theme.NOTE)
    for view in card.charts:
        painter.text(view.title, take_top(area, 30), theme.SMALL.tinted(theme.GOLD))
        chart(painter, view, take_top(area, CHART_HEIGHT))


def _place(area: FRect, beside: FRect, within: FRect) -> None:
    """On whichever side has room, so that it never hides what it explains."""
    gap = 14
    area.midleft = beside.right + gap, beside.centery
    if area.right > within.right:
        area.right = beside.left - gap
    if area.left < within.left or beside.top > within.bottom:
        area.midbottom = beside.centerx, beside.top - gap
    area.clamp_ip(within)


def chart(painter: Painter, view: ChartView, area: FRect) -> list[FRect]:
    """Gives the cell of each face."""
    cells = columns(area, len(view.faces), 2)
    for face, (cell, stat) in enumerate(zip(cells, view.faces, strict=True), 1):
        rest = cell.copy()
        colour = theme.PARCHMENT if stat.value else theme.EDGE
        painter.die(face, len(view.faces), take_top(rest, area.height - 24, 2), colour)
        style = theme.SMALL.tinted(theme.PARCHMENT if stat.value else theme.FAINT)
        painter.text(stat.value or "–", rest, style, "centre")
    return cells


def odds(painter: Painter, forecast: Forecast, area: FRect) -> None:
    """Takes a bar, and a line for each chance, off the top of the area."""
    bar = take_top(area, 32).inflate(0, -18)
    whole = bar.width
    for chance in forecast.chances:
        if chance.tone in _TONES and chance.share * whole > 3:
            piece = take_left(bar, chance.share * whole).inflate(-2, 0)
            painter.plate(piece, _TONES[chance.tone], None, radius=4, sheen=0.12)
    for chance in forecast.chances:
        _chance(painter, chance, take_top(area, _ROW), forecast.exact)


def _chance(painter: Painter, chance: Chance, row: FRect, exact: bool) -> None:
    detail = chance.tone == "detail"
    swatch = take_left(row, 34 if detail else 18)
    if not detail:
        dot = FRect(swatch.x, swatch.centery - 4, 10, 10)
        painter.plate(dot, _TONES[chance.tone], None, radius=3)
    words, style = percent(chance.share, exact), theme.NOTE if detail else theme.STRONG
    painter.text(words, take_right(row, painter.width_of(words, style), 8), style, "right")
    painter.text(chance.label, row, theme.NOTE if detail else theme.BODY)
