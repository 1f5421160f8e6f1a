"""What sets a kind of warrior apart: its traits, its knacks and its spells."""

from pygame import FRect

from game.modes.trince.rows import Effect, Spell
from game.modes.trince.ruleset import Ruleset
from game.ui import theme
from game.ui.art.trinkets import trinket_icon
from game.ui.modes.trince.between.hand import draw_fitted
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_grid, take_left, take_top

_ACROSS, _ROW, _GAP = 2, 78, 6


def draw(gui: Gui, area: FRect, ruleset: Ruleset, kind: str) -> None:
    """As many as there is room for."""
    warrior = ruleset.warriors[kind]
    tricks: list[tuple[str, Effect | Spell]] = [
        *((row.name, row) for row in map(ruleset.effects.__getitem__, warrior.traits)),
        *(
            (f"Knack: {row.name}", row)
            for row in map(ruleset.effects.__getitem__, ruleset.knacks_of(kind))
        ),
        *(
            (f"{row.name}: {row.power} power", row)
            for row in map(ruleset.spells.__getitem__, warrior.spells)
        ),
    ]
    tricks = tricks[: _ACROSS * int((area.height + _GAP) // (_ROW + _GAP))]
    cells = take_grid(area, len(tricks), _ACROSS, _ROW, _GAP)
    with gui.usual_text():
        for (title, trick), cell in zip(tricks, cells, strict=True):
            picture = trinket_icon(trick.art or "laurel", gui.px(44))
            gui.picture(picture, take_left(cell, 48, 12).move(0, -10).center)
            gui.text(title, take_top(cell, 28), theme.STRONG.tinted(theme.GOLD))
            draw_fitted(gui, trick.help, cell, theme.NOTE, "left")
