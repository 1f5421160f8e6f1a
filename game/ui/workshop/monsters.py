"""Trince's monsters as opponents in the Workshop."""

from pygame import FRect

from game.content.tables import Tables
from game.engine.appearance import Look, Outfit
from game.engine.point import Point
from game.engine.scene import Figure
from game.engine.setup import Seat, Spec
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.fighters import warrior_outfit
from game.modes.trince.odds import default_rules
from game.modes.trince.tables import MONSTERS
from game.ui import theme
from game.ui.art.creatures import creature_portrait
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_bottom, take_grid
from game.ui.widgets.paging import paged

MODE = "trince"
_ACROSS, _DOWN = 8, 4


def figure(tables: Tables, spec: Spec, seat: Seat, number: int) -> Figure:
    """A run's own scene has only the warrior whose turn it is."""
    creature, rows = spec.ids[0], tables[MONSTERS]
    if creature in rows:
        outfit = Outfit(Look(rows[creature].art))
    else:
        outfit = warrior_outfit(default_rules(tables), creature, seat.look)
    return Figure(
        Entity(number),
        seat.name,
        number,
        number,
        Point(0, 0),
        grid.BASE_RADIUS,
        outfit,
        "standing",
        "",
        (),
    )


def pick(gui: Gui, area: FRect, tables: Tables, chosen: str | None) -> str:
    rows = tables[MONSTERS]
    picked = chosen = chosen or next(iter(rows))
    shown = paged(gui, "monsters", area, list(rows), _ACROSS * _DOWN)
    cells = take_grid(area, len(shown), _ACROSS, area.height / _DOWN - 6, 6)
    for monster, cell in zip(shown, cells, strict=True):
        row = rows[monster]
        line = (
            f"Level {row.level}: weapon skill {row.weapon_skill}, strength {row.strength},"
            f" toughness {row.toughness}, wounds {row.wounds}."
        )
        card = Card(row.name, (line, row.help))
        if gui.tile(("monster", monster), cell, chosen=monster == chosen, card=card):
            picked = monster
        name = take_bottom(cell, 28).inflate(-8, 0)
        gui.picture(creature_portrait(row.art, gui.px(cell.height - 8)), cell.move(0, 3).center)
        gui.text(row.name, name, theme.SMALL.tinted(theme.PARCHMENT), "centre")
    return picked
