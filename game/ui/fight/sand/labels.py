"""Name plates by the figures, and the marker over whoever's turn it is."""

from functools import partial
from math import sin
from typing import NamedTuple

import pygame
from pygame import FRect

from game.engine.scene import Figure
from game.engine.world import Entity
from game.ui import theme
from game.ui.camera import TILT
from game.ui.colours import mix
from game.ui.fight.figures import tokens
from game.ui.fight.figures.miniatures import miniature, pose_of
from game.ui.fight.sand import brawls, hunts
from game.ui.fight.sand.arena import OVER_THE_BAR, UNDER_THE_DICE, ArenaView
from game.ui.fight.sand.label_places import Size, arrange, box_of, tail
from game.ui.widgets import shapes
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left, take_right, take_top
from game.ui.widgets.painter import Painter

_STYLE, _FOE = theme.STRONG.sized(17), theme.STRONG.sized(15)
_HELD = theme.NOTE.sized(17).tinted(theme.PARCHMENT)
_LINE, _BAR, _PADDING, _LONGEST_NAME = 25, 7, 6, 290
_MOST_FOES = 3
_HAZARDS = "spike_pit", "brazier", "lever"  # small, and not to be overlooked
_CROWD, _NEAR = 3, 2.6  # so many figures, within so many inches


class Plate(NamedTuple):
    """What a plate says. In a crowd it also tells what is held, and who is fought."""

    figure: Figure
    name: str
    wounds: str
    held: str
    foes: tuple[Figure, ...]


def draw_halo(painter: Painter, view: ArenaView, now: float) -> None:
    if figure := _active(view):
        at, alpha = view.stage.drawn_at(figure), round(200 + 55 * sin(now * 5))
        view.ring(painter, at, figure.radius + 0.2, theme.PARCHMENT, 0.3, alpha)


def draw(gui: Gui, view: ArenaView, now: float, marks: list[FRect], bottom: float) -> None:
    """The plates keep clear of `marks`, and above `bottom`."""
    stage, active = view.stage, _active(view)
    shown = [
        figure
        for figure in stage.scene.figures
        if figure.posture != "dead"
        and getattr(stage.actors.get(figure.entity), "alpha", 255) == 255
    ]
    bodies = {figure.entity: _body(gui, view, figure) for figure in shown}
    taken = [*marks, *brawls.draw_over(gui, view)]
    if active in shown:
        x, y = bodies[active.entity].midtop
        arrow = shapes.pointer(gui.px(30), theme.seat_colour(active.seat))
        gui.picture(arrow, (x, y - 14 + 4 * sin(now * 5)))
        taken.append(centred((22, 30), (x, y - 14)))
    things = [litter.entity for litter in stage.scene.litter]
    things += [piece.entity for piece in stage.scene.fixtures if piece.kind in _HAZARDS]
    taken += [gui.units(box).scale_by(0.6) for box in map(view.outlines.get, things) if box]
    signs = [view.outlines.get(mark.entity) for mark in stage.scene.marks]
    taken += [gui.units(sign) for sign in signs if sign]
    room = gui.units(pygame.Rect((0, 0), view.camera.size))
    in_view = sorted(one.entity for one in shown if room.colliderect(bodies[one.entity]))
    every = gui.cached("plate sizes", room, stage.scene, lambda _: _measure(gui, view))
    plates = [every[entity][0] for entity in in_view]
    places = arrange(
        tuple(every[entity][1] for entity in in_view),
        tuple(box_of(bodies[plate.figure.entity]) for plate in plates),
        tuple(map(box_of, taken)),
        (0, UNDER_THE_DICE, room.width, min(bottom, room.height - OVER_THE_BAR) - UNDER_THE_DICE),
    )
    stage.plates.clear()
    for plate, place in zip(plates, places, strict=True):
        stage.plates[plate.figure.entity] = FRect(place)
        _draw_leader(gui, plate.figure, FRect(place), bodies[plate.figure.entity])
    for plate, place in zip(plates, places, strict=True):
        key = "name plate", plate.figure.entity
        gui.cached(key, FRect(place), plate, partial(_draw_plate, gui, plate))


def _measure(painter: Painter, view: ArenaView) -> dict[Entity, tuple[Plate, Size]]:
    plates = (_plate_of(view, one) for one in view.stage.scene.figures if one.posture != "dead")
    return {plate.figure.entity: (plate, _size(painter, plate)) for plate in plates}


def _active(view: ArenaView) -> Figure | None:
    figure = view.stage.scene.figure(view.stage.scene.active)
    return figure if figure and figure.posture != "dead" else None


def _body(painter: Painter, view: ArenaView, figure: Figure) -> FRect:
    """As it stands at rest, so that plates keep still while blows are traded."""
    stage, inch = view.stage, view.camera.inch / painter.unit
    actor, after = stage.actors.get(figure.entity), stage.after.figure(figure.entity)
    walking = actor and actor.pose in ("step_left", "step_right")
    at = figure.at.shifted(*stage.spacing.shift(figure.entity))
    x, y = view.spot(
        painter, stage.drawn_at(figure) if walking or (after and after.at != figure.at) else at
    )
    left = stage.facing_left.get(figure.entity, False)
    sprite = miniature(figure, view.camera.inch, pose_of(figure, None), stage.settings.gore, left)
    half = (1.1 if figure.posture == "down" else max(0.55, figure.radius)) * inch
    size = stage.spacing.size if figure.entity in stage.spacing.crowded else 1
    tall = min(sprite.anchor[1] / painter.unit, 3 * inch) * size
    return FRect(x - half, y - tall, 2 * half, tall + figure.radius * TILT * inch + 3)


def _plate_of(view: ArenaView, figure: Figure) -> Plate:
    scene = view.stage.scene
    name = " ".join(filter(None, [theme.numeral(figure.seat), _side(view, figure), figure.name]))
    wounds = str(figure.wounds_left) if figure.wounds else ""
    living = [other.at for other in scene.figures if other.posture != "dead"]
    if scene.ground.squares or sum(figure.at.distance(at) < _NEAR for at in living) < _CROWD:
        return Plate(figure, name, wounds, "", ())
    empty_handed = not (figure.outfit.right_hand or figure.outfit.left_hand or figure.cry)
    held = "Unarmed" if empty_handed else " + ".join(figure.held)
    foes = tuple(foe for foe in scene.figures if foe.entity in figure.locked_with)
    return Plate(figure, name, wounds, held, foes[:_MOST_FOES])


def _side(view: ArenaView, figure: Figure) -> str:
    """Shown only where seats share sides."""
    sides = [other.side for other in view.stage.scene.figures if other.seat is not None]
    shared = figure.seat is not None and 1 < len(set(sides)) < len(sides)
    return f"({theme.side_name(figure.side)[-1]})" if shared else ""


def _wounds_width(painter: Painter, plate: Plate) -> float:
    return painter.width_of(plate.wounds, _STYLE) + 8 if plate.wounds else 0


def _foe_width(painter: Painter, foe: Figure) -> float:
    return max(20, painter.width_of(theme.numeral(foe.seat), _FOE) + 8)


def _foes_width(painter: Painter, plate: Plate) -> float:
    chips = sum(_foe_width(painter, foe) + 2 for foe in plate.foes)
    return chips + 26 if chips else 0


def _size(painter: Painter, plate: Plate) -> Size:
    name = min(_LONGEST_NAME, painter.width_of(plate.name, _STYLE) + 2)
    held = min(_LONGEST_NAME, painter.width_of(plate.held, _HELD) + 2)
    beside = _foes_width(painter, plate) + _wounds_width(painter, plate)
    return (
        max(tokens.width_on_a_plate(plate.figure) + name + beside, held) + 2 * _PADDING,
        _LINE
        + (_BAR if plate.wounds else 0)
        + (_LINE if plate.held else 0)
        + (3 if plate.foes else 0),
    )


def _draw_leader(painter: Painter, figure: Figure, area: FRect, body: FRect) -> None:
    """A tail, like a speech bubble's, from a plate that is not right under its figure."""
    if abs(area.top - body.bottom) < 6 and abs(area.centerx - body.centerx) < 6:
        return
    root, tip = tail(area, body)
    if tip != root:
        aside = (tip - root).normalize().rotate(90) * 7
        corners = [corner * painter.unit for corner in (root + aside, tip, root - aside)]
        pygame.draw.polygon(painter.surface, theme.seat_colour(figure.seat), corners)
        pygame.draw.aalines(painter.surface, theme.INK, True, corners)


def _draw_plate(painter: Painter, plate: Plate, area: FRect) -> None:
    figure, colour = plate.figure, theme.seat_colour(plate.figure.seat)
    painter.plate(area, mix(colour, theme.INK, 0.72), colour, radius=10, opacity=0.94, edge_width=2)
    area.inflate_ip(-2 * _PADDING, 0)
    take_top(area, 3 if plate.foes else 0)
    line = take_top(area, _LINE)
    if figure.wounds:
        left, whole = figure.wounds_left, figure.wounds[1]
        health = theme.GOOD if left * 3 > whole else theme.BAD
        # The count takes its room first, so that no name can push it off.
        count = take_right(line, _wounds_width(painter, plate))
        painter.text(plate.wounds, count, _STYLE.tinted(health), "right")
        painter.bar(take_top(area, _BAR).move(0, -3).inflate(0, 1), left / max(1, whole), health)
    tokens.draw_on_a_plate(painter, figure, take_left(line, tokens.width_on_a_plate(figure)))
    _draw_foes(painter, plate, take_right(line, _foes_width(painter, plate)))
    painter.text(plate.name, line, _STYLE, "centre")
    if plate.held:
        painter.text(plate.held, area.move(0, -2), _HELD, "centre")


def _draw_foes(painter: Painter, plate: Plate, row: FRect) -> None:
    if plate.foes:
        painter.picture(brawls.crossed_swords(painter.px(19), False), take_left(row, 26).center)
    for foe in plate.foes:
        chip = take_left(row, _foe_width(painter, foe), 2).inflate(0, -5)
        painter.plate(chip, theme.seat_colour(foe.seat), None, radius=6)
        if foe.seat is None:
            painter.picture(hunts.paw(painter.px(16), theme.PARCHMENT), chip.center)
        painter.text(theme.numeral(foe.seat), chip, _FOE, "centre")
