"""The set-up screen's editor: a ready-made gladiator, a random one or the veteran's."""

import secrets

from pygame import FRect

from game.bots.warhammer import veteran
from game.content.faults import listed
from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.setup import Spec
from game.modes.warhammer import sheet
from game.modes.warhammer.descriptions import summary
from game.modes.warhammer.kit import Kit, kit_from, spec_of, starting_profile
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import WarhammerTables, tables_of
from game.ui import theme
from game.ui.art.figures import miniature
from game.ui.colours import Colour
from game.ui.fight.figures.sheet import draw_profile, draw_tags
from game.ui.menus.draft import Draft
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _MOST_TAGS = 6, 12
_MOST_REMARKS = 5  # lines
_TALL = 120  # tiles higher than this show the figure


def edit(gui: Gui, area: FRect, draft: Draft) -> Spec:
    """Enough to pick a fighter at once, without opening the builder."""
    tables, colour = tables_of(draft.tables, draft.house_rules), theme.seat_colour(draft.chosen)
    kit = kit_from(tables, draft.seat.spec)
    top = take_top(area, 150, 4)
    draw_points(gui, take_right(top, 340, 24), tables, kit)
    draw_profile(gui, sheet.profile_line(kit.profile, starting_profile(tables)), top)
    draw_tags(gui, sheet.abilities(tables, kit.ids)[:_MOST_TAGS], top)
    random_row = take_bottom(area, 48, 8)
    gui.rubric("Ready-made", area)
    kit = ready_made(gui, area, tables, kit, draft.seat.look, colour)
    return spec_of(tables, random_builds(gui, random_row, tables, kit))


def draw_points(gui: Gui, area: FRect, tables: WarhammerTables, kit: Kit) -> None:
    """What is spent, why the build is illegal, and what in it does nothing."""
    spent, points, faults = (
        building.cost(tables, kit),
        tables.building.points,
        building.faults(tables, kit),
    )
    row = take_top(area, 34)
    gui.text(f"{spent} of {points} points", row, theme.STRONG.sized(24))
    standing = "Illegal" if faults else f"{points - spent} left" if spent < points else "All spent"
    gui.text(standing, row, theme.STRONG.tinted(theme.BAD if faults else theme.GOOD), "right")
    gui.bar(
        take_top(area, 16, 8), spent / max(1, points), theme.BAD if spent > points else theme.GOLD
    )
    names = [
        tables.wares[ware].name if ware in kit.ids else ware.upper()
        for ware in building.idle(tables, kit)
    ]
    remarks = " ".join(faults) or (f"{listed(names)} would do nothing." if names else "")
    style = theme.NOTE.tinted(theme.BAD if faults else theme.GOLD)
    for line in gui.lines(remarks, area.width, style)[: min(_MOST_REMARKS, int(area.height / 23))]:
        gui.text(line, take_top(area, 23), style)


def ready_made(
    gui: Gui, row: FRect, tables: WarhammerTables, kit: Kit, look: Look, colour: Colour
) -> Kit:
    shown = paged(gui, "ready-made", row, list(tables.gladiators), _ACROSS)
    picked = kit
    for gladiator_id, cell in zip(shown, columns(row, _ACROSS, 6), strict=False):
        gladiator = tables.gladiators[gladiator_id]
        theirs = building.ready_made(tables, gladiator)
        card = Card(gladiator.name, (gladiator.about or "", summary(tables, theirs)))
        if gui.tile(("ready-made", gladiator_id), cell, chosen=theirs == kit, card=card):
            picked = theirs
        if cell.height > _TALL:
            label = take_bottom(cell, 34)
            inch = gui.px(min(cell.height / 3.5, cell.width / 2.6))
            foot = gui.pixels(cell).move(0, -gui.px(8)).midbottom
            miniature(sheet.dressed(tables, theirs, look), colour, inch).draw(gui.surface, foot)
            cell = label
        gui.text(gladiator.name, cell.inflate(-12, 0), theme.STRONG.sized(20), "centre")
    return picked


def random_builds(gui: Gui, row: FRect, tables: WarhammerTables, kit: Kit) -> Kit:
    random, best = columns(row, 2, 6)
    if gui.button("Random build", random, help="Any legal build with nothing idle in it."):
        return building.random_build(tables, Rng(secrets.randbits(31)))
    if gui.button("Veteran’s build", best, help="The best of some random builds, by the odds."):
        return veteran.build(tables, Rng(secrets.randbits(31)))
    return kit
