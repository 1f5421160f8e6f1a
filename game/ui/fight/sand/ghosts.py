"""What could follow a pick, drawn before it is made: where each slide ends, and its chance."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.board.geometry import middle
from game.engine.point import Point
from game.engine.scene import Figure, Forecast, Ghost
from game.ui import theme
from game.ui.colours import mix
from game.ui.fight.figures.miniatures import miniature
from game.ui.fight.sand import guides
from game.ui.fight.sand.arena import ArenaView
from game.ui.sprite import Sprite
from game.ui.widgets.cards import percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred
from game.ui.widgets.placing import clear_of

_TONES = {"good": theme.GOOD, "even": theme.PARCHMENT, "bad": theme.BAD}
_STYLE = theme.STRONG.sized(19)
_FAINT = 135  # opacity
_RARE = 0.05  # a slide that is less likely is only a thin ring, and the card has its chance
_CLEAR = 1.3  # inches from its owner, beyond which a ghost has a miniature as well as a base


def draw_under(gui: Gui, view: ArenaView, forecast: Forecast) -> None:
    for ghost in reversed(forecast.ghosts):
        for entity, path in ghost.tracks:
            figure, colour = view.stage.scene.figure(entity), _TONES[ghost.tone]
            if figure and ghost.share < _RARE:
                view.ring(gui, path[-1], figure.radius, colour, 0, 90)
            elif figure:
                guides.draw_line(gui, view, path, colour, 5)
                view.ring(gui, path[-1], figure.radius, colour, 0.35)


def _likely(forecast: Forecast) -> list[Ghost]:
    """Slides that end alike and in much the same place count as one."""
    merged: list[Ghost] = []
    for ghost in forecast.ghosts:
        for index, other in enumerate(merged):
            if other.label == ghost.label and _end(other).distance(_end(ghost)) < _CLEAR:
                merged[index] = other._replace(share=other.share + ghost.share)
                break
        else:
            merged.append(ghost)
    return [ghost for ghost in merged if ghost.share >= _RARE]


def _end(ghost: Ghost) -> Point:
    return ghost.tracks[0].path[-1]


def draw_miniatures(gui: Gui, view: ArenaView, forecast: Forecast) -> None:
    for ghost in _likely(forecast):
        for entity, path in ghost.tracks:
            figure = view.stage.scene.figure(entity)
            if figure and path[-1].distance(figure.at) > _CLEAR:
                draw_miniature(gui, view, figure, path[-1], path[0])


def draw_miniature(gui: Gui, view: ArenaView, figure: Figure, at: Point, faces: Point) -> None:
    left = faces.x < at.x
    paint = partial(ghost_of, view, figure, left)
    if ghost := gui.painting_time.later(("ghost", figure.entity, left), paint):
        ghost.draw(gui.surface, view.camera.pixel(at), _FAINT)


def ghost_of(view: ArenaView, figure: Figure, left: bool) -> Sprite:
    inch = view.camera.inch * view.stage.spacing.size
    return miniature(figure, inch, "guard", view.stage.settings.gore, left)


def draw_chances(
    gui: Gui, view: ArenaView, forecast: Forecast, taken: Sequence[FRect]
) -> list[FRect]:
    """Beside each ghost, and clear of what is `taken`. Gives the room that they take up."""
    likely = _likely(forecast)
    ends = [view.spot(gui, _end(ghost)) for ghost in likely]
    areas = [centred((48, 40), end) for end in ends]
    marked = [view.spot(gui, middle(mark.footprint)) for mark in view.stage.scene.marks]
    signs = [view.outlines.get(mark.entity) for mark in view.stage.scene.marks]
    taken = [*taken, *(centred((80, 60), spot) for spot in marked)]
    taken += [gui.units(sign) for sign in signs if sign]
    labels = []
    for ghost, (x, y) in zip(likely, ends, strict=True):
        words = _chance_in_words(view, ghost, forecast.exact)
        area = centred((gui.width_of(words, _STYLE) + 22, 28), (x, y + 36))
        room = area.inflate(760, 220).clamp(gui.card_room)
        area = clear_of([*taken, *areas], area.clamp(room), room)
        root = FRect(x, y, 0, 0).clamp(area)
        line = [(x * gui.unit, y * gui.unit), (root.x * gui.unit, root.y * gui.unit)]
        pygame.draw.aaline(gui.surface, theme.INK, line[0], line[1], gui.px(2))
        areas.append(area)
        labels.append((words, area, _TONES[ghost.tone]))
    for words, area, colour in labels:  # after every line, so that none strikes a label through
        gui.plate(area, mix(colour, theme.INK, 0.88), colour, radius=14, opacity=0.95)
        gui.text(words, area, _STYLE.tinted(colour), "centre")
    return areas


def _chance_in_words(view: ArenaView, ghost: Ghost, exact: bool) -> str:
    chance = percent(ghost.share, exact)
    name = view.stage.scene.names.get(ghost.tracks[0].entity, "")
    where = ghost.label.removeprefix(f"{name} ")
    return f"{chance} {where}" if where != ghost.label else f"{where}: {chance}"
