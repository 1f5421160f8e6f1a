"""The types of gladiator on show, for a school to take one."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from game.careers.schools.components import Gladiator, stable_of, type_of
from game.careers.schools.rules.profiles import base_scores, rested_spec
from game.careers.schools.ruleset import Ruleset, SchoolsWorld
from game.careers.stories import Entry
from game.engine.appearance import Look
from game.engine.body import name_of
from game.engine.questions import Choice, Option
from game.engine.scene import Figure
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.world import Entity
from game.ui import theme
from game.ui.art.figures import Pose
from game.ui.careers.drawing import dim, draw_alcove
from game.ui.careers.fighters import Fighters
from game.ui.careers.finder import Finder
from game.ui.careers.schools import labels
from game.ui.fight.figures import sheet
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_grid, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _DOWN = 5, 2


def draw_recruiting(
    gui: Gui, area: FRect, world: SchoolsWorld, choice: Choice, fighters: Fighters, finder: Finder
) -> str | None:
    stable, strip = stable_of(world, choice.who), take_top(area, 60, 10)
    gui.text("Your stable", take_left(strip, 150, 8), theme.RUBRIC)
    for place, cell in enumerate(columns(strip, world.rules.campaign.stable)):
        gui.plate(cell, theme.WELL, None, radius=8)
        if place == len(stable) and (gone := _last_to_leave(world, choice.who)):
            fighters.draw_portrait(gui, gone, take_left(cell, 60, 8).inflate(-6, -6))
            gui.text(name_of(world, gone), take_top(cell, 32), theme.STRONG.tinted(theme.MUTED))
            fate = "Died on the sand" if world[Gladiator][gone].fate == "dead" else "Has gone free"
            gui.text(fate, take_top(cell, 22), theme.NOTE)
            continue
        if place >= len(stable):
            gui.text("An empty cell", cell, theme.NOTE.tinted(theme.FAINT), "centre")
            continue
        fighters.draw_portrait(gui, stable[place], take_left(cell, 60, 8).inflate(-6, -6))
        gui.text(name_of(world, stable[place]), take_top(cell, 32), theme.STRONG)
        labels.draw_kind(gui, take_top(cell, 22), type_of(world, stable[place]))
    offers = {option.id: option for option in (*choice.options, *choice.barred)}
    key, a_page, types = ("types", choice.seat), _ACROSS * _DOWN, world.rules.types
    found = finder.narrow(gui, key, area, list(types), lambda kind: types[kind].name, a_page)
    shown = paged(gui, key, area, found, a_page)
    cells = take_grid(area, len(shown), _ACROSS, area.height / _DOWN - 4)
    picked = None
    for kind, cell in zip(shown, cells, strict=True):
        if _draw_type(gui, cell, world.rules, offers[kind], choice.seat, fighters.gore):
            picked = kind
    return picked


def _last_to_leave(world: SchoolsWorld, school: Entity) -> Entity | None:
    everyone = world[Gladiator]
    latest_first = (entry.fighter for entry in reversed(list(world[Entry].values())))
    theirs = (who for who in latest_first if everyone[who].school == school)
    return next((who for who in theirs if everyone[who].fate != "serving"), None)


def _draw_type(gui: Gui, cell: FRect, rules: Ruleset, offer: Option, seat: int, gore: bool) -> bool:
    """Gives whether it is pressed."""
    row, whole = rules.types[offer.id], cell.copy()
    scores = base_scores(row)
    card = labels.type_card(rules, offer.id, scores)
    pressed = gui.tile(offer.id, cell, refusal=offer.refusal, card=card)
    cell.inflate_ip(-20, -12)
    head = take_top(cell, 30, 2)
    style = theme.SMALL.tinted(labels.WEIGHT_COLOURS[row.weight])
    gui.text(row.weight, take_right(head, 64), style, "right")
    gui.text(row.name, head, theme.STRONG.sized(24))
    gui.text(row.trick, take_bottom(cell, 26), theme.SMALL.tinted(theme.PARCHMENT))
    labels.draw_scores(gui, take_bottom(cell, 70, 4), scores, scores, scores)
    room = draw_alcove(gui, cell, seat, lit=not offer.refusal)
    figure = _figure_of_type(rules, offer.id, seat)
    pose: Pose | None = "guard" if gui.hot == offer.id else None
    sheet.draw_model(gui, figure, room.inflate(0, 26), gore, pose)
    if offer.refusal:
        dim(gui, whole)
    return pressed


@lru_cache(maxsize=128)
def _figure_of_type(rules: Ruleset, kind: str, seat: int) -> Figure:
    number = list(rules.types).index(kind)
    look = Look(("man", "woman")[number % 2], number, number + 1)
    spec = rested_spec(rules, kind)
    seats = tuple(Seat(kind, HUMAN, side, look, spec) for side in range(2))
    shown = rules.mode.preview(rules.tables, Setup(rules.mode.id, seats, 0)).figures[0]
    return replace(shown, seat=seat)
