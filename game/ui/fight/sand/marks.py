"""The marks of perils: a hatched patch of sand, and a sign with its icon and its count."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, cos, sin, tau

import pygame

from game.board.geometry import middle, off_line
from game.engine.appearance import Footprint
from game.engine.point import Point
from game.engine.scene import Mark
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.perils import peril, peril_icon
from game.ui.art.svg import rasterise
from game.ui.camera import TILT, Camera
from game.ui.colours import Colour, hex_code, mix
from game.ui.fight.playing.stage import Stage, ease_out
from game.ui.fight.sand.purse_corner import purse_corner
from game.ui.picture_cache import picture_cache
from game.ui.sprite import Sprite
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_left
from game.ui.widgets.painter import Painter

_NOW, _NEXT, _LATER = (206, 30, 22), (216, 88, 16), (140, 66, 24)
_LIDS = {"trapdoor": (), "fire_vent": ("grate",)}  # seen in the sand while they wait
_SIGN = 82, 46  # design units
_COUNT = theme.STRONG.sized(32)
_MARGIN = 0.15  # inches of picture round a patch, for its outline
_FIGURE, _CLEAR = 2.6, 1.5  # inches: a figure's height, and enough room from it for a sign


def _colour(turns: int) -> Colour:
    return _NOW if turns <= 1 else _NEXT if turns == 2 else _LATER


def draw_patches(painter: Painter, camera: Camera, stage: Stage, now: float) -> None:
    for mark in stage.scene.marks:
        shown = stage.appearing.get(mark.entity, 1.0)
        x, y = camera.pixel(middle(mark.footprint))
        urgent = mark.turns <= 1 and not stage.settings.reduced_motion
        if lid := lid_of(mark, camera.inch):
            rattle = 0.02 * camera.inch * sin(now * 47) * (sin(now * 6) > 0.3) if urgent else 0
            lid.draw(painter.surface, (x + rattle, y), round(235 * shown))
        alpha = shown * (215 + 40 * sin(now * 6) if urgent else 255)
        patch_of(mark, camera.inch).draw(painter.surface, (x, y), round(alpha))


def _is_lidded(mark: Mark) -> bool:
    return mark.art in _LIDS and mark.footprint.start == mark.footprint.end


def lid_of(mark: Mark, inch: float) -> Sprite | None:
    if not _is_lidded(mark):
        return None
    return peril(mark.art, inch * mark.footprint.radius, 0, 0, False, _LIDS[mark.art])


def patch_of(mark: Mark, inch: float) -> Sprite:
    footprint, solid = mark.footprint, mark.turns <= 1
    run = round(footprint.end.x - footprint.start.x, 1)
    return _patch(run, footprint.radius, inch, _colour(mark.turns), solid, not _is_lidded(mark))


def draw_outline(painter: Painter, camera: Camera, footprint: Footprint, colour: Colour) -> None:
    """The ground that a peril would cover, for whoever is placing it."""
    run = round(footprint.end.x - footprint.start.x, 1)
    patch = _patch(run, footprint.radius, camera.inch, colour, solid=False, hatched=True)
    patch.draw(painter.surface, camera.pixel(middle(footprint)))


@picture_cache(maxsize=16)
def _patch(
    run: float, radius: float, inch: float, colour: Colour, solid: bool, hatched: bool
) -> Sprite:
    """Its outline is dashed until the last turn. A lane has arrows, and a round one rings."""
    half, paint = abs(run) / 2 + radius, hex_code(colour)
    size = ceil(2 * (half + _MARGIN) * inch), ceil(2 * (radius + _MARGIN) * TILT * inch)
    shape = f'<rect x="{-half}" y="{-radius}" width="{2 * half}" height="{2 * radius}" '
    shape += f'rx="{radius}" ry="{radius}"'
    arrows = max(1, round(abs(run) / 0.9))
    tip, wing = (0.2 if run > 0 else -0.2), 0.62 * radius
    lines = [
        f'<path d="M{x - tip} {-wing}L{x + tip} 0L{x - tip} {wing}"/>'
        for x in (abs(run) * (arrow / arrows - 0.5) for arrow in range(arrows + 1))
    ]
    rings = [f'<circle r="{radius * share}"/>' for share in (0.25, 0.62)]
    hatching = "".join(lines if run else rings) if hatched else ""
    dashes = "" if solid else 'stroke-dasharray="0.34 0.2"'
    width = 0.13 if solid else 0.1
    image = rasterise(
        f'<g transform="translate({size[0] / 2} {size[1] / 2}) scale({inch} {inch * TILT})" '
        f'fill="none" stroke="{paint}" stroke-linejoin="round">'
        f'{shape} stroke="none" fill="{paint}" fill-opacity="{0.3 if solid else 0.17}"/>'
        f'<g stroke-width="0.14" stroke-opacity="{0.7 if solid else 0.45}">{hatching}</g>'
        f'{shape} stroke="{hex_code(theme.PARCHMENT)}" stroke-width="{width + 0.09}"/>'
        f'{shape} stroke-width="{width}" {dashes}/></g>',
        size,
    )
    return Sprite(image).centred()


def draw_sign(
    painter: Painter, camera: Camera, stage: Stage, mark: Mark, now: float
) -> pygame.Rect:
    """Gives its pixels, by which the mark is pointed at."""
    taken = [figure.at for figure in stage.scene.figures if figure.posture != "dead"]
    x, y = camera.pixel(_sign_place(mark.footprint, tuple(taken)))
    area = centred(_SIGN, (x / painter.unit, y / painter.unit))
    corner = purse_corner(pygame.FRect(0, 0, *(pixels / painter.unit for pixels in camera.size)))
    if area.colliderect(corner):
        area.right = corner.left - 6
    resting, colour = painter.pixels(area), _colour(mark.turns)
    if not stage.settings.reduced_motion:
        area.y -= 60 * (1 - ease_out(stage.appearing.get(mark.entity, 1.0)))
        area.y -= 5 * abs(sin(now * 6)) if mark.turns <= 1 else 0
    fill = colour if mark.turns <= 1 else mix(colour, theme.INK, 0.65)
    edge = theme.PARCHMENT if mark.turns <= 1 else colour
    painter.plate(area, fill, edge, radius=23, edge_width=3, sheen=0.12)
    disc = take_left(area, area.height)
    painter.plate(disc, theme.PARCHMENT, edge, radius=23, edge_width=3)
    painter.picture(peril_icon(mark.art, painter.px(36)), disc.center)
    with painter.usual_text():
        painter.text(str(mark.turns), area.move(-4, 0), _COUNT, "centre")
    return resting


def explain(gui: Gui, stage: Stage, outlines: Mapping[Entity, pygame.Rect]) -> None:
    """To the pointer a sign is no hotspot, so a click on it still reaches the sand."""
    for mark in (mark for mark in stage.scene.marks if mark.entity in outlines):
        sign = gui.units(outlines[mark.entity])
        card = Card(mark.name, (mark.help,), charts=mark.charts)
        if not gui.focus.pointing:
            gui.explain(("mark", mark.entity), sign, card)
        elif sign.collidepoint(gui.focus.pointer):
            gui.show(card, sign)


@lru_cache(maxsize=32)
def _sign_place(footprint: Footprint, figures: tuple[Point, ...]) -> Point:
    """On the mark's edge or along its lane: near the fight, but covering nobody."""
    start, end, centre = footprint.start, footprint.end, middle(footprint)
    if start == end:
        out = footprint.radius + 0.45
        angles = [tau * (0.25 + eighth / 8) for eighth in (0, 1, 7, 2, 6, 3, 5, 4)]
        spots = [centre.shifted(1.25 * out * cos(angle), out * sin(angle)) for angle in angles]
    else:
        gaps = ceil(start.distance(end))
        spots = [start.blend(end, gap / gaps) for gap in range(gaps + 1)]
        spots += [start.toward(end, -1.2), end.toward(start, -1.2)] if gaps < 6 else []

    def fitness(spot: Point) -> float:
        gaps = [
            off_line(at.shifted(0, 1.1), at.shifted(0, -_FIGURE / TILT), spot) for at in figures
        ]
        room = min(gaps, default=0)
        return min(room, _CLEAR) if start == end or room < _CLEAR else _CLEAR + 1 / room

    return max(spots, key=fitness)
