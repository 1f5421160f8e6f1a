"""A fighter's sheet: the miniature, its stats, tags and charts. Each explains itself."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.engine.scene import Change, Figure, Stat
from game.ui import theme
from game.ui.art import figures
from game.ui.art.figures import Pose
from game.ui.art.svg import rasterise
from game.ui.camera import TILT
from game.ui.colours import Colour, hex_code, mix
from game.ui.fight.figures.miniatures import miniature, portrait, pose_of, resized
from game.ui.sprite import Sprite
from game.ui.widgets import cards
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_grid, take_left, take_right, take_top
from game.ui.widgets.painter import Align

_MOST_IN_A_COLUMN = 5
_ARROW = 15
_FOOTING, _RIM = 0.55, 0.15  # inches below the feet for a base, and its thickness

Model = tuple[Sprite, int]  # a miniature, and its pixels to an inch


def draw_model(gui: Gui, figure: Figure, area: FRect, gore: bool, pose: Pose | None = None) -> None:
    """The miniature on its base, as large as the area allows."""
    place_model(gui, figure, area, model_of(gui, figure, area, gore, pose))


def place_model(gui: Gui, figure: Figure, area: FRect, model: Model) -> None:
    sprite, inch = model
    room, footing = gui.pixels(area), _footing(figure)
    box = sprite.rect((room.centerx, room.bottom - inch * footing))
    left, bottom = box.clamp(room).left, min(box.bottom, room.bottom)
    foot = left + sprite.anchor[0], bottom - box.height + sprite.anchor[1]
    if figure.posture != "dead":
        gui.sprite(figures.base(theme.seat_colour(figure.seat), inch, figure.radius), foot)
    gui.sprite(sprite, foot)


def model_of(gui: Gui, figure: Figure, area: FRect, gore: bool, pose: Pose | None = None) -> Model:
    """The miniature that fits the area."""
    pose, room = pose_of(figure, pose), gui.pixels(area)
    inch = round(min(area.height / 3.55, area.width / 2.1) * gui.unit)
    sprite = miniature(figure, inch, pose, gore)
    tall = sprite.anchor[1] + inch * _footing(figure)
    if (shrink := min(room.width / sprite.image.width, room.height / tall)) < 0.95:
        return resized(sprite, shrink), round(inch * shrink)
    return sprite, inch


def _footing(figure: Figure) -> float:
    return max(_FOOTING, figure.radius * TILT + _RIM)


def draw_portrait(gui: Gui, figure: Figure, area: FRect, lit: bool = False) -> None:
    dead = figure.posture == "dead"
    fill = mix(theme.seat_colour(figure.seat), theme.INK, 0.85 if dead else 0.3)
    gui.plate(area, fill, None, radius=7, sheen=0.12)
    gui.picture(portrait(figure, gui.px(area.height - 4)), area.center, 70 if dead else 255)
    edge = theme.PARCHMENT if lit else theme.EDGE
    gui.plate(area, fill, edge, radius=7, opacity=0, edge_width=3 if lit else 1.5)
    corner = FRect(area.x + 3, area.y + 1, area.width - 6, 18)
    gui.text(theme.numeral(figure.seat), corner, theme.STRONG.sized(15), outline=1.2)


def draw_stats(
    gui: Gui, stats: tuple[Stat, ...], area: FRect, changes: tuple[Change, ...] = ()
) -> None:
    across = -(-len(stats) // _MOST_IN_A_COLUMN) or 1
    rows = -(-len(stats) // across) or 1
    cells = take_grid(area.copy(), len(stats), across, min(50, area.height / rows), 0)
    for stat, cell in zip(stats, cells, strict=True):
        gui.explain(("stat", stat.label), cell, Card(stat.label, (stat.help,)))
        gui.text(stat.label, take_top(cell, cell.height * 0.44), theme.SMALL)
        _draw_value(gui, stat, cell, theme.STRONG, changes)


def draw_profile(
    gui: Gui, profile: tuple[Stat, ...], area: FRect, changes: tuple[Change, ...] = ()
) -> None:
    """Takes one row off the area, if there is a profile."""
    cells = take_grid(area, len(profile), len(profile) or 1, 56, 4)
    for stat, cell in zip(profile, cells, strict=True):
        gui.plate(cell, theme.WELL, None, radius=6)
        gui.explain(("profile", stat.label), cell, Card(stat.label, (stat.help,)))
        gui.text(stat.label, take_top(cell, 24), theme.SMALL.tinted(theme.GOLD), "centre")
        _draw_value(gui, stat, take_top(cell, 28), theme.STRONG.sized(25), changes, "centre")
    take_top(area, 6 if profile else 0)


def _draw_value(
    gui: Gui,
    stat: Stat,
    area: FRect,
    style: theme.Style,
    changes: tuple[Change, ...],
    align: Align = "left",
) -> None:
    """One that is lowered or raised has an arrow beside it, as well as a colour."""
    if not (by := dict(changes).get(stat.label)):
        gui.text(stat.value, area, style, align)
        return
    colour = theme.GOOD if by > 0 else theme.BAD
    width = min(area.width, gui.width_of(stat.value, style) + _ARROW + 4)
    left = area.x if align == "left" else area.centerx - width / 2
    area = FRect(left, area.y, width, area.height)
    gui.picture(arrow(gui.px(_ARROW), colour, up=by > 0), take_right(area, _ARROW, 2).center)
    gui.text(stat.value, area, style.tinted(colour))


@lru_cache(maxsize=8)
def arrow(size: int, colour: Colour, up: bool) -> pygame.Surface:
    shape = "M5 0L10 6H7V10H3V6H0Z" if up else "M5 10L10 4H7V0H3V4H0Z"
    markup = f'<path transform="scale({size / 10})" d="{shape}" fill="{hex_code(colour)}"/>'
    return rasterise(markup, (size, size))


def draw_tags(gui: Gui, tags: tuple[Stat, ...], area: FRect) -> None:
    """Takes as many rows off the area as they need."""
    row, style = FRect(), theme.SMALL.tinted(theme.PARCHMENT)
    for index, tag in enumerate(tags):
        words = f"{tag.label} {tag.value}".strip()
        width = min(gui.width_of(words, style) + 22, area.width)
        if width > row.width:
            row = take_top(area, 28, 6)
        chip = take_left(row, width, 6)
        gui.plate(chip, theme.RAISED, radius=14, edge_width=1)
        gui.text(words, chip.inflate(-16, 0), style, "centre")
        gui.explain(("tag", index), chip, Card(words, (tag.help,)))


def draw_charts(gui: Gui, figure: Figure, area: FRect) -> None:
    for index, view in enumerate(figure.charts):
        gui.rubric(view.title, area)
        cells = cards.chart(gui, view, take_top(area, cards.CHART_HEIGHT, 4))
        for face, (cell, stat) in enumerate(zip(cells, view.faces, strict=True), 1):
            gui.explain(("face", index, face), cell, Card(f"{face}: {stat.label}", (stat.help,)))
