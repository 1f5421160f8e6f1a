"""The set-up screen's editor: a ready-made fighter or a random one, and what is agreed."""

import secrets
from dataclasses import replace

from pygame import FRect

from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.scene import Stat
from game.engine.setup import Spec
from game.modes.almurzani.fighters import Build, is_ready_made, read_spec, ready_made, spec_of
from game.modes.almurzani.rules import building
from game.modes.almurzani.scene import dressed, profile
from game.modes.almurzani.tables import FLAWS, RATINGS, AlmurzaniTables, tables_of
from game.modes.almurzani.words import trait_help
from game.modes.starting import CAST
from game.ui import theme
from game.ui.art import figures
from game.ui.fight.figures.sheet import draw_profile, draw_tags
from game.ui.menus.draft import LONGEST_NAME, Draft
from game.ui.modes.almurzani.agreements import AgreementField, draw_agreed
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import take_grid, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _ROWS = 8, 2
_AGREEMENTS = 160  # the height kept for them, under the shelf


def edit(gui: Gui, area: FRect, draft: Draft, field: AgreementField) -> Spec:
    tables = tables_of(draft.tables)
    before = build = read_spec(tables, draft.seat.spec)
    top = take_top(area, 62, 2)
    if gui.button(
        "Random", take_right(top, 130, 14).inflate(0, -10), help="A legal build, by lot."
    ):
        build = random_fighter(tables, draft, build)
    draw_points(gui, take_right(top, 290, 14), tables, build)
    draw_profile(gui, profile(build), top)
    draw_tags(gui, _traits(tables, build), area)
    build = _ready_made(gui, area, tables, draft, build)
    gui.rubric("Agreed by the players", area)
    most = tables.building.most_agreed
    full = f"A fighter can have {most} of them." if len(build.agreed) >= most else ""
    if (agreed := field.draw(gui, take_top(area, 44, 6), full)) and agreed not in build.agreed:
        build = replace(build, agreed=(*build.agreed, agreed))
    struck = draw_agreed(gui, area, build.agreed)
    build = replace(
        build, agreed=tuple(agreement for agreement in build.agreed if agreement != struck)
    )
    return draft.seat.spec if build == before else spec_of(tables, build)


def _traits(tables: AlmurzaniTables, build: Build) -> tuple[Stat, ...]:
    tags = []
    for trait in build.traits:
        row = tables.traits[trait]
        label = f"Flaw: {row.name}" if row.kind in FLAWS else row.name
        tags.append(Stat(label, "", trait_help(tables, trait)))
    return tuple(tags) or (Stat("No style or flaw", "", "The builder has them."),)


def random_fighter(tables: AlmurzaniTables, draft: Draft, build: Build) -> Build:
    if build.ready_made and draft.seat.name == tables.fighters[build.ready_made].name:
        taken = {seat.name for seat in draft.seats}
        draft.change_seat(name=next((name for name, _ in CAST if name not in taken), ""))
    drawn = building.random_build(tables, Rng(secrets.randbits(31)))
    return replace(drawn, wounds=build.wounds, agreed=build.agreed)


def _ready_made(
    gui: Gui, area: FRect, tables: AlmurzaniTables, draft: Draft, build: Build
) -> Build:
    gui.rubric("Fighters of renown", area)
    height = min(90, (area.height - _AGREEMENTS) / _ROWS - 6)
    shelf = take_top(area, _ROWS * (height + 6), 0)
    shown = paged(gui, "renown", shelf, list(tables.fighters), _ACROSS * _ROWS)
    for fighter_id, cell in zip(
        shown, take_grid(shelf, len(shown), _ACROSS, height, 6), strict=True
    ):
        row, theirs = tables.fighters[fighter_id], ready_made(tables, fighter_id)
        ratings = ", ".join(f"{name} {n}" for name, n in zip(RATINGS, theirs.ratings, strict=True))
        traits = [
            f"{tables.traits[trait].name}. {trait_help(tables, trait)}" for trait in theirs.traits
        ]
        card = Card(row.name, (row.about, f"{ratings.capitalize()}.", *traits))
        chosen = build.ready_made == fighter_id
        if gui.tile(("renown", fighter_id), cell, chosen=chosen, card=card):
            build = replace(theirs, wounds=build.wounds, agreed=build.agreed)
            draft.change_seat(name=row.name[:LONGEST_NAME])
        outfit, colour = dressed(tables, theirs, Look()), theme.seat_colour(draft.chosen)
        face = figures.portrait(outfit, colour, gui.px(height - 28))
        gui.picture(face, take_top(cell, height - 24).center)
        style = theme.SMALL.tinted(theme.PARCHMENT)
        gui.text(
            fighter_id.replace("_", " ").capitalize(),
            cell.inflate(-8, 0).move(0, -2),
            style,
            "centre",
        )
    return build


def draw_points(gui: Gui, area: FRect, tables: AlmurzaniTables, build: Build) -> None:
    spent, points = building.cost(tables, build), tables.building.points
    fault, row = building.fault(tables, build), take_top(area, 34)
    left = f"{points - spent} left" if spent < points else "All spent"
    standing = "Illegal" if fault else "Renowned" if is_ready_made(tables, build) else left
    help = fault or "A fighter of renown need not fit the points, until you change them."
    gui.explain("points", row, Card(f"{spent} of {points} points", (help,)))
    gui.text(
        standing,
        take_right(row, 110),
        theme.STRONG.tinted(theme.BAD if fault else theme.GOOD),
        "right",
    )
    gui.text(f"{spent} of {points} points", row, theme.STRONG)
    gui.bar(take_top(area, 16, 8), spent / max(1, points), theme.BAD if fault else theme.GOLD)


def objection(draft: Draft) -> str:
    tables = tables_of(draft.tables)
    for seat in draft.seats:
        if fault := building.fault(tables, read_spec(tables, seat.spec)):
            return f"{seat.name}’s build is illegal. {fault}"
    return ""
