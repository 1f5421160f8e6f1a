"""The signs of the house rule Breath: a token for each gambit, and pips of poise and breath."""

from functools import lru_cache

import pygame
from pygame import FRect

from game.modes.almurzani.tables import Motion
from game.ui import theme
from game.ui.colours import Colour
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns

BREATH: Colour = (0x7C, 0xCB, 0xE8)
POISE: Colour = theme.GOLD
COLOURS: dict[Motion, Colour] = {
    "rush": (0xF0, 0x9A, 0x4A),
    "dart": (0xC9, 0x9B, 0xF0),
    "block": BREATH,
    "overhead": (0xF2, 0x62, 0x55),
}
# Corners, on a square of 20 by 20. The shapes differ, so that colour is not all that tells.
_SIGNS: dict[Motion, tuple[tuple[float, float], ...]] = {
    "rush": ((3, 8), (10, 8), (10, 3.5), (17.5, 10), (10, 16.5), (10, 12), (3, 12)),
    "dart": ((13, 2), (4.5, 11.5), (9, 11.5), (7, 18), (15.5, 8.5), (11, 8.5)),
    "block": ((10, 2.5), (16, 4.5), (16, 10), (14, 14.5), (10, 18), (6, 14.5), (4, 10), (4, 4.5)),
    "overhead": ((3.5, 3), (16.5, 3), (16.5, 9.5), (11.5, 9.5), (11.5, 18),
                 (8.5, 18), (8.5, 9.5), (3.5, 9.5)),
}  # fmt: skip
_OVERSIZE = 4  # drawn larger and then shrunk, for smooth edges


@lru_cache(maxsize=64)
def _token(motion: Motion, across: int) -> pygame.Surface:
    large = across * _OVERSIZE
    image = pygame.Surface((large, large), pygame.SRCALPHA)
    image.fill((*COLOURS[motion], 0))
    pygame.draw.rect(image, COLOURS[motion], image.get_rect(), border_radius=large // 5)
    pygame.draw.polygon(
        image, theme.INK, [(x * large / 20, y * large / 20) for x, y in _SIGNS[motion]]
    )
    return pygame.transform.smoothscale(image, (across, across))


def draw_token(gui: Gui, motion: Motion, area: FRect, alpha: int = 255) -> None:
    gui.picture(_token(motion, max(1, gui.px(min(area.size)))), area.center, alpha)


def draw_poise(gui: Gui, area: FRect, left: int, most: int) -> None:
    for number, cell in enumerate(columns(area, max(left, most), 3)):
        gui.plate(cell, POISE if number < left else theme.WELL, theme.INK, radius=3, sheen=0.14)


def draw_breath(gui: Gui, area: FRect, left: int, most: int) -> None:
    for number, cell in enumerate(columns(area, max(left, most), 2)):
        size, full = min(cell.size), number < left
        fill, edge = (BREATH, theme.INK) if full else (theme.WELL, theme.FAINT)
        gui.plate(centred((size, size), cell.center), fill, edge, radius=size / 2)
