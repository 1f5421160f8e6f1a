"""The title's menu. It is plain data, so the last run's can be shown while the game loads."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.content import cache
from game.storage.home import home
from game.ui import theme
from game.ui.menus.frame import MAIN_BUTTON
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_grid, take_left, take_top

WIDTH = 800
CONTINUE, QUICK_FIGHT, SCENARIOS, TUTORIAL = "Continue", "Quick fight", "Scenarios", "Tutorial"
QUIT = "Quit"


class Menu(NamedTuple):
    games: dict[str, dict[str, tuple[str, str]]]  # under each heading, by id: a name and a blurb
    screens: list[str]


class Player(NamedTuple):
    """What the menu needs of one player's saves and settings."""

    unfinished: str = ""  # the game that Continue takes up
    text_size: float = 1.0
    full_screen: bool = False
    keys: dict[str, int] | None = None


def keep(menu: Menu, player: Player) -> None:
    cache.keep("menu", cache.program(), menu)
    cache.keep("player", f"{cache.program()} {home()}", player)


def recall() -> tuple[Menu, Player] | None:
    menu = cache.recall("menu", cache.program())
    player = cache.recall("player", f"{cache.program()} {home()}") or ()
    return (Menu(*menu), Player(*player)) if menu else None


def draw(
    gui: Gui, menu: Menu, unfinished: str, draw_emblem: Callable[[str, FRect], None] | None = None
) -> str | None:
    """Gives the label of the button that was pressed, or the id of the game."""
    area = take_left(gui.screen, WIDTH).inflate(-80, -36)
    gui.text("Harena", take_top(area, 124), theme.DISPLAY.sized(112), outline=2)
    tagline = theme.HEADING.tinted(theme.MUTED)
    gui.text("Blood, sand and honest dice", take_top(area, 36, 22), tagline)
    chosen = _draw_main_buttons(gui, take_top(area, 68, 14), unfinished)
    for heading, games in menu.games.items():
        gui.rubric(heading, area)
        cells = take_grid(area, len(games), 2, 128)
        for (game, (name, blurb)), cell in zip(games.items(), cells, strict=True):
            if gui.tile(game, cell):
                chosen = game
            cell.inflate_ip(-16, -12)
            niche = take_left(cell, 100, 8)
            if draw_emblem:
                draw_emblem(game, niche)
            gui.text(name, take_top(cell, 34), theme.HEADING.sized(23))
            gui.paragraph(blurb, cell, theme.SMALL)
    take_top(area, 8)
    labels = [*menu.screens, QUIT]
    for label, cell in zip(labels, take_grid(area, len(labels), 4, 48), strict=True):
        if gui.button(label, cell):
            chosen = label
    return chosen


def _draw_main_buttons(gui: Gui, area: FRect, unfinished: str) -> str | None:
    labels = [*([CONTINUE] if unfinished else []), QUICK_FIGHT, SCENARIOS, TUTORIAL]
    # A save may be found after the menu is up, and Enter must then do what is lit.
    comes_late = unfinished and all(spot.key != CONTINUE for spot in gui.focus.hotspots)
    if comes_late and gui.focus.key == QUICK_FIGHT:
        gui.focus.key = CONTINUE
    chosen = None
    for label, cell in zip(labels, columns(area, len(labels)), strict=True):
        help = unfinished if label == CONTINUE else ""
        if gui.button(label, cell, chosen=label == labels[0], help=help, style=MAIN_BUTTON):
            chosen = label
    gui.prefer(labels[0])
    return chosen
