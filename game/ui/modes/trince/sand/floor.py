"""What lies on the squares: reach and hazards."""

from math import sin

from pygame import FRect

from game.board.geometry import middle
from game.engine.point import Point
from game.engine.questions import Roaming
from game.engine.world import Entity
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.scene import Patch, TrinceScene
from game.ui import theme
from game.ui.colours import Colour
from game.ui.fight.sand.arena import ArenaView
from game.ui.fight.sand.badges import draw_flame, lay_flat
from game.ui.modes.trince.pace import is_in_peril
from game.ui.modes.trince.sand.squares import cell_of, tint
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui

_EMBERS: Colour = (226, 92, 28)
_IRON: Colour = (77, 86, 99)
_FLAMES = ((-0.5, -0.45, 0.8), (0.5, -0.2, 1.0), (-0.15, 0.55, 0.9))  # in a square: x, y and size


def draw(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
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


def draw_under_portcullises(gui: Gui, view: ArenaView, scene: TrinceScene) -> None:
    """Each hangs high, so its square is marked: with a gold edge while it can fall."""
    for lever in (piece for piece in scene.fixtures if piece.works):
        squares = [
            middle(piece.footprint) for piece in scene.fixtures if piece.entity in lever.works
        ]
        tint(gui, view, squares, _IRON, 0.55, theme.GOLD if lever.raised else None)


def _patch(gui: Gui, view: ArenaView, patch: Patch) -> None:
    tint(gui, view, patch.squares, _EMBERS if patch.art == "flame" else theme.INK, 0.35)
    for square in patch.squares:
        if patch.art == "flame":
            for x, y, size in _FLAMES:
                draw_flame(gui, view.camera, square.shifted(x, y), size, gui.sway)
        else:
            lay_flat(gui, view.camera, patch.art, square)
        if cell_of(gui, view, square).collidepoint(gui.focus.pointer) and gui.focus.pointing:
            gui.show(Card(patch.name, (patch.help,)), cell_of(gui, view, square))


def shade_out_of_range(gui: Gui, view: ArenaView, walks: Roaming | None) -> None:
    if isinstance(walks, Walks):
        beyond = [
            square
            for square in walks.grid.squares
            if square not in walks.ways and square not in walks.taken
        ]
        tint(gui, view, beyond, theme.INK, 0.16)
        if walks.sidesteps:  # so that the free step stands out from what takes a roll
            tint(
                gui, view, (at for at, way in walks.ways.items() if way.is_pinned), theme.INK, 0.09
            )


def draw_reach(
    gui: Gui, view: ArenaView, scene: TrinceScene, pointed_at: Entity | None, walking: bool
) -> None:
    """The squares that one monster threatens, or while a move is being chosen, a pip for each."""
    if pointed_at and pointed_at in scene.reach:
        tint(gui, view, scene.reach[pointed_at], theme.BLOOD, 0.17, theme.BAD)
    elif walking:
        pips: dict[Point, int] = {}
        for square in (square for squares in scene.reach.values() for square in squares):
            pips[square] = pips.get(square, 0) + 1
            cell = cell_of(gui, view, square)
            pip = FRect(cell.x + 14 * min(pips[square], 6) - 6, cell.bottom - 19, 11, 11)
            gui.plate(pip, theme.BLOOD, None, radius=6, opacity=0.7)
