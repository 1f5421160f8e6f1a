"""Everything behind the fighters: the sand and its marks, the wall, the gates and the crowd."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import ceil
from random import Random

import numpy as np
import pygame

from game.board.geometry import middle
from game.engine.appearance import Ground
from game.engine.point import Point
from game.ui.camera import Camera
from game.ui.scenery.bowl import WALL_HEIGHT, Bowl
from game.ui.scenery.canvas import Canvas
from game.ui.scenery.crowd import Crowd
from game.ui.scenery.editors_box import EditorsBox
from game.ui.scenery.fire import FRAMES, frame_at, torch
from game.ui.scenery.gates import Portcullis, gatehouse_outline, paint_gatehouse
from game.ui.scenery.light import SKIES, grid, paint_light
from game.ui.scenery.marks import MarkKind, glow_sprite, mark_sprite, shadow_sprite
from game.ui.scenery.sand import noise, paint_sand, sand_area
from game.ui.scenery.stands import Seat, Stands
from game.ui.scenery.terrain import Prop
from game.ui.scenery.wall import COPING, paint_wall, torch_places
from game.ui.sprite import Spot, Sprite

_LONGEST_GAP = 0.1  # seconds between frames; after more, the whole picture is drawn again
_PIXELS_AT_ONCE = 1920 * 1080  # of the building, each of which takes 20 bytes to paint
_TILE = 64  # pixels
_FIRES, _FIRE_REACH = ("brazier", "burning_sand"), 3.2
_FIRE_ON_SAND, _FIRELIGHT = (255, 176, 76, 96), (255, 240, 204, 255)


class Amphitheatre:
    def __init__(self, ground: Ground, camera: Camera) -> None:
        self._camera = camera
        self._bowl = bowl = Bowl(ground)
        self._sky = sky = SKIES[ground.light]
        stands, box = Stands(bowl, camera), EditorsBox(bowl)
        self._ground = self._paint_ground(stands, box)
        self._unmarked: dict[tuple[int, int], pygame.Surface] = {}  # tiles that marks have covered
        self._portcullises = [Portcullis(bowl, camera, gate) for gate in bowl.gates]
        self._crowd = Crowd(bowl, camera, self._free_seats(stands, box), stands.scale)
        left, right = box.stretch
        places = [*torch_places(bowl), (left + right) / 2] if sky.torches else []
        torches = [
            bowl.spot(along, WALL_HEIGHT, COPING / 2)
            for along in places
            if not left < along % bowl.length < right
        ]
        self._torches = [self._pixel(spot) for spot in torches]
        self._flames = [torch(camera.inch, frame) for frame in range(FRAMES if torches else 0)]
        self._light = paint_light(bowl, camera, sky, [bowl.spot(along, 1.0) for along in places])
        self._shadows: dict[Prop, list[tuple[pygame.Surface, pygame.Rect]]] = {}
        self._unlit: list[tuple[pygame.Surface, pygame.Rect]] = []  # what firelight has covered
        self._sections, self._turn = _round_the_sand(bowl, camera), 0
        self._picture, self._seen = pygame.Surface((0, 0)), pygame.Rect()
        self._stale, self._now, self._raised = list[pygame.Rect](), 0.0, dict[int, float]()

    def _pixel(self, spot: Spot) -> Spot:
        (x, y), inch = self._camera.origin, self._camera.inch
        return x + spot[0] * inch, y + spot[1] * inch

    def _paint_ground(self, stands: Stands, box: EditorsBox) -> pygame.Surface:
        ground = pygame.Surface(self._camera.size, 0, 32)
        paint_sand(ground, self._bowl, self._camera, self._sky)
        wear, whole = _wear(self._camera.inch), ground.get_rect()
        rows = min(ceil(whole.height / 2), max(1, _PIXELS_AT_ONCE // whole.width))
        for top in range(0, whole.height, rows):
            band = whole.clip(0, top, whole.width, rows)
            building = self._paint_building(stands, box, band)
            for corner in product(range(0, whole.w, wear.width), range(-top, rows, wear.height)):
                building.blit(wear, corner, special_flags=pygame.BLEND_RGB_MULT)
            ground.blit(building, band)
            del building  # before the next is painted
        return ground

    def _paint_building(self, stands: Stands, box: EditorsBox, band: pygame.Rect) -> pygame.Surface:
        x, y = self._camera.origin
        canvas = Canvas(band.move(-round(x), -round(y)), self._camera.inch)
        stands.paint(canvas)
        paint_wall(canvas, self._bowl, plain=box.stretch)
        box.paint(canvas)
        for gate in self._bowl.gates:
            paint_gatehouse(canvas, self._bowl, gate)
        return canvas.sprite().image

    def _free_seats(self, stands: Stands, box: EditorsBox) -> list[Seat]:
        """The crowd is drawn last, so nobody may sit where they would cover the stonework."""
        bowl = self._bowl
        taken = pygame.Surface(self._camera.size, 0, 8)
        outlines = [gatehouse_outline(bowl, gate) for gate in bowl.gates]
        for outline in (*outlines, box.outline(), bowl.curve(0, bowl.length, (0.1, WALL_HEIGHT))):
            pygame.draw.polygon(taken, 1, [self._pixel(spot) for spot in outline])
        view = taken.get_rect()

        def free(seat: Seat) -> bool:
            x, y = seat.spot
            body = (0, 0.08), (-0.18, -0.1), (0.18, -0.1), (0, -0.72)
            pixels = (self._pixel((x + a * stands.scale, y + b * stands.scale)) for a, b in body)
            return not any(
                view.collidepoint(x, y) and taken.get_at_mapped((int(x), int(y))) for x, y in pixels
            )

        return list(filter(free, stands.seats()))

    def picture(
        self,
        now: float,
        excitement: float,
        raised: Mapping[int, float],
        seen: pygame.Rect | None = None,
    ) -> pygame.Surface:
        """The part that is `seen`, or all.

        `now` is in seconds. Excitement, and how far each gate is raised, run from 0 to 1.
        """
        seen = seen or self._ground.get_rect()
        if seen.size != self._picture.size:
            self._picture = pygame.Surface(seen.size, 0, 32)
        if seen != self._seen or abs(now - self._now) > _LONGEST_GAP:
            self._stale = [seen]
        if any(area.contains(seen) for area in self._stale):
            self._crowd.move(now, excitement)
            self._stale, self._turn = [seen], 0
        else:
            self._stale += self._next_sections(now, excitement)
            self._stale += [
                portcullis.area
                for index, portcullis in enumerate(self._portcullises)
                if raised.get(index) != self._raised.get(index)
            ]
        self._now, self._raised, self._seen = now, dict(raised), seen
        while self._stale:
            self._picture.set_clip(self._stale.pop().move(-seen.x, -seen.y))
            self._compose(self._picture)
        return self._picture

    def _next_sections(self, now: float, excitement: float) -> list[pygame.Rect]:
        """The crowd is the slowest thing to draw, so its sections take turns."""
        if self._turn == 0:
            self._crowd.move(now, excitement)
        # Those who sit stir by a pixel at a time. Leaps and flames need more frames.
        count = 2 if self._crowd.is_roused or self._torches else 1
        sections = self._sections[self._turn : self._turn + count]
        self._turn = (self._turn + count) % len(self._sections)
        return sections

    def _compose(self, target: pygame.Surface) -> None:
        corner = left, top = self._seen.topleft
        target.blit(self._ground, (-left, -top))
        for shadows in self._shadows.values():
            target.blits([(image, area.move(-left, -top)) for image, area in shadows])
        for index, portcullis in enumerate(self._portcullises):
            portcullis.draw(target, self._raised.get(index, 0.0), corner)
        self._crowd.draw(target, corner)
        target.blit(self._light, (-left, -top), special_flags=pygame.BLEND_RGB_MULT)
        for index, spot in enumerate(self._torches):
            flame = self._flames[(frame_at(self._now) + index * 5) % FRAMES]
            target.blit(flame.image, flame.rect(spot).move(-left, -top))

    def mark(self, at: Point, kind: MarkKind, size: float = 1.0) -> None:
        """Leave a mark that lasts until the sand is raked."""
        if size > 0:
            rng = Random(f"{at.x:.2f} {at.y:.2f}")
            image, area = self._on_the_sand(mark_sprite(kind, self._camera.inch * size, rng), at)
            self._keep_unmarked(area)
            self._stale = [self._ground.blit(image, area).unionall(self._stale)]

    def _keep_unmarked(self, area: pygame.Rect) -> None:
        whole = self._ground.get_rect()
        area = area.clip(whole)
        across = range(area.left // _TILE * _TILE, area.right, _TILE)
        down = range(area.top // _TILE * _TILE, area.bottom, _TILE)
        for corner in set(product(across, down)) - self._unmarked.keys():
            tile = whole.clip(corner, (_TILE, _TILE))
            self._unmarked[corner] = self._ground.subsurface(tile).copy()

    def rake(self) -> None:
        self._ground.blits([(tile, corner) for corner, tile in self._unmarked.items()])
        self._unmarked.clear()
        self._stale = [self._ground.get_rect()]

    def shade(self, props: Sequence[Prop]) -> None:
        """The terrain whose shadows and firelight lie on the sand from now on."""
        known = self._shadows
        if known.keys() == set(props):
            return
        self._shadows = {prop: known.get(prop) or self._cast_by(prop) for prop in props}
        self._light.blits(self._unlit[::-1])
        self._unlit = []
        for prop in props:
            if prop.art in _FIRES:
                glow = glow_sprite(_FIRELIGHT, _FIRE_REACH * self._camera.inch)
                pixel = self._camera.pixel(middle(prop.footprint))
                if area := glow.rect(pixel).clip(self._light.get_rect()):
                    self._unlit.append((self._light.subsurface(area).copy(), area))
                    glow.draw(self._light, pixel)
        self._stale = [self._ground.get_rect()]

    def _cast_by(self, prop: Prop) -> list[tuple[pygame.Surface, pygame.Rect]]:
        inch, sprites = self._camera.inch, []
        if prop.art in _FIRES:
            sprites.append(glow_sprite(_FIRE_ON_SAND, _FIRE_REACH * inch * 0.7))
        if prop.height:
            sprites.append(shadow_sprite(prop.art, prop.footprint, prop.height, inch, self._sky))
        return [self._on_the_sand(sprite.trimmed(), middle(prop.footprint)) for sprite in sprites]

    def _on_the_sand(self, sprite: Sprite, at: Point) -> tuple[pygame.Surface, pygame.Rect]:
        """Rubs out the part of it that is beyond the wall, and gives where it goes."""
        area = sprite.rect(self._camera.pixel(at))
        off_the_sand = self._bowl.beyond(*grid(self._camera, area)) > -0.02
        pygame.surfarray.pixels_alpha(sprite.image)[off_the_sand] = 0
        return sprite.image, area


def _round_the_sand(bowl: Bowl, camera: Camera) -> list[pygame.Rect]:
    """All but the middle of the sand, clockwise from the top left."""
    (width, height), half = camera.size, camera.size[0] // 2
    still = sand_area(bowl, camera).scale_by(0.75)
    edges = [
        (0, 0, half, still.top),
        (half, 0, width, still.top),
        (still.right, still.top, width, still.bottom),
        (half, still.bottom, width, height),
        (0, still.bottom, half, height),
        (0, still.top, still.left, still.bottom),
    ]
    return [
        pygame.Rect(left, top, right - left, bottom - top) for left, top, right, bottom in edges
    ]


def _wear(inch: float) -> pygame.Surface:
    """A tile that mottles the flat paint, so that it reads as old stone and plaster."""
    rng, size = np.random.default_rng(10), (384, 384)
    wear = noise(rng, size, inch * 0.45) * 6 + noise(rng, size, inch * 0.06) * 6
    grey = (243 + wear).astype(np.uint32) * 0x010101
    # Mirrored copies meet without a seam.
    grey = np.pad(grey, ((0, size[0]), (0, size[1])), mode="symmetric")
    tile = pygame.Surface(grey.shape, 0, 32)
    pygame.surfarray.blit_array(tile, grey)
    return tile
