"""Who fights whom, and where a miniature that is drawn apart really stands."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Vector2

from game.engine.scene import Figure, Scene
from game.ui import theme
from game.ui.art.svg import rasterise
from game.ui.colours import Colour, hex_code
from game.ui.fight.sand.arena import ArenaView
from game.ui.widgets import shapes
from game.ui.widgets.painter import Painter

_BADGE = 30
_OFF_ITS_SPOT = 0.55  # inches; nearer, the base still covers the spot
_SWORD = (
    '<path d="M0-40L6-31V13H-6V-31Z" fill="#f4f6fa"/>'
    '<path d="M-14 13H14V20H4V35H-4V20H-14Z" fill="#e2b65a"/>'
)


def pairs(scene: Scene) -> Iterator[tuple[Figure, Figure]]:
    for index, figure in enumerate(scene.figures):
        for foe in scene.figures[:index]:
            if foe.entity in figure.locked_with and "dead" not in (figure.posture, foe.posture):
                yield foe, figure


@lru_cache(maxsize=8)
def crossed_swords(size: int, disc: bool = True) -> pygame.Surface:
    ink = hex_code(theme.INK)
    backing = f'<circle r="47" fill="{hex_code(theme.WALL)}" stroke="{ink}" stroke-width="6"/>'
    swords = "".join(f'<g transform="rotate({turn})">{_SWORD}</g>' for turn in (-42, 42))
    return rasterise(
        f'<g transform="scale({size / 100}) translate(50 50)">{backing if disc else ""}'
        f'<g transform="scale({1 if disc else 1.4})" stroke="{ink}" stroke-width="2">{swords}</g>'
        "</g>",
        (size, size),
    )


def draw_under(painter: Painter, view: ArenaView) -> None:
    """A band in both colours joins each pair of foes. A dotted line leads to a true spot."""
    stage = view.stage
    for figure in () if stage.scene.ground.squares else stage.scene.figures:
        at, drawn = stage.where(figure.entity) or figure.at, stage.drawn_at(figure)
        if figure.posture != "dead" and at.distance(drawn) > _OFF_ITS_SPOT:
            colour = theme.seat_colour(figure.seat)
            view.ring(painter, at, figure.radius - 0.05, colour, 0.16, 150)
            dot = shapes.ring((painter.px(2), painter.px(2)), colour, 2 * painter.unit, 1.0)
            for step in range(int(at.distance(drawn) / 0.22)):
                painter.picture(dot, view.spot(painter, at.toward(drawn, step * 0.22)), 170)
    for pair in pairs(stage.scene):
        ends = [Vector2(view.camera.pixel(stage.drawn_at(figure))) for figure in pair]
        _band(painter, ends[0], ends[1], theme.INK, 15)
        for figure, end in zip(pair, ends, strict=True):
            _band(painter, end, ends[0].lerp(ends[1], 0.5), theme.seat_colour(figure.seat), 10)


def draw_over(painter: Painter, view: ArenaView) -> list[pygame.FRect]:
    """Crossed swords on each band, where they cover nobody if that can be. Gives their areas."""
    stage, areas = view.stage, []
    for pair in pairs(stage.scene):
        start, end = (Vector2(view.spot(painter, stage.drawn_at(figure))) for figure in pair)
        bodies = [view.handle(painter, figure.entity).inflate(-10, 0) for figure in pair]
        spots = [start.lerp(end, share) for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8)]
        spot = min(spots, key=lambda spot: any(body.collidepoint(spot) for body in bodies))
        painter.picture(crossed_swords(painter.px(_BADGE)), (spot.x, spot.y))
        areas.append(pygame.FRect(0, 0, _BADGE, _BADGE).move_to(center=spot))
    return areas


def _band(painter: Painter, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
    if start != end:
        aside = (end - start).normalize().rotate(90) * width * painter.unit / 2
        corners = [start + aside, end + aside, end - aside, start - aside]
        pygame.draw.polygon(painter.surface, colour, corners)
        pygame.draw.aalines(painter.surface, colour, True, corners)
