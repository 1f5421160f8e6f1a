"""Footwork by pointing: a ring of places round a foe, and a fan of shoves behind them.

The places are too close together to be pointed at, so each has a knob on the end of a spoke.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import radians, sin
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.board.geometry import around, bearing
from game.engine.body import place
from game.engine.point import Point
from game.engine.questions import Choice, Option, Pick
from game.engine.scene import Figure
from game.engine.world import AnyWorld, Entity
from game.modes.common.marks import danger
from game.modes.common.spectacle.footwork.cornering import is_cornered
from game.modes.common.spectacle.footwork.endings import best_aim, foresee
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.spectacle.previews import is_harm
from game.ui import theme
from game.ui.camera import TILT
from game.ui.fight.sand import ghosts, guides, knobs
from game.ui.fight.sand.arena import ArenaView
from game.ui.fight.sand.knobs import Look
from game.ui.fight.sand.purse_corner import OVER_TWO_ROWS
from game.ui.widgets.focus import Reach
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import centred, take_left, take_top

VERBS = CIRCLE, SHOVE
# Inches from a foe's base to a knob. One on the far side must also clear their head.
_OUT, _OVER_THE_HEAD, _BEYOND_THE_SLIDE, _BEYOND_THE_RING = 1.5, 1.4, 0.95, 1.2
_SNAP, _SNAP_WHILE_FREE = 64, 28  # design units; a free fighter may want the sand itself
_OPENS_WITHIN = 2.2  # inches from the pointer to the foe whose ring is to be shown


class Knob(NamedTuple):
    option: Option
    look: Look
    at: Point  # where it is drawn
    spot: Point  # where the fighter will stand, or where the foe would end

    @property
    def key(self) -> Hashable:
        return "knob", self.option.id


class Footwork:
    """Shown for one foe at a time."""

    def __init__(self, view: ArenaView) -> None:
        self.view = view
        self.reset()

    def reset(self) -> None:
        self.foe: Figure | None = None
        self.knobs: list[Knob] = []
        self.areas: list[FRect] = []  # of each knob
        self._made: dict[Entity, list[Knob]] = {}

    def open(self, gui: Gui, world: AnyWorld, choice: Choice | None) -> None:
        """For the foe who was last pointed at, or at first for the nearest."""
        scene = self.view.stage.scene
        targets = (
            {option.target for option in choice.options if option.verb in VERBS} if choice else ()
        )
        foes = [figure for figure in scene.figures if figure.entity in targets]
        me = scene.figure(choice.who) if choice else None
        if not (foes and me and choice):
            self.foe, self.knobs, self.areas = None, [], []
            return
        self.foe = self._pointed_at(gui, foes) or self.foe
        foe = self.foe = self.foe or min(foes, key=lambda foe: foe.at.distance(me.at))
        self.view.stage.spacing.pinned = foe.entity
        if foe.entity not in self._made:
            self._made[foe.entity] = _knobs(world, choice, foe)
        self.knobs, room = self._made[foe.entity], gui.card_room.inflate(0, -20)
        self.areas = [
            centred((knobs.SIZE, knobs.SIZE), self.view.spot(gui, knob.at)).clamp(room)
            for knob in self.knobs
        ]

    def room(self, gui: Gui) -> list[FRect]:
        """What name plates must leave in sight: the knobs, and the sand that they lead to."""
        spots = [self.view.spot(gui, knob.spot) for knob in self.knobs]
        return [*self.areas, *(centred((44, 36), spot) for spot in spots)]

    def _pointed_at(self, gui: Gui, foes: list[Figure]) -> Figure | None:
        if body := next((foe for foe in foes if gui.hot == ("thing", foe.entity)), None):
            return body
        if not gui.focus.pointing or self.nearest(gui, _SNAP):
            return None
        x, y = gui.focus.pointer * gui.unit
        point = self.view.camera.point((x, y))
        near = [foe for foe in foes if foe.at.distance(point) < _OPENS_WITHIN]
        return min(near, key=lambda foe: foe.at.distance(point), default=None)

    def sense(self, gui: Gui) -> Option | None:
        """Tab stops once on the ring and once on the fan: on the best knob, until that is left."""
        focused = None if gui.focus.pointing else gui.focus.key
        stops = [
            max(group, key=lambda knob: (knob.key == focused, _promise(knob.look)))
            for verb in VERBS
            if (group := [knob for knob in self.knobs if knob.option.verb == verb])
        ]
        hot = None
        for knob, area in zip(self.knobs, self.areas, strict=True):
            if gui.sense(knob.key, area, Reach.TAB if knob in stops else Reach.POINTER).hot:
                hot = knob.option
        return hot

    def snapped(self, gui: Gui, can_walk: bool) -> Option | None:
        """What a pointer that is near a knob means."""
        return self.nearest(gui, _SNAP_WHILE_FREE if can_walk else _SNAP, on_spokes=not can_walk)

    def nearest(self, gui: Gui, within: float, on_spokes: bool = False) -> Option | None:
        gaps = {}
        for knob, area in zip(self.knobs, self.areas, strict=True):
            spots = [area.center, *([self.view.spot(gui, knob.spot)] if on_spokes else [])]
            gaps[knob.option] = min(map(gui.focus.pointer.distance_to, spots))
        near = [option for option, gap in gaps.items() if gap < within]
        return min(near, key=gaps.__getitem__, default=None)

    def take_input(self, gui: Gui) -> None:
        """Right and left step round the ring, or turn the aim, clockwise and back."""
        held = next((knob for knob in self.knobs if knob.key == gui.focus.hot), None)
        if not (held and self.foe):
            return
        if step := gui.input.take(Command.RIGHT) - gui.input.take(Command.LEFT):
            centre = self.foe.at
            group = [knob for knob in self.knobs if knob.option.verb == held.option.verb]
            group.sort(key=lambda knob: bearing(centre, knob.at))
            gui.focus.key = group[(group.index(held) + step) % len(group)].key
            gui.focus.pointing = False
            gui.presses.aim()

    def draw_under(self, gui: Gui, meant: Option | None) -> None:
        view, foe = self.view, self.foe
        for knob, area in zip(self.knobs, self.areas, strict=True) if foe else ():
            end = view.camera.point((area.centerx * gui.unit, area.centery * gui.unit))
            if knob.option.verb == CIRCLE:
                guides.draw_line(gui, view, (knob.spot, end), knob.look.colour, 2)
                view.ring(gui, knob.spot, 0.07, knob.look.colour, 1.0)
            elif foe and (meant == knob.option or not (meant and meant.verb in VERBS)):
                guides.draw_line(gui, view, (foe.at, knob.spot), knob.look.colour, 2)
                view.ring(gui, knob.spot, 0.07, knob.look.colour, 1.0)

    def draw_over(self, gui: Gui, me: Figure, meant: Option | None) -> None:
        if not self.foe:
            return
        if meant and meant.verb == CIRCLE and meant.point:
            ghosts.draw_miniature(gui, self.view, me, meant.point, self.foe.at)
        for knob, area in zip(self.knobs, self.areas, strict=True):
            dx, dy = knob.at.x - self.foe.at.x, (knob.at.y - self.foe.at.y) * TILT
            heading = round(Vector2(dx, dy).as_polar()[1]) if knob.option.verb == SHOVE else 0
            size = gui.px(knobs.SIZE * (1.4 if knob.option == meant else 1))
            alpha = 165 if meant and meant.verb in VERBS and meant != knob.option else 255
            gui.picture(knobs.picture(knob.look, size, heading), area.center, alpha)

    def draw_key(self, gui: Gui) -> None:
        """In the corner: what the knobs that are on show mean."""
        shown = {knob.look for knob in self.knobs}
        rows = [(look, words) for look, words in knobs.MEANINGS.items() if look in shown]
        if not rows:
            return
        keyed = any(knob.key == gui.hot for knob in self.knobs) and not gui.focus.pointing
        room = gui.units(pygame.Rect((0, 0), self.view.camera.size))
        area = FRect(16, 0, 226, 30 * (len(rows) + 1) + 16)
        area.bottom = room.bottom - OVER_TWO_ROWS
        if area.collidelist(self.areas) >= 0:
            return
        gui.sense(("plate", "knobs"), area, Reach.POINTER)
        gui.plate(area, opacity=0.9)
        area.inflate_ip(-20, -16)
        first = "Left and right turn" if keyed else "Click a foe to strike, or:"
        gui.text(first, take_top(area, 30), theme.NOTE)
        for look, words in rows:
            row = take_top(area, 30)
            gui.picture(knobs.picture(look, gui.px(28)), take_left(row, 28, 8).center)
            gui.text(words, row, theme.BODY.sized(19))


def _promise(look: Look) -> tuple[bool, ...]:
    return not look.in_danger, look.telling or look.sign == "opening", look.sign == "corners"


def _knobs(world: AnyWorld, choice: Choice, foe: Figure) -> list[Knob]:
    mine = [option for option in choice.options if option.target == foe.entity]
    aimed = {option: option.point for option in mine if option.verb == SHOVE and option.point}
    inches = max((foe.at.distance(point) for point in aimed.values()), default=0)
    places = {option: option.point for option in mine if option.verb == CIRCLE and option.point}
    openings = _openings(world, choice.who, foe.entity, places.values(), inches) if inches else []
    found = []
    for option, spot in places.items():
        heading = bearing(foe.at, spot)
        look = Look("opening") if spot in openings else _look_of(world, choice.who, foe, spot)
        found.append(Knob(option, look, around(foe.at, _ring_radius(foe, heading), heading), spot))
    for option, point in aimed.items():
        heading = bearing(foe.at, point)
        walk = choice.roaming.route(Pick(option.id)) if choice.roaming else ()
        stands = walk[-1] if walk else None
        endings = foresee(world, choice.who, foe.entity, aim_of(option), inches, stands)
        out = max(inches + _BEYOND_THE_SLIDE, _ring_radius(foe, heading) + _BEYOND_THE_RING)
        look = Look("shove", telling=is_harm(world, endings[0]))
        found.append(Knob(option, look, around(foe.at, out, heading), endings[0].at))
    return found


def _ring_radius(foe: Figure, heading: float) -> float:
    return foe.radius + _OUT + _OVER_THE_HEAD * min(0.0, sin(radians(heading))) ** 2


def _openings(
    world: AnyWorld, me: Entity, foe: Entity, spots: Iterable[Point], inches: float
) -> list[Point]:
    """For each hazard or mark, the one place with the shortest and straightest shove into it."""
    by_harm = defaultdict[Entity | None, list[tuple[bool, float, int, Point]]](list)
    for spot in (spot for spot in spots if not danger(world, spot)):
        aim, ending = best_aim(world, me, foe, inches, spot)
        if is_harm(world, ending):
            slide = round(place(world, foe).distance(ending.at), 1)
            has_room = not is_cornered(world, me, foe, {me: spot})
            by_harm[ending.what].append((has_room, slide, abs(aim), spot))
    return [min(ranked)[-1] for ranked in by_harm.values()]


def _look_of(world: AnyWorld, me: Entity, foe: Figure, spot: Point) -> Look:
    if danger(world, spot):
        return Look("step", in_danger=True)
    return Look("corners" if is_cornered(world, me, foe.entity, {me: spot}) else "step")
