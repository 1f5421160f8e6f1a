"""The page of the Workshop that offers each arena to start from."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.board.geometry import middle
from game.engine.point import Point
from game.modes.common.arenas import ARENAS, Arena
from game.modes.common.terrain import TERRAIN
from game.storage.arena_mods import is_editors
from game.ui import theme
from game.ui.app import App
from game.ui.camera import TILT, Camera
from game.ui.scenery.terrain import Prop, terrain_sprite
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_grid
from game.ui.widgets.paging import paged
from game.ui.workshop.arena.draft import EMPTY
from game.ui.workshop.arena.screen import ArenaEditor

_ACROSS, _DOWN = 4, 2


def pick_arena(gui: Gui, area: FRect, app: App) -> None:
    arenas, kinds = {"": EMPTY, **app.tables[ARENAS]}, app.tables[TERRAIN]
    shown = paged(gui, "arenas", area, list(arenas), _ACROSS * _DOWN)
    cells = take_grid(area, len(shown), _ACROSS, area.height / _DOWN - 8)
    for arena_id, cell in zip(shown, cells, strict=True):
        arena = arenas[arena_id]
        if gui.tile(("arena", arena_id), cell):
            app.push(ArenaEditor(app, _to_edit(arena_id, arena) if arena_id else arena))
        cell.inflate_ip(-28, -28)
        name = arena.name if arena_id else "Empty sand"
        gui.text(name, take_bottom(cell, 40, 8), theme.STRONG.sized(26), "centre")
        props = tuple(
            Prop(kinds[piece.kind].picture, piece.footprint, kinds[piece.kind].lies_flat)
            for piece in arena.terrain.values()
        )
        gui.picture(_model(arena.width, arena.depth, props, gui.pixels(cell).size), cell.center)


def _to_edit(arena_id: str, arena: Arena) -> Arena:
    """One that the editor did not save is copied under a new name."""
    if is_editors(arena_id):
        return arena
    return arena.model_copy(update={"name": f"My {arena.name.removeprefix('The ')}"[:40]})


@lru_cache(maxsize=_ACROSS * _DOWN)
def _model(
    width: float, depth: float, props: tuple[Prop, ...], size: tuple[int, int]
) -> pygame.Surface:
    """The sand and its terrain, drawn at twice the size for smooth edges."""
    image = pygame.Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    image.fill((*theme.WALL, 0))
    inch = min(image.width / (width + 1.5), image.height / (depth * TILT + 1.5))
    camera = Camera(image.size, image.get_rect().center, inch)
    sand = FRect(camera.pixel(Point(-width / 2, -depth / 2)), (width * inch, depth * inch * TILT))
    pygame.draw.ellipse(image, theme.WALL, sand.inflate(inch, inch))
    pygame.draw.ellipse(image, theme.SAND, sand)
    for prop in sorted(props, key=lambda prop: (prop.lie != "flat", middle(prop.footprint).y)):
        terrain_sprite(prop, inch).draw(image, camera.pixel(middle(prop.footprint)))
    return pygame.transform.smoothscale(image, size)
