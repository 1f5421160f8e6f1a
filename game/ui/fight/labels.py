"""Name plates under the figures, and the marker over whoever's turn it is."""

from itertools import product
from math import sin

from pygame import FRect

from game.engine.scene import Figure
from game.ui import theme
from game.ui.camera import TILT
from game.ui.fight.arena import ArenaView
from game.ui.widgets import shapes
from game.ui.widgets.layout import centred
from game.ui.widgets.painter import Painter

_STYLE = theme.STRONG.sized(17)
_HEIGHT, _WIDEST = 25, 250


def draw_halo(painter: Painter, view: ArenaView, now: float) -> None:
    if figure := _active(view):
        at = view.stage.where(figure.entity) or figure.at
        view.ring(
            painter, at, figure.radius + 0.2, theme.PARCHMENT, 0.3, round(200 + 55 * sin(now * 5))
        )


def draw(painter: Painter, view: ArenaView, now: float) -> None:
    stage, active = view.stage, _active(view)
    shown = [
        figure
        for figure in stage.scene.figures
        if figure.posture != "dead"
        and getattr(stage.actors.get(figure.entity), "alpha", 255) == 255
    ]
    bodies = {figure.entity: view.handle(painter, figure.entity) for figure in shown}
    taken: list[FRect] = []
    for figure in sorted(shown, key=lambda each: each is not active):
        others = [
            body.inflate(-14, -14) for entity, body in bodies.items() if entity != figure.entity
        ]
        taken.append(_plate(painter, view, figure, taken, others))
    if active in shown:
        top = bodies[active.entity].midtop
        arrow = shapes.pointer(painter.px(30), theme.seat_colour(active.seat))
        painter.picture(arrow, (top[0], top[1] - 26 + 5 * sin(now * 5)))


def _active(view: ArenaView) -> Figure | None:
    figure = view.stage.scene.figure(view.stage.scene.active)
    return figure if figure and figure.posture != "dead" else None


def _plate(
    painter: Painter, view: ArenaView, figure: Figure, plates: list[FRect], bodies: list[FRect]
) -> FRect:
    """Moves aside, and at last shrinks to the numeral, to cover no plate and no other figure."""
    x, y = view.spot(painter, view.stage.where(figure.entity) or figure.at)
    y += figure.radius * TILT * view.camera.inch / painter.unit + _HEIGHT / 2 + 6
    if figure.wounds:
        left, whole = figure.wounds
        colour = theme.GOOD if left * 3 > whole else theme.BAD
        across = min(62, 1.8 * figure.radius * view.camera.inch / painter.unit)
        painter.bar(centred((across, 10), (x, y - _HEIGHT / 2 - 1)), left / max(1, whole), colour)
        y += 6
    tag = " ".join(filter(None, [theme.numeral(figure.seat), _side(view, figure)]))
    count = f"  {figure.wounds[0]}" if figure.wounds else ""
    for words in (f"{tag} {figure.name}{count}".strip(), f"{tag}{count}".strip()):
        width = min(_WIDEST, painter.width_of(words, _STYLE) + 22)
        for down, aside in product((0, _HEIGHT + 2), (0, -1, 1)):
            area = centred((width, _HEIGHT), (x + aside * (width / 2 - 6), y + down))
            if (
                words
                and area.collidelist(plates) < 0
                and (figure.name not in words or area.collidelist(bodies) < 0)
            ):
                painter.plate(
                    area, theme.INK, theme.seat_colour(figure.seat), radius=12, opacity=0.85
                )
                painter.text(words, area.inflate(-16, 0), _STYLE, "centre")
                return area
    return FRect()


def _side(view: ArenaView, figure: Figure) -> str:
    """Shown only where seats share sides."""
    sides = [each.side for each in view.stage.scene.figures if each.seat is not None]
    shared = figure.seat is not None and 1 < len(set(sides)) < len(sides)
    return f"({theme.side_name(figure.side)[-1]})" if shared else ""
