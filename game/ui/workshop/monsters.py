"""Monsters and beasts as opponents in the Workshop."""

from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.modes.trince.rows import Monster
from game.ui import theme
from game.ui.art.creatures import creature_portrait
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_grid
from game.ui.widgets.paging import paged

_ACROSS, _DOWN = 8, 4


def described(row: Any) -> tuple[str, ...]:
    if isinstance(row, Monster):
        ratings = f"weapon skill {row.weapon_skill}, strength {row.strength}"
        ratings += f", toughness {row.toughness}, wounds {row.wounds}"
        return f"Level {row.level}: {ratings}.", row.help
    return f"Moves {row.move}″, and has {row.wounds} wounds.", row.about or ""


def pick_monster(gui: Gui, area: FRect, rows: Mapping[str, Any], chosen: str) -> str:
    picked, shown = chosen, paged(gui, "monsters", area, list(rows), _ACROSS * _DOWN)
    cells = take_grid(area, len(shown), _ACROSS, area.height / _DOWN - 6, 6)
    for monster, cell in zip(shown, cells, strict=True):
        row = rows[monster]
        card = Card(row.name, described(row))
        if gui.tile(("monster", monster), cell, chosen=monster == chosen, card=card):
            picked = monster
        name = take_bottom(cell, 28).inflate(-8, 0)
        gui.picture(creature_portrait(row.art, gui.px(cell.height - 8)), cell.move(0, 3).center)
        gui.text(row.name, name, theme.SMALL.tinted(theme.PARCHMENT), "centre")
    return picked
