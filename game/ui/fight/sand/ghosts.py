"""What could follow a pick, drawn before it is made: where each slide ends, and its chance."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.engine.point import Point
from game.engine.scene import Figure, Forecast
from game.ui import theme
from game.ui.colours import mix
from game.ui.fight.figures.miniatures import miniature
from game.ui.fight.sand import guides
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred
from game.ui.widgets.placing import clear_of

_TONES = {"good": theme.GOOD, "even": theme.PARCHMENT, "bad": theme.BAD}
_STYLE = theme.STRONG.sized(19)
_FAINT = 135  # opacity
_CLEAR = 1.3  # inches from its owner, beyond which a ghost has a miniature as well as a base


def draw_under(gui: Gui, view: ArenaView, forecast: Forecast) -> None:
    for ghost in reversed(forecast.ghosts):
        for entity, path in ghost.tracks:
            if figure := view.stage.scene.figure(entity):
                guides.draw_line(gui, view, path, _TONES[ghost.tone], 5)
                view.ring(gui, path[-1], figure.radius, _TONES[ghost.tone], 0.35)


def draw_miniatures(gui: Gui, view: ArenaView, forecast: Forecast) -> None:
    for ghost in forecast.ghosts:
        for entity, path in ghost.tracks:
            figure = view.stage.scene.figure(entity)
            if figure and path[-1].distance(figure.at) > _CLEAR:
                draw_miniature(gui, view, figure, path[-1], path[0])


def draw_miniature(gui: Gui, view: ArenaView, figure: Figure, at: Point, faces: Point) -> None:
    inch = view.camera.inch * view.stage.spacing.size
    sprite = miniature(figure, inch, "guard", view.stage.settings.gore, faces.x < at.x)
    sprite.draw(gui.surface, view.camera.pixel(at), _FAINT)


def draw_chances(
    gui: Gui, view: ArenaView, forecast: Forecast, taken: Sequence[FRect]
) -> list[FRect]:
    """Beside each ghost, and clear of what is `taken`. Gives the room that they take up."""
    ends = [view.spot(gui, ghost.tracks[0].path[-1]) for ghost in forecast.ghosts]
    areas = [centred((48, 40), end) for end in ends]
    for ghost, (x, y) in zip(forecast.ghosts, ends, strict=True):
        colour, words = _TONES[ghost.tone], percent(ghost.share, forecast.exact)
        if ghost.tone != "even":
            words = f"{ghost.label} {words}"
        area = centred((gui.width_of(words, _STYLE) + 22, 28), (x, y + 36))
        room = area.inflate(360, 260).clamp(gui.card_room)
        area = clear_of([*taken, *areas], area.clamp(room), room)
        root = FRect(x, y, 0, 0).clamp(area)
        line = [(x * gui.unit, y * gui.unit), (root.x * gui.unit, root.y * gui.unit)]
        pygame.draw.aaline(gui.surface, theme.INK, line[0], line[1], gui.px(2))
        gui.plate(area, mix(colour, theme.INK, 0.88), colour, radius=14, opacity=0.95)
        gui.text(words, area, _STYLE.tinted(colour), "centre")
        areas.append(area)
    return areas
