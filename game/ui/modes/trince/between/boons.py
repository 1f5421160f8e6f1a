"""The choice of boon, and the build that boons make."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.faults import listed
from game.engine.events import counted
from game.engine.questions import Choice, Pick
from game.modes.trince.rules.between_waves.boons import REDRAW
from game.modes.trince.showing.boons import BoonShown, BoonsShown
from game.modes.trince.spectacle.boons.table import Boon
from game.ui import theme
from game.ui.colours import Colour
from game.ui.fight.controls.interlude import Interlude
from game.ui.modes.trince.between import hand
from game.ui.modes.trince.between.pictures import draw_medallion
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_top
from game.ui.widgets.paging import paged

_COLOURS: dict[str, Colour] = {
    "Crowd": (0xC8, 0x50, 0x8C),
    "Death-blow": (0xB8, 0x28, 0x24),
    "Fire": (0xE8, 0x78, 0x1C),
    "Footwork": (0x27, 0x9C, 0x6E),
    "Shove": (0x36, 0x7F, 0xD0),
    "Trophy": (0x85, 0x93, 0x2E),
    "Turning": (0x8C, 0x50, 0xC4),
}
_PLAIN: Colour = (0x8C, 0x74, 0x54)  # for any other family
_HELD, _LEAST_HELD = 116, 78  # the width of a boon that is held


def colour_of(boon: BoonShown) -> Colour:
    return _COLOURS.get(boon.family.partition(",")[0], _PLAIN)


def as_shown(boon_id: str, row: Boon) -> BoonShown:
    """Outside a run."""
    family = ", ".join(row.families)
    return BoonShown(boon_id, row.name, row.help, row.art, family, bool(row.warrior), row.rare, ())


def draw(gui: Gui, area: FRect, table: Interlude, choice: Choice, boons: BoonsShown) -> None:
    hand.draw_heading(gui, area, table, "Choose a boon", "It lasts for the rest of the run.")
    build = take_bottom(area, 176, 18)
    foot = centred((520, 56), take_bottom(area, 56, 38).center)
    faces, partners = [], tuple[str, ...]()
    for boon in boons.offered:
        if option := hand.option_of(choice, f"boon:{boon.id}"):
            faces.append(hand.Face(option, colour_of(boon), partial(_draw_face, gui, boon)))
            partners = boon.goes_with if gui.hot == option.id else partners
    hand.deal(gui, area, table, faces, 410)
    if redraw := hand.option_of(choice, REDRAW):
        digit = len(faces) + 1
        if gui.button(
            f"Draw again: {counted(boons.redraw_cost, 'excited point')} (you have {boons.points})",
            foot,
            key=REDRAW,
            refusal=redraw.refusal,
            help="Points that you spend are lost to the purse.",
            hint=str(digit),
            shortcut=gui.input.digit == digit,
        ):
            table.aiming.answer(Pick(REDRAW))
    gui.plate(build, opacity=0.95)
    build.inflate_ip(-40, -20)
    gui.rubric("Your build", build)
    draw_row(gui, "held", build, boons.held, "This will be your first boon.", partners)
    table.draw_peek_button(gui, len(faces) + 2)


def draw_row(
    gui: Gui,
    key: str,
    area: FRect,
    held: Sequence[BoonShown],
    if_none: str = "",
    marked: Sequence[str] = (),
) -> None:
    """A row of boons that explain themselves. `marked` are names."""
    if not held:
        gui.text(if_none, area, theme.NOTE, "centre")
    page = paged(gui, key, area, held, int(area.width // _LEAST_HELD))
    width = min(_HELD, area.width / max(1, len(page)))
    for boon in page:
        cell = take_left(area, width)
        if boon.name in marked:
            gui.plate(cell, theme.RAISED, theme.GOOD, edge_width=2.5)
        gui.explain((key, boon.id), cell, Card(boon.name, (boon.help,)))
        cell.inflate_ip(-8, -8)
        draw_medallion(
            gui,
            take_top(cell, max(24, min(68, cell.width, cell.height - 32)), 2),
            boon.art or "laurel",
            colour_of(boon),
        )
        hand.draw_fitted(gui, boon.name, cell, theme.SMALL.tinted(theme.PARCHMENT))


def _draw_face(gui: Gui, boon: BoonShown, area: FRect, lit: bool) -> None:
    kinds = ["Rare"] if boon.rare else []
    kinds += ["Your own"] if boon.own else []
    kinds += [boon.family.replace("_", " ").capitalize()] if boon.family else []
    style = theme.STRONG.sized(19).tinted(theme.GOLD if boon.rare else theme.PARCHMENT)
    gui.text("  ·  ".join(kinds), take_top(area, 28).inflate(-48, 0), style, "centre")
    draw_medallion(gui, take_top(area, 240), boon.art or "laurel", colour_of(boon), rays=True)
    gui.text(boon.name, take_top(area, 48, 6), theme.NAME.tinted(theme.GOLD), "centre")
    partners = take_bottom(area, 52, 4)
    hand.draw_fitted(gui, boon.help, area, theme.BODY.sized(25))
    if boon.goes_with:
        words = f"Goes with {listed(boon.goes_with)}"
        hand.draw_fitted(gui, words, partners, theme.STRONG.sized(20).tinted(theme.GOOD))
