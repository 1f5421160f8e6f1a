"""What lies on the squares: reach and hazards."""

from collections.abc import Iterable
from math import sin

from pygame import FRect

from game.engine.point import Point
from game.engine.questions import Roaming
from game.engine.world import Entity
from game.modes.trince.grid import INCHES
from game.modes.trince.rules.walking import Walks
from game.modes.trince.scene import Patch
from game.ui import theme
from game.ui.camera import TILT
from game.ui.colours import Colour
from game.ui.fight.controls.aiming import Aiming
from game.ui.fight.sand.arena import ArenaView
from game.ui.fight.sand.badges import draw_flame, lay_flat
from game.ui.modes.trince.controls import TrinceAiming, trince_scene
from game.ui.modes.trince.pace import is_in_peril
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred

_EMBERS: Colour = (226, 92, 28)
_FLAMES = ((-0.5, -0.45, 0.8), (0.5, -0.2, 1.0), (-0.15, 0.55, 0.9))  # in a square: x, y and size


def cell_of(gui: Gui, view: ArenaView, square: Point) -> FRect:
    across = INCHES * view.camera.inch / gui.unit
    return centred((across, across * TILT), view.spot(gui, square))


def draw_under(gui: Gui, view: ArenaView, aiming: Aiming | None) -> None:
    scene = trince_scene(view.stage.scene)
    if isinstance(aiming, TrinceAiming):
        choice = aiming.session.asked
        walks = choice.roaming if choice and not aiming.tool else None
        _out_of_range(gui, view, walks)
        _reach(gui, view, aiming.pointed_at, walking=walks is not None)
    for patch in scene.patches:
        _patch(gui, view, patch)
    for boss in scene.bosses:
        if at := view.stage.seen(boss):
            view.ring(gui, at, 1.0, theme.GOLD, 0.5, round(200 + 50 * sin(gui.sway * 3)))
    if scene.reach and is_in_peril(scene) and (at := view.stage.seen(scene.warrior)):
        beat = gui.sway * 1.3 % 1
        view.ring(gui, at, 0.8 + round(beat * 8) / 8, theme.BLOOD, 0.6, round(255 * (1 - beat)))
    for litter in scene.litter:
        if litter.entity not in view.stage.actors:
            view.ring(gui, litter.at, 0.62, theme.GOLD, 0.3, round(170 + 70 * sin(gui.sway * 4)))


def _patch(gui: Gui, view: ArenaView, patch: Patch) -> None:
    _tint(gui, view, patch.squares, _EMBERS if patch.art == "flame" else theme.INK, 0.35)
    for square in patch.squares:
        if patch.art == "flame":
            for x, y, size in _FLAMES:
                draw_flame(gui, view.camera, square.shifted(x, y), size)
        else:
            lay_flat(gui, view.camera, patch.art, square)
        if cell_of(gui, view, square).collidepoint(gui.focus.pointer) and gui.focus.pointing:
            gui.show(Card(patch.name, (patch.help,)), cell_of(gui, view, square))


def _out_of_range(gui: Gui, view: ArenaView, walks: Roaming | None) -> None:
    if isinstance(walks, Walks):
        beyond = [
            square
            for square in walks.grid.squares
            if square not in walks.ways and square not in walks.taken
        ]
        _tint(gui, view, beyond, theme.INK, 0.16)


def _reach(gui: Gui, view: ArenaView, pointed_at: Entity | None, walking: bool) -> None:
    """The squares that one monster threatens, or while a move is being chosen, a pip for each."""
    scene = trince_scene(view.stage.scene)
    if pointed_at and pointed_at in scene.reach:
        _tint(gui, view, scene.reach[pointed_at], theme.BLOOD, 0.17, theme.BAD)
    elif walking:
        pips: dict[Point, int] = {}
        for square in (square for squares in scene.reach.values() for square in squares):
            pips[square] = pips.get(square, 0) + 1
            cell = cell_of(gui, view, square)
            pip = FRect(cell.x + 14 * min(pips[square], 6) - 6, cell.bottom - 19, 11, 11)
            gui.plate(pip, theme.BLOOD, None, radius=6, opacity=0.7)


def _tint(
    gui: Gui,
    view: ArenaView,
    squares: Iterable[Point],
    colour: Colour,
    opacity: float,
    edge: Colour | None = None,
) -> None:
    for square in squares:
        cell = cell_of(gui, view, square).inflate(-5, -5)
        gui.plate(cell, colour, edge, radius=6, opacity=opacity, edge_width=1)
