"""The marks of timed effects, on any figure in any mode."""

from collections.abc import Iterator
from functools import lru_cache

from pygame import FRect

from game.engine.point import Point
from game.engine.scene import Badge, Figure
from game.ui import theme
from game.ui.art.gear import loose_item
from game.ui.art.trinkets import trinket, trinket_icon
from game.ui.camera import Camera
from game.ui.fight.figures.sheet import arrow
from game.ui.fight.playing.flourishes import MOODS
from game.ui.fight.sand.arena import ArenaView
from game.ui.scenery.canvas import Canvas
from game.ui.scenery.fire import FRAMES, frame_at, paint_flame
from game.ui.sprite import Sprite
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred
from game.ui.widgets.painter import Painter

_UNDERFOOT = ("hole", "web", "tar")  # these are drawn on the ground too
_MOST_DISCS = 4
_DISC = 34
_COUNT = theme.STRONG.sized(15)


@lru_cache(maxsize=8 * FRAMES)
def _flame(inch: int, frame: int) -> Sprite:
    canvas = Canvas.around([(-0.6, -1.7), (0.6, 0.15)], 0, inch, fringe=(160, 70, 24))
    paint_flame(canvas, (0, 0), 0.42, 1.25, frame)
    return canvas.sprite()


def draw_flame(
    painter: Painter, camera: Camera, at: Point, size: float, now: float, height: float = 0
) -> None:
    frame = (frame_at(now) + round(at.x * 5 + at.y * 3)) % FRAMES
    _flame(round(camera.inch * size), frame).draw(painter.surface, camera.pixel(at, height), 235)


def lay_flat(gui: Gui, camera: Camera, art: str, at: Point) -> None:
    trinket(art, camera.inch * 1.3).draw(gui.surface, camera.pixel(at))


def draw_net(gui: Gui, view: ArenaView, figure: Figure) -> None:
    low = figure.posture in ("down", "dead") or bool(figure.cry)
    height = 0.3 if figure.posture in ("down", "dead") else 0.9 if low else 1.55
    net = loose_item("net", theme.SAND, 2.3 * view.camera.inch, 0 if low else 90)
    net.draw(gui.surface, view.camera.pixel(view.stage.drawn_at(figure), height))


def draw_under(gui: Gui, view: ArenaView) -> None:
    for figure, badges in _bearers(view):
        for badge in badges:
            if badge.art and badge.art in _UNDERFOOT:
                lay_flat(gui, view.camera, badge.art, view.stage.drawn_at(figure))


def draw_over(gui: Gui, view: ArenaView) -> list[FRect]:
    """Gives the areas of the discs."""
    for figure, badges in _bearers(view):
        at, arts = view.stage.drawn_at(figure), [badge.art for badge in badges]
        if "net" in arts:
            draw_net(gui, view, figure)
        if "flame" in arts:
            size = view.figure_size**2  # a small figure may be drawn smaller still, in a throng
            for across, height in ((-0.25, 0.5), (0.3, 1.2)):
                spot = at.shifted(across, 0)
                draw_flame(gui, view.camera, spot, 0.8 * size, gui.sway, height * size)
    discs = list(_discs(gui, view))
    for badge, disc in discs:
        _draw_disc(gui, badge, disc)
    return [disc for _, disc in discs]


def explain(gui: Gui, view: ArenaView) -> None:
    """A disc is no hotspot, so a click on it still reaches the sand."""
    for badge, disc in _discs(gui, view) if gui.focus.pointing else ():
        if disc.collidepoint(gui.focus.pointer):
            left = f"{badge.left} left." if badge.left else ""
            gui.show(Card(badge.name, (badge.help, left)), disc)


def _bearers(view: ArenaView) -> Iterator[tuple[Figure, list[Badge]]]:
    scene = view.stage.scene
    for who, badges in scene.badges.items():
        if (figure := scene.figure(who)) and figure.posture != "dead":
            yield figure, [badge for badge in badges if not badge.of_the_arena]


def _discs(gui: Gui, view: ArenaView) -> Iterator[tuple[Badge, FRect]]:
    """In a column at the figure's back, away from whomever it is fighting."""
    size = _DISC * view.figure_size
    # Where figures are small, the sand is kept clear of what the panel tells anyway.
    told = view.stage.scene.active if view.figure_size < 1 else None
    for figure, badges in _bearers(view):
        if figure.entity in view.outlines and figure.entity != told:
            body = view.handle(gui, figure.entity)
            out, bottom = (
                body.width / 2 + 16 * view.figure_size,
                body.bottom - 52 * view.figure_size,
            )
            x = body.centerx + (out if view.stage.facing_left.get(figure.entity) else -out)
            for index, badge in enumerate(badges[-_MOST_DISCS:]):
                yield badge, centred((size, size), (x, bottom - (size + 3) * index))


def _draw_disc(gui: Gui, badge: Badge, disc: FRect) -> None:
    colour = MOODS[badge.mood]
    gui.plate(disc, theme.PANEL, colour, radius=_DISC / 2, opacity=0.92, edge_width=2)
    if badge.art:
        gui.picture(trinket_icon(badge.art, gui.px(0.7 * disc.width)), disc.center)
    else:
        gui.picture(arrow(gui.px(17), colour, up=badge.mood == "good"), disc.center)
    if count := badge.left.partition(" ")[0]:
        size = max(18, gui.width_of(count, _COUNT) + 8), 18
        chip = centred(size, (disc.right - 3, disc.bottom - 7))
        gui.plate(chip, theme.INK, colour, radius=9, edge_width=1)
        gui.text(count, chip, _COUNT, "centre")
