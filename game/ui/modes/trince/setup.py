"""Choosing a warrior, and what each has won so far."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from game.engine.events import counted
from game.engine.setup import HUMAN, Spec
from game.modes.trince.fighters import warrior_outfit
from game.modes.trince.odds import default_rules
from game.modes.trince.rows import Effect, Spell
from game.modes.trince.ruleset import Ruleset
from game.storage.kept_files import Kept
from game.ui import theme
from game.ui.art import figures
from game.ui.art.trinkets import trinket_icon
from game.ui.menus.draft import Draft
from game.ui.modes.trince.warriors import Feat, Roster, Warrior, open_roster
from game.ui.widgets.cards import Card
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _MOST_TRICKS, _TRICK, _MOST_WARES, _MOST_RUNS = 4, 3, 54, 8, 8
_KEPT = "Each name keeps its own gold, fame and items for each kind of warrior."


@lru_cache(maxsize=1)
def _roster(draft: Draft) -> Kept[Roster]:
    """A set-up screen makes a new draft after each run."""
    return open_roster()


def edit(gui: Gui, area: FRect, draft: Draft) -> Spec:
    ruleset, kept, named = default_rules(draft.tables), _roster(draft), draft.setup(0).seats
    kinds = [
        next(spec_id for spec_id in seat.spec.ids if spec_id in ruleset.warriors) for seat in named
    ]
    strip = take_bottom(area, 66, 4)
    kind = kinds[draft.chosen] = _pick(gui, area, draft, ruleset, kinds[draft.chosen])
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
    for number, (seat, its_kind) in enumerate(zip(named, kinds, strict=True)):
        spec = kept.value.spec_for(draft.tables, seat, its_kind)
        draft.seats[number] = replace(draft.seats[number], spec=spec)
    return draft.seat.spec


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
        tricks: list[Effect | Spell] = [ruleset.effects[trait] for trait in warrior.traits]
        tricks += [ruleset.spells[spell] for spell in warrior.spells]
        for trick in tricks[:_MOST_TRICKS]:
            row = take_top(area, _TRICK, 2)
            picture = trinket_icon(trick.art or "laurel", gui.px(44))
            gui.picture(picture, take_left(row, 48, 12).center)
            title = f"{trick.name}: {trick.power} power" if isinstance(trick, Spell) else trick.name
            gui.text(title, take_top(row, 28), theme.STRONG.tinted(theme.GOLD))
            gui.text(trick.help, row, theme.NOTE)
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
        f"{place}. {who}, {kinds.get(its_kind, its_kind)}: {_feat(feat)}, on {feat.day:%d %b %Y}."
        for place, (feat, who, its_kind) in enumerate(roster.best_runs()[:_MOST_RUNS], 1)
    ]
    best, card = roster.warrior(name, kind).best, Card("Best runs", tuple(lines) or ("None yet.",))
    _figure(gui, area, "Best run", _feat(best) if best else "None yet", card)


def _feat(feat: Feat) -> str:
    return f"{counted(feat.releases, 'release')}, {feat.purse} gold"


def _figure(gui: Gui, area: FRect, label: str, value: str, card: Card) -> None:
    gui.explain(label, area, card)
    with gui.usual_text():
        gui.text(label, take_top(area, 24), theme.NOTE)
        gui.text(value, area, theme.STRONG.tinted(theme.GOLD))
