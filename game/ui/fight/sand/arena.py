"""Draws a stage: the amphitheatre, and everything on the sand from far to near."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from math import ceil, cos, sin
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

import pygame
from pygame import FRect

from game.board.geometry import cut, length, middle, nearest_on
from game.engine.appearance import Footprint
from game.engine.point import Path, Point
from game.engine.scene import Figure, Litter, Remains, Scene
from game.engine.world import FIGHT, Entity
from game.ui import theme
from game.ui.art import figures
from game.ui.art.perils import peril
from game.ui.camera import TILT, Camera
from game.ui.fight.figures.miniatures import miniature, pose_of, rimmed, severed
from game.ui.fight.playing.machines import FLAT
from game.ui.fight.playing.movements import resting_angle
from game.ui.fight.playing.perils import hole_under
from game.ui.fight.playing.stage import Actor, Stage
from game.ui.fight.sand import close_up, marks
from game.ui.fight.sand.amphitheatres import amphitheatre_for
from game.ui.scenery.amphitheatre import Amphitheatre
from game.ui.scenery.terrain import Prop, paint_ahead, terrain_sprite
from game.ui.sprite import Sprite
from game.ui.widgets import shapes
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred
from game.ui.widgets.painter import Painter
from game.ui.widgets.placing import clear_of

ItemArt = Callable[[Scene, Litter, float, int], Sprite]  # with pixels to an inch, and an angle

UNDER_THE_DICE, OVER_THE_BAR = 165, 130  # design units
_AT_REST = Actor()
_SEE_THROUGH, _FIGHTER_SEEN_THROUGH = 105, 175
_RIM, _BOLD_RIM = 0.04, 0.055  # inches
_WHITE = 255, 255, 255
_SPIN_STEP = 20  # degrees; every angle drawn is a picture to make
_MARKS_A_FRAME = 3
_MACHINE_HEIGHT = 4.5  # inches
_TALL = 2.0  # inches; taller terrain is drawn as small as the figures are
_LEGS = 1.4  # inches of a figure that stick out of a trapdoor
_FAR = 1000  # inches; what lies flat is sorted as if it were this much further off


class Piece(NamedTuple):
    depth: float
    entity: Entity
    sprite: Sprite
    pixel: tuple[float, float]
    alpha: int = 255
    fighter: bool = False
    terrain: bool = False


# Whose marks are on each one's sand, since a replay and a fight taken over from it share one.
_painters: WeakKeyDictionary[Amphitheatre, Stage] = WeakKeyDictionary()


@lru_cache(maxsize=8)
def _flashed(image: pygame.Surface) -> pygame.Surface:
    bright = image.copy()
    bright.fill((120, 100, 80), special_flags=pygame.BLEND_RGB_ADD)
    return bright


class ArenaView:
    def __init__(self, stage: Stage, item_art: ItemArt) -> None:
        self.stage, self.item_art = stage, item_art
        self.camera = Camera.framing(stage.scene.ground, (1, 1))
        self.outlines: dict[Entity, pygame.Rect] = {}  # of everything drawn, from far to near
        self.seen_through: set[Entity] = set()
        self.figure_size = 1.0
        self._painted_on = WeakSet[Amphitheatre]()  # the last frame's, if it is still kept
        self._props: list[Prop] = []  # the last frame's terrain
        self._marks, self._marks_painted = stage.marks, 0

    @property
    def is_drawn(self) -> bool:
        """Until it is, its camera has no size."""
        return bool(self._painted_on)

    @property
    def figure_inch(self) -> float:
        """The pixels to an inch at which miniatures are drawn."""
        return self.camera.inch * self.figure_size

    def draw_ground(
        self, painter: Painter, camera: Camera, now: float, whole: Camera | None = None
    ) -> None:
        """When zoomed in, `camera` shows a part of the `whole` picture."""
        stage, scene = self.stage, self.stage.scene
        self.camera, whole = camera, whole or camera
        props = [Prop.of(fixture) for fixture in scene.fixtures]
        amphitheatre = amphitheatre_for(scene.ground, whole)
        if _painters.get(amphitheatre) is not stage or amphitheatre not in self._painted_on:
            self._painted_on = WeakSet([amphitheatre])
            painter.painting_time.forget()
            self._props = props
            for prop in props if now else ():  # a still picture needs only one frame
                paint_ahead(prop, self._inch_of(prop))
            amphitheatre.rake()
            _painters[amphitheatre] = stage
            self._marks_painted = 0
        if self._marks is not stage.marks:
            amphitheatre.rake()
            self._marks, self._marks_painted = stage.marks, 0
        # A new piece's shadow comes a frame after its picture, as each takes a while to paint.
        amphitheatre.shade(self._props)
        self._props = props
        # After a jump there may be hundreds, and the sand should not take seconds to catch up.
        self.paint_marks(_MARKS_A_FRAME + (len(stage.marks) - self._marks_painted) // 10)
        excitement = 0 if stage.settings.reduced_motion else stage.excitement
        corner = [round(a - b) for a, b in zip(whole.origin, camera.origin, strict=True)]
        seen = pygame.Rect(corner, camera.size)
        painter.surface.blit(amphitheatre.picture(now, excitement, stage.gates, seen))
        if stage.settings.reduced_motion:
            stage.spacing.jump()
        stage.spacing.plan(stage.after)
        self.outlines = {}
        for piece in (*self._machines(flat=True), *self._terrain(now, flat=True)):
            self._draw(painter, piece)
        marks.draw_patches(painter, camera, stage, now)

    def paint_marks(self, most: int) -> None:
        for mark in self.stage.marks[self._marks_painted : self._marks_painted + most]:
            for amphitheatre in self._painted_on:
                amphitheatre.mark(*mark)
                self._marks_painted += 1

    def draw_pieces(self, painter: Painter, now: float) -> None:
        stage, camera = self.stage, self.camera
        pieces = [*self._figures(painter), *self._loose(), *self._terrain(now, flat=False)]
        pieces += self._machines(flat=False)
        pieces.sort(key=lambda piece: piece.depth)
        lying = [piece for piece in pieces if piece.depth < -_FAR]
        for piece in lying:
            self._draw(painter, piece)
        for figure in stage.scene.figures:
            actor = stage.actors.get(figure.entity, _AT_REST)
            if figure.posture != "dead" and not (actor.sunk or hole_under(stage, figure)):
                base = figures.base(theme.seat_colour(figure.seat), self.figure_inch, figure.radius)
                base.draw(painter.surface, camera.pixel(stage.drawn_at(figure)), actor.alpha)
        # Pixels that must stay in sight, of what has been drawn so far.
        loot = {litter.entity for litter in stage.scene.litter}
        boxes = [self.outlines[piece.entity] for piece in lying if piece.entity in loot]
        vital = [pixel for box in boxes for pixel in _across(box.scale_by(0.5))]
        for x, y in (camera.pixel(middle(mark.footprint)) for mark in stage.scene.marks):
            vital += _across(pygame.Rect(0, 0, camera.inch, 0).move_to(center=(x, y)))
        hearts: list[pygame.Rect] = []
        self.seen_through = set()
        for piece in pieces[len(lying) :]:
            behind = piece.sprite.rect(piece.pixel).collidelistall(hearts)
            hides = any(_covered(piece, _down(hearts[index])) >= 2 for index in behind)
            hides &= not self._stands_out(piece.entity)
            if piece.entity != FIGHT and (hides or (piece.terrain and _covered(piece, vital))):
                self.seen_through.add(piece.entity)
            self._draw(painter, piece, piece.entity in self.seen_through)
            if piece.fighter:
                hearts.append(self.outlines[piece.entity].scale_by(0.3, 0.5))
                feet = pygame.Rect(0, 0, camera.inch * 0.6, 0).move_to(center=piece.pixel)
                vital += [*_across(feet), *_down(hearts[-1]), *_across(hearts[-1].scale_by(2))]
        striking = [machine.footprint for machine in stage.machines if machine.held]
        for mark in stage.scene.marks:
            if mark.footprint not in striking:
                self.outlines[mark.entity] = marks.draw_sign(painter, camera, stage, mark, now)

    def draw_flourishes(self, painter: Painter, now: float) -> None:
        for flourish in self.stage.flourishes:
            flourish.draw(painter, self.camera, flourish.age / flourish.seconds)
        view = painter.surface.subsurface((0, 0), self.camera.size)
        if self.stage.close_up:
            close_up.draw(view, self.camera, self.stage.close_up)
        if (jolt := self.stage.shake * self.camera.inch) and not self.stage.settings.reduced_motion:
            view.scroll(round(jolt * sin(now * 71)), round(jolt * cos(now * 53)))

    def ring(
        self,
        painter: Painter,
        at: Point,
        radius: float,
        colour: tuple[int, int, int],
        fill: float = 0.0,
        alpha: int = 255,
    ) -> None:
        """A circle on the sand."""
        across = 2 * radius * self.camera.inch
        image = shapes.ring((round(across), round(across * TILT)), colour, 3 * painter.unit, fill)
        painter.picture(image, self.spot(painter, at), alpha)

    def spot(self, painter: Painter, at: Point, height: float = 0.0) -> tuple[float, float]:
        """Where a point is on the screen, in design units."""
        x, y = self.camera.pixel(at, height)
        return x / painter.unit, y / painter.unit

    def handle(self, painter: Painter, entity: Entity) -> FRect:
        """Where a thing can be pointed at. For a figure, that is its body and base."""
        figure = self.stage.scene.figure(entity)
        outline = painter.units(self.outlines[entity])
        if figure is None or figure.posture == "dead":
            return outline.inflate(max(0, 44 - outline.width), max(0, 44 - outline.height))
        x, y = self.spot(painter, self.stage.drawn_at(figure))
        half = max(0.55, figure.radius) * self.figure_inch / painter.unit
        top = min(y - half, max(outline.top, y - 5 * half))
        return FRect(x - half, top, 2 * half, y + half * TILT - top)

    def in_play(self, gui: Gui) -> list[FRect]:
        """What nothing should cover: the living, the loot, plates, the dice and the buttons."""
        scene, whole = self.stage.scene, gui.units(pygame.Rect((0, 0), self.camera.size))
        things = [figure.entity for figure in scene.figures if figure.posture != "dead"]
        things += [litter.entity for litter in scene.litter]
        things += [mark.entity for mark in scene.marks]
        return [
            *(gui.units(self.outlines[thing]) for thing in things if thing in self.outlines),
            *self.stage.plates.values(),
            FRect(0, 0, whole.width, UNDER_THE_DICE),
            FRect(0, whole.bottom - OVER_THE_BAR, whole.width, OVER_THE_BAR),
            *floating_plates(gui),
        ]

    def place(self, gui: Gui, area: FRect, room: FRect, way: Path = ()) -> FRect:
        """For a plate that floats over the arena. Unlike a card, it ignores the pointer."""
        kept = [*self.in_play(gui), *self.along(gui, way)]
        return clear_of(kept, area, room.inflate(-32, -32))

    def along(self, painter: Painter, way: Path) -> list[FRect]:
        """Areas that together cover a path and its label."""
        steps = range(2 * round(length(way)) + 2 if len(way) > 1 else 0)
        return [centred((70, 90), self.spot(painter, cut(way, step / 2)[-1])) for step in steps]

    def _draw(self, painter: Painter, piece: Piece, see_through: bool = False) -> None:
        faint = _FIGHTER_SEEN_THROUGH if piece.fighter else _SEE_THROUGH
        alpha = min(piece.alpha, faint if see_through else 255)
        piece.sprite.draw(painter.surface, piece.pixel, alpha)
        if piece.entity != FIGHT:
            self.outlines[piece.entity] = piece.sprite.rect(piece.pixel)

    def _figures(self, painter: Painter) -> Iterator[Piece]:
        stage, gore = self.stage, self.stage.settings.gore
        for figure in stage.scene.figures:
            actor = stage.actors.get(figure.entity, _AT_REST)
            at, pose = stage.drawn_at(figure), pose_of(figure, actor.pose)
            left = self._faces_left(figure, at, acting=actor.pose is not None)
            if hole := hole_under(stage, figure):
                upright = miniature(figure, self.camera.inch, "step_left", gore)
                legs = _head_first(upright, self.camera.inch)
                yield Piece(hole.y, figure.entity, legs, self.camera.pixel(hole))
                continue
            paint = partial(miniature, figure, self.figure_inch, pose, gore, left, actor.off_hand)
            sprite = painter.painting_time.latest(("figure", figure.entity), paint)
            if actor.flash and not stage.settings.reduced_motion:
                sprite = sprite._replace(image=_flashed(sprite.image))
            alive = figure.posture != "dead"
            crowded = figure.entity in stage.spacing.crowded
            if self._stands_out(figure.entity):
                size = stage.spacing.size if crowded else 1
                sprite = rimmed(sprite, _WHITE, ceil(self.camera.inch * _BOLD_RIM), size)
            elif crowded:
                seated = figure.seat is not None
                rim = theme.seat_colour(figure.seat) if seated else theme.PARCHMENT
                sprite = rimmed(sprite, rim, ceil(self.camera.inch * _RIM), stage.spacing.size)
            pixel = self.camera.pixel(at, actor.height)
            sprite = _sunk(sprite, round(actor.sunk * self.camera.inch), self.camera.inch)
            yield Piece(
                at.y if alive else at.y - 4 * _FAR, figure.entity, sprite, pixel, actor.alpha, alive
            )

    def _stands_out(self, entity: Entity) -> bool:
        """Among small figures and bold marks, whoever is to act must be found at once."""
        return self.figure_size < 1 and entity == self.stage.scene.active

    def _faces_left(self, figure: Figure, at: Point, acting: bool) -> bool:
        """One who is locked in combat never rests with their back to every foe."""
        facing = self.stage.facing_left
        left = facing.setdefault(figure.entity, at.x > 0)
        foes = [] if acting else list(filter(None, map(self.stage.seen, figure.locked_with)))
        if foes and all((foe.x < at.x) != left for foe in foes):
            facing[figure.entity] = not left
        return facing[figure.entity]

    def _loose(self) -> Iterator[Piece]:
        stage, inch = self.stage, self.camera.inch
        things: list[Remains | Litter] = [*stage.scene.remains, *stage.scene.litter]
        for thing in things:
            actor = stage.actors.get(thing.entity, _AT_REST)
            at = actor.at or thing.at
            turn = resting_angle(thing.entity) if actor.angle is None else actor.angle
            angle = round(turn / _SPIN_STEP) * _SPIN_STEP % 360
            if isinstance(thing, Litter):
                sprite = self.item_art(stage.scene, thing, inch, angle)
            elif owner := stage.scene.figure(thing.owner):
                sprite = severed(owner, thing.part, self.figure_inch, angle, stage.settings.gore)
            else:
                continue
            depth = (
                at.y + 0.5
                if actor.height
                else at.y - (2 if isinstance(thing, Litter) else 3) * _FAR
            )
            yield Piece(
                depth, thing.entity, sprite, self.camera.pixel(at, actor.height), actor.alpha
            )

    def _terrain(self, now: float, flat: bool) -> Iterator[Piece]:
        for fixture in self.stage.scene.fixtures:
            if ((prop := Prop.of(fixture)).lie == "flat") == flat:
                raised = self.stage.raised.get(fixture.entity, float(fixture.raised))
                sprite = terrain_sprite(prop, self._inch_of(prop), now, raised)
                at = middle(fixture.footprint)
                actor = _AT_REST if flat else self.stage.actors.get(fixture.entity, _AT_REST)
                sprite = _sunk(sprite, round(actor.sunk * self.camera.inch), self.camera.inch)
                depth, pixel = self._depth(fixture.footprint), self.camera.pixel(at, actor.height)
                alpha = round(255 * self.stage.appearing.get(fixture.entity, 1.0))
                yield Piece(depth, fixture.entity, sprite, pixel, alpha, terrain=True)

    def _inch_of(self, prop: Prop) -> float:
        return self.figure_inch if prop.height > _TALL else self.camera.inch

    def _machines(self, flat: bool) -> Iterator[Piece]:
        """Perils at work belong to no entity, so they cannot be pointed at."""
        for machine in self.stage.machines:
            for shown in machine.shown():
                if (shown.depth == FLAT) == flat:
                    inch, left = self.camera.inch * shown.size, machine.leftward
                    sprite = peril(machine.art, inch, shown.step, shown.frame, left, shown.parts)
                    pixel, alpha = self.camera.pixel(shown.at, shown.height), 255 * shown.opacity
                    sunk = round((1 - shown.risen) * _MACHINE_HEIGHT * inch)
                    yield Piece(shown.depth, FIGHT, _sunk(sprite, sunk, inch), pixel, round(alpha))

    def _depth(self, footprint: Footprint) -> float:
        """A slanting wall is as deep as the part of it beside the nearest fighter."""
        centre = middle(footprint)
        if footprint.start == footprint.end:
            return centre.y
        places = [
            self.stage.where(figure.entity) or figure.at for figure in self.stage.scene.figures
        ]
        return nearest_on(footprint.start, footprint.end, min(places, key=centre.distance)).y


@lru_cache(maxsize=8)
def _head_first(sprite: Sprite, inch: float) -> Sprite:
    """Upside down in a hole, whose darkness hides all but the legs."""
    image, (x, y) = sprite
    waist = max(0, round(y - _LEGS * inch))
    legs = image.subsurface(0, waist, image.width, image.height - waist)
    legs = pygame.transform.flip(legs, False, True)
    dark = round(_LEGS * inch / 2)
    for row in range(dark):
        light = 255 * row // dark
        line = 0, legs.height - 1 - row, legs.width, 1
        legs.fill((light, light, light, min(255, 3 * light)), line, pygame.BLEND_RGBA_MULT)
    return Sprite(legs, (x, legs.height - 0.3 * inch))


def _sunk(sprite: Sprite, pixels: int, inch: float) -> Sprite:
    """Lowered into the sand, which hides what is below its foot."""
    if not pixels:
        return sprite
    image, (x, y) = sprite
    seen = min(max(round(y + 0.4 * inch) - pixels, 0), image.height)
    return Sprite(image.subsurface((0, 0, image.width, seen)), (x, y - pixels))


def floating_plates(gui: Gui) -> list[FRect]:
    """Those of the last frame that lie over the arena."""
    return [
        spot.area
        for spot in gui.focus.hotspots
        if isinstance(spot.key, tuple) and spot.key[0] == "plate"
    ]


def _across(box: pygame.Rect) -> list[tuple[int, int]]:
    return [box.midleft, box.center, box.midright]


def _down(box: pygame.Rect) -> list[tuple[int, int]]:
    return [box.midtop, box.center, box.midbottom]


def _covered(piece: Piece, pixels: list[tuple[int, int]]) -> int:
    """How many of them the piece's paint covers."""
    box = piece.sprite.rect(piece.pixel)
    return sum(
        piece.sprite.image.get_at((x - box.x, y - box.y)).a > 128
        for x, y in pixels
        if box.collidepoint(x, y)
    )
