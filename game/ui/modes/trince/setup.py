"""Choosing a warrior, and what each has won so far."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from game.engine.setup import HUMAN, Spec
from game.modes.trince.fighters import warrior_outfit
from game.modes.trince.odds import default_rules
from game.modes.trince.progress import RANK
from game.modes.trince.ruleset import Ruleset
from game.storage.kept_files import Kept
from game.ui import theme
from game.ui.app import App
from game.ui.art import figures
from game.ui.art.trinkets import trinket_icon
from game.ui.menus.draft import Draft
from game.ui.modes.trince.between import guild, ranks, tricks
from game.ui.modes.trince.warriors import Roster, Warrior, kind_of, open_roster
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _MOST_WARES, _MOST_RUNS = 4, 8, 8
RANKS = "ranks"
_KEPT = "Each name keeps its own gold, fame and items for each kind of warrior."


@lru_cache(maxsize=1)
def _roster(draft: Draft) -> Kept[Roster]:
    """A set-up screen makes a new draft after each run."""
    return open_roster()


def edit(gui: Gui, area: FRect, draft: Draft) -> Spec:
    ruleset = default_rules(draft.tables, frozenset(draft.house_rules))
    kept, named = _roster(draft), draft.setup(0).seats
    strip = take_bottom(area, 66, 4)
    kind = _pick(gui, area, draft, ruleset, kind_of(draft.tables, draft.seat))
    gui.plate(strip, theme.WELL, None, radius=8)
    strip.inflate_ip(-24, -10)
    if kept.trouble:
        gui.text("The warriors’ winnings cannot be read.", strip, theme.BODY.tinted(theme.BAD))
        gui.explain("winnings", strip, Card("Winnings", (kept.trouble,)))
    elif draft.seat.player == HUMAN:
        _best_runs(
            gui, take_right(strip, 250, 8), ruleset, kept.value, named[draft.chosen].name, kind
        )
        _winnings(gui, strip, ruleset, kept.value.warrior(named[draft.chosen].name, kind))
    else:
        gui.text("A bot starts each run with nothing.", strip, theme.NOTE, "centre")
    return replace(draft.seat.spec, ids=(kind,))


def edit_options(app: App, area: FRect, draft: Draft) -> None:
    """The rank, and the way to the guild. It also gives each seat what its warrior has won."""
    gui, visit = app.gui, take_bottom(area, 44, 8)
    roster, ranked = _roster(draft).value, RANKS in draft.house_rules
    for number, seat in enumerate(draft.setup(0).seats):
        kind, rank = kind_of(draft.tables, seat), seat.spec.settings.get(RANK, 1)
        spec = roster.spec_for(draft.tables, seat, kind, rank if ranked else None)
        own = roster.warrior(seat.name, kind) if seat.player == HUMAN else Warrior()
        if number == draft.chosen and gui.button("The guild’s wares", visit, key="The guild"):
            app.push(guild.GuildScreen(app, draft.tables, own.wares, own.gold))
        if ranked and number == draft.chosen:
            rank = ranks.edit(gui, area, draft, kind, own, spec.settings[RANK])
            spec = roster.spec_for(draft.tables, seat, kind, rank)
        draft.seats[number] = replace(draft.seats[number], spec=spec)


def _pick(gui: Gui, area: FRect, draft: Draft, ruleset: Ruleset, chosen: str) -> str:
    gui.rubric("Warrior", area)
    row, colour, picked = take_top(area, 144, 8), theme.seat_colour(draft.chosen), chosen
    page = paged(gui, "warriors", row, list(ruleset.warriors), _ACROSS)
    for kind, cell in zip(page, columns(row, _ACROSS), strict=False):
        if gui.tile(("warrior", kind), cell, chosen=kind == chosen):
            picked = kind
        name = take_bottom(cell, 38).inflate(-16, 0)
        gui.text(ruleset.warriors[kind].name, name, theme.STRONG.sized(23), "centre")
        outfit = warrior_outfit(ruleset, kind, draft.seat.look)
        gui.picture(figures.portrait(outfit, colour, gui.px(98)), cell.move(0, 3).center)
    warrior = ruleset.warriors[chosen]
    with gui.usual_text():
        gui.paragraph(f"{warrior.wounds} wounds. {warrior.help}", take_top(area, 56), theme.BODY)
    tricks.draw(gui, area, ruleset, chosen)
    return picked


def _winnings(gui: Gui, area: FRect, ruleset: Ruleset, own: Warrior) -> None:
    for label, figure in (("Gold", own.gold), ("Fame", own.fame), ("Runs", own.runs)):
        _figure(gui, take_left(area, 90, 4), label, str(figure), Card(label, (_KEPT,)))
    wares = [
        ruleset.effects[ruleset.guild[ware].effect] for ware in own.wares if ware in ruleset.guild
    ]
    if not wares:
        _figure(gui, area, "From the guild", "Nothing yet", Card("The guild", (_KEPT,)))
    for ware in wares[:_MOST_WARES]:
        cell = take_left(area, 46)
        gui.explain(("ware", ware.name), cell, Card(ware.name, (ware.help,)))
        gui.picture(trinket_icon(ware.art or "amulet", gui.px(44)), cell.center)


def _best_runs(
    gui: Gui, area: FRect, ruleset: Ruleset, roster: Roster, name: str, kind: str
) -> None:
    kinds = {warrior_id: row.name.lower() for warrior_id, row in ruleset.warriors.items()}
    lines = [
        f"{place}. {who}, {kinds.get(its_kind, its_kind)}: {feat}, on {feat.day:%d %b %Y}."
        for place, (feat, who, its_kind) in enumerate(roster.best_runs()[:_MOST_RUNS], 1)
    ]
    best, card = roster.warrior(name, kind).best, Card("Best runs", tuple(lines) or ("None yet.",))
    _figure(gui, area, "Best run", str(best) if best else "None yet", card)


def _figure(gui: Gui, area: FRect, label: str, value: str, card: Card) -> None:
    gui.explain(label, area, card)
    with gui.usual_text():
        gui.text(label, take_top(area, 24), theme.NOTE)
        gui.text(value, area, theme.STRONG.tinted(theme.GOLD))
