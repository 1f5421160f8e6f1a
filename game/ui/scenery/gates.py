"""Gatehouses, and the portcullises that slide in their arches."""

from itertools import pairwise
from math import cos, pi, sin

import pygame

from game.ui.camera import Camera
from game.ui.colours import mix
from game.ui.scenery.bowl import Bowl, divide
from game.ui.scenery.canvas import IRON, MARBLE, RED, Canvas, lit
from game.ui.sprite import Spot
from game.ui.theme import GOLD, INK

GATE_HEIGHT = 2.65
PIER = 0.42  # the width of the stonework on either side of the opening
_SPRING, _CROWN = 1.25, 1.98  # where the arch starts and ends
_LINTEL = 2.34
_ROOF = 0.5
_TRAVEL = 1.62  # an open portcullis still shows its teeth
_TUNNEL, _TUNNEL_FLOOR = (18, 11, 10), (150, 114, 74)


def _arch(bowl: Bowl, gate: float, turn: float, grown: float = 0.0) -> Spot:
    """A spot on the arch; `turn` runs from 0 to 1 over it."""
    half, rise = bowl.ground.gate_width / 2 + grown, _CROWN - _SPRING + grown
    return bowl.spot(gate - half * cos(pi * turn), _SPRING + rise * sin(pi * turn))


def _opening(bowl: Bowl, gate: float) -> list[Spot]:
    half = bowl.ground.gate_width / 2
    sill = bowl.curve(gate - half, gate + half, (0, 0))
    return [_arch(bowl, gate, step / 24) for step in range(25)] + sill[::-1]


def gatehouse_outline(bowl: Bowl, gate: float) -> list[Spot]:
    half = bowl.ground.gate_width / 2 + PIER + 0.1
    return bowl.strip(gate - half, gate + half, (0, 0), (_ROOF, GATE_HEIGHT))


def paint_gatehouse(canvas: Canvas, bowl: Bowl, gate: float) -> None:
    half = bowl.ground.gate_width / 2
    wide = half + PIER
    stone = lit(MARBLE, bowl.sunlight(gate))
    for index, (start, end) in enumerate(divide(gate - wide, gate + wide, 0.7)):
        slab = bowl.strip(start, end, (-0.24, 0), (0, 0))
        canvas.polygon(lit(stone, 0.74 + 0.05 * (index % 2)), slab)
        canvas.border(lit(stone, 0.5), slab, 0.02)
    for side in (-1, 1):
        edge = gate + side * wide
        flank = [(0, 1.7), (0, GATE_HEIGHT), (_ROOF, GATE_HEIGHT), (_ROOF, 1.7)]
        canvas.polygon(lit(stone, 0.62), [bowl.spot(edge, up, out) for out, up in flank], 0.03)
    canvas.polygon(lit(stone, 0.86), bowl.face(gate, wide, 0, _LINTEL), 0.035)
    for side in (-1, 1):
        middle = gate + side * (half + PIER / 2)
        for course, (low, high) in enumerate(divide(0, _SPRING, 0.32)):
            block = bowl.face(middle, PIER / 2, low, high)
            canvas.polygon(lit(stone, 0.9 + 0.08 * (course % 2)), block)
            canvas.border(lit(stone, 0.5), block, 0.02)
        canvas.disc(GOLD, bowl.spot(middle + side * 0.02, 2.08), 0.085, ink=0.02)
    _paint_archway(canvas, bowl, gate)
    for side in (-1, 1):
        middle = gate + side * (half + PIER / 2)
        impost = bowl.face(middle, PIER / 2 + 0.05, _SPRING - 0.08, _SPRING + 0.06)
        canvas.polygon(lit(stone, 1.25), impost, 0.02)
    canvas.polygon(lit(RED, bowl.sunlight(gate)), bowl.face(gate, wide, _LINTEL, 2.54), 0.025)
    for start, end in divide(gate - wide, gate + wide, 0.24):
        canvas.polygon(GOLD, bowl.face((start + end) / 2, 0.045, _LINTEL + 0.06, 2.49))
    wide += 0.1
    canvas.polygon(lit(stone, 0.88), bowl.face(gate, wide, 2.54, GATE_HEIGHT), 0.03)
    roof = bowl.strip(gate - wide, gate + wide, (0, GATE_HEIGHT), (_ROOF, GATE_HEIGHT))
    canvas.polygon(lit(MARBLE, 1.2), roof, 0.03)
    for start, end in divide(gate - wide + 0.1, gate + wide - 0.1, 0.2):
        tile = bowl.strip(start, end, (0.1, GATE_HEIGHT), (_ROOF - 0.09, GATE_HEIGHT))
        canvas.polygon((196, 104, 62), tile)
        canvas.border((122, 56, 36), tile, 0.025)


def _paint_archway(canvas: Canvas, bowl: Bowl, gate: float) -> None:
    half = bowl.ground.gate_width / 2
    stone = lit(MARBLE, bowl.sunlight(gate))
    opening = _opening(bowl, gate)
    canvas.polygon(_TUNNEL, opening)
    for near, far in divide(0, 1, 0.07):
        reach = half * (1 - 0.3 * near)
        floor = bowl.face(gate, reach, near * 0.95, far * 0.95)
        canvas.polygon(mix(_TUNNEL, _TUNNEL_FLOOR, (1 - near) ** 2), floor)
    count = 2 * round(half * 2 + 2) + 1
    for index, (start, end) in enumerate(pairwise(n / count for n in range(count + 1))):
        key = index == count // 2
        grown = 0.36 if key else 0.26
        inner = [_arch(bowl, gate, turn) for turn in (start, (start + end) / 2, end)]
        block = [*inner, _arch(bowl, gate, end, grown), _arch(bowl, gate, start, grown)]
        canvas.polygon(GOLD if key else lit(stone, 1.0 + 0.25 * (index % 2)), block)
        canvas.border(lit(stone, 0.45), block, 0.02)
    canvas.line(INK, [opening[-1], *opening[:26]], 0.035)


class Portcullis:
    """Drawn once; to raise it, it is slid up the wall and trimmed to the arch."""

    def __init__(self, bowl: Bowl, camera: Camera, gate: float) -> None:
        opening = _opening(bowl, gate)
        stencil = Canvas.around(opening, 0.3, camera.inch, fringe=(255, 255, 255))
        stencil.polygon((255, 255, 255), opening)
        self._stencil = stencil.sprite().image
        grille = Canvas.around(opening, 0.3, camera.inch)
        _paint_grille(grille, bowl, gate)
        sprite = grille.sprite()
        self._grille, self.area = sprite.image, sprite.rect(camera.origin)
        foot, top = bowl.spot(gate), bowl.spot(gate, _TRAVEL)
        self._travel = (pygame.Vector2(top) - foot) * camera.inch
        self._lift: tuple[int, int] | None = None
        self._image = pygame.Surface(self.area.size, pygame.SRCALPHA)

    def draw(self, target: pygame.Surface, raised: float, corner: tuple[int, int]) -> None:
        place = self.area.move(-corner[0], -corner[1])
        if not place.colliderect(target.get_clip()):
            return
        x, y = self._travel * min(max(raised, 0), 1)
        if (lift := (round(x), round(y))) != self._lift:
            self._lift = lift
            self._image.fill((0, 0, 0, 0))
            self._image.blit(self._grille, lift, special_flags=pygame.BLEND_RGBA_MAX)
            self._image.blit(self._stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        target.blit(self._image, place)


def _paint_grille(canvas: Canvas, bowl: Bowl, gate: float) -> None:
    half = bowl.ground.gate_width / 2
    bars = [(start + end) / 2 for start, end in divide(gate - half, gate + half, 0.3)]
    rails = (0.48, 0.98, 1.48)
    for up in rails:
        rail = bowl.face(gate, half + 0.15, up - 0.055, up + 0.055)
        canvas.polygon(lit(IRON, 0.75), rail, 0.02)
    for bar in bars:
        canvas.polygon(IRON, bowl.face(bar, 0.045, 0.24, _CROWN + 0.1), 0.02)
        canvas.line(lit(IRON, 1.4), [bowl.spot(bar - 0.012, up) for up in (0.24, _CROWN)], 0.02)
        tooth = [bowl.spot(bar - 0.085, 0.28), bowl.spot(bar + 0.085, 0.28), bowl.spot(bar, 0)]
        canvas.polygon(lit(IRON, 1.55), tooth, 0.018)
        for up in rails:
            canvas.disc(lit(GOLD, 0.9), bowl.spot(bar, up), 0.028)
