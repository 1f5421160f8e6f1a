"""The arena as it will look in a fight, with the editor's marks on it."""

from collections.abc import Sequence
from typing import Literal

import pygame
from pygame import FRect, Vector2

from game.board.geometry import clearance, middle
from game.engine.appearance import Outfit
from game.engine.point import Point
from game.modes.common.arenas import MOST_GATES
from game.modes.starting import CAST
from game.ui import theme
from game.ui.art import figures
from game.ui.camera import Camera
from game.ui.colours import Colour
from game.ui.scenery.amphitheatre import Amphitheatre
from game.ui.scenery.solids import outline
from game.ui.scenery.terrain import Prop, terrain_sprite
from game.ui.sprite import Spot, Sprite
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred
from game.ui.workshop.arena.draft import ArenaDraft, Thing, thing_of

Handle = Literal["at", "to", "radius"]

_REBUILD_AFTER = 0.4  # seconds; building the stands is too slow to do at each click of an arrow
_NEAR_ENOUGH = 0.15  # inches outside a footprint that still pick it
_FAULT_WIDTH = 340


def start_sprites(seat: int, inch: float) -> list[Sprite]:
    colour, outfit = theme.seat_colour(seat), Outfit(CAST[seat][1], right_hand="sword")
    return [figures.base(colour, inch), figures.miniature(outfit, colour, inch)]


class EditorView:
    CLEAR = 0.25  # inches from a piece's rim to the handle that resizes it

    def __init__(self, draft: ArenaDraft) -> None:
        self.draft = draft
        self._ground = self._wanted = draft.arena.ground(MOST_GATES)
        self._wanted_since = 0.0
        self.camera = Camera.framing(self._ground, (1, 1))
        self._amphitheatre: Amphitheatre | None = None
        self._drawn: list[tuple[Thing, Sprite, Spot]] = []  # from far to near

    def spot(self, gui: Gui, at: Point) -> Spot:
        x, y = self.camera.pixel(at)
        return x / gui.unit, y / gui.unit

    def point(self, gui: Gui, spot: Vector2) -> Point:
        return self.camera.point((spot.x * gui.unit, spot.y * gui.unit))

    def thing_at(self, gui: Gui, spot: Vector2) -> Thing | None:
        """The nearest whose picture is there, or else the smallest whose footprint is."""
        things, (x, y) = self.draft.things(), spot * gui.unit
        for thing, sprite, pixel in reversed(self._drawn):
            box = sprite.rect(pixel)
            inside = box.collidepoint(int(x), int(y)) and thing in things
            if inside and sprite.image.get_at((int(x) - box.x, int(y) - box.y)).a > 128:
                return thing
        at, shape = self.point(gui, spot), self.draft.footprint
        under = [thing for thing in things if clearance(shape(thing), at) < _NEAR_ENOUGH]
        return min(under, key=lambda thing: shape(thing).radius, default=None)

    def handles(self, thing: Thing | None) -> dict[Handle, Point]:
        if not isinstance(thing, str):
            return {}
        footprint = self.draft.footprint(thing)
        start, end, reach = footprint.start, footprint.end, footprint.radius + self.CLEAR
        if start == end:
            return {"radius": start.shifted(reach, 0)}
        centre = middle(footprint)
        aside = centre.shifted(start.y - end.y, end.x - start.x)
        beside = centre.toward(aside, reach if aside.y >= centre.y else -reach)
        return {"at": start, "to": end, "radius": beside}

    def draw(self, gui: Gui, area: FRect, chosen: Thing | None, hovered: Thing | None) -> None:
        draft, amphitheatre = self.draft, self._built_for(gui, area)
        props = {thing: self._prop(thing) for thing in draft.arena.terrain}
        amphitheatre.shade(list(props.values()))
        gui.surface.blit(amphitheatre.picture(gui.sway, 0, {}))
        gui.surface.set_clip(gui.pixels(area))
        if self._wanted != self._ground:
            self._trace(gui, [*map(self.camera.pixel, draft.arena.wall.outline)], theme.GOLD)
        flat = [thing for thing, prop in props.items() if prop.lie == "flat"]
        upright = [thing for thing in draft.things() if thing not in flat]
        self._drawn = []
        for piece_id in sorted(flat, key=lambda thing: -draft.footprint(thing).radius):
            self._draw_thing(gui, piece_id)
        self._draw_links(gui, chosen)
        faulty = {thing_of(fault): fault.message for fault in reversed(draft.faults)}
        marks = {hovered: theme.PARCHMENT, chosen: theme.GOLD} | dict.fromkeys(faulty, theme.BAD)
        for marked, colour in marks.items():
            if marked is not None and marked in draft.things():
                self._ring(gui, marked, colour)
        for thing in sorted(upright, key=lambda thing: middle(draft.footprint(thing)).y):
            self._draw_thing(gui, thing)
        for at in self.handles(chosen).values():
            knob = centred((18, 18), self.spot(gui, at))
            gui.plate(knob, theme.PARCHMENT, theme.INK, radius=9, edge_width=2.5)
        # One at a time, or they would cover each other.
        told = next(
            (key for key in (hovered, chosen, *faulty) if key is not None and key in faulty), None
        )
        if told is not None:
            self._draw_fault(gui, area, told, faulty[told])
        gui.surface.set_clip(None)

    def _built_for(self, gui: Gui, area: FRect) -> Amphitheatre:
        if (ground := self.draft.arena.ground(MOST_GATES)) != self._wanted:
            self._wanted, self._wanted_since = ground, gui.now
        size = gui.pixels(area).size
        due = ground != self._ground and gui.now > self._wanted_since + _REBUILD_AFTER
        if self._amphitheatre is None or size != self.camera.size or due:
            self._ground, self.camera = ground, Camera.framing(ground, size)
            self._amphitheatre = Amphitheatre(ground, self.camera)
        return self._amphitheatre

    def _prop(self, piece_id: str) -> Prop:
        kind = self.draft.kind(piece_id)
        return Prop(kind.picture, self.draft.footprint(piece_id), kind.lies_flat)

    def _draw_thing(self, gui: Gui, thing: Thing) -> None:
        at, inch, alpha = middle(self.draft.footprint(thing)), self.camera.inch, 255
        if isinstance(thing, int):
            sprites = start_sprites(thing, inch)
        else:
            piece = self.draft.arena.terrain[thing]
            sprites = [terrain_sprite(self._prop(thing), inch, gui.sway, piece.raised)]
            alpha = 150 if piece.only_with else 255
        for sprite in sprites:
            sprite.draw(gui.surface, self.camera.pixel(at), alpha)
            self._drawn.append((thing, sprite, self.camera.pixel(at)))
        if isinstance(thing, int):
            label = centred((60, 24), self.spot(gui, at.shifted(0, 0.9)))
            gui.text(str(thing + 1), label, theme.STRONG, "centre", outline=2)

    def _draw_links(self, gui: Gui, chosen: Thing | None) -> None:
        terrain = self.draft.arena.terrain
        for lever, piece in terrain.items():
            for gate in filter(terrain.__contains__, piece.works):
                start, end = piece.footprint.start, middle(terrain[gate].footprint)
                lit, dots = chosen in (lever, gate), round(start.distance(end) / 0.3)
                for dot in range(1, dots):
                    pixel = self.camera.pixel(start.blend(end, dot / dots))
                    colour = theme.WALL if lit else theme.EDGE
                    pygame.draw.aacircle(gui.surface, colour, pixel, gui.px(4 if lit else 2))

    def _ring(self, gui: Gui, thing: Thing, colour: Colour) -> None:
        footprint, inch = self.draft.footprint(thing), self.camera.inch
        x, y = self.camera.pixel(middle(footprint))
        rim = outline(footprint, footprint.radius + 0.12)
        self._trace(gui, [(x + across * inch, y + down * inch) for across, down in rim], colour)

    def _trace(self, gui: Gui, pixels: Sequence[Spot], colour: Colour) -> None:
        for paint, width in ((theme.INK, 6), (colour, 3)):
            for start, end in zip(pixels, (*pixels[1:], pixels[0]), strict=True):
                pygame.draw.aaline(gui.surface, paint, start, end, gui.px(width))

    def _draw_fault(self, gui: Gui, area: FRect, thing: Thing, message: str) -> None:
        footprint, style = self.draft.footprint(thing), theme.NOTE.tinted(theme.PARCHMENT)
        words = as_sentence(message)
        lowest = max(footprint.start.y, footprint.end.y) + footprint.radius + 1.1
        box = FRect(0, 0, _FAULT_WIDTH, gui.height_of(words, _FAULT_WIDTH, style))
        box.midtop = self.spot(gui, Point(middle(footprint).x, lowest))
        box.clamp_ip(area.inflate(-40, -28))
        gui.plate(box.inflate(24, 14), theme.PANEL, theme.BAD, radius=8)
        gui.paragraph(words, box, style, "centre")


def as_sentence(message: str) -> str:
    return f"{message[0].upper()}{message[1:].removesuffix('.')}{'' if message[-1] == '?' else '.'}"
