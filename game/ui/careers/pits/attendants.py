"""Attendants at work: choosing a trade, calling one after a win, and their dice."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.careers.pits.components import Attendant, PitsWorld
from game.careers.pits.rules import attendants
from game.engine.body import name_of
from game.engine.events import signed
from game.engine.questions import Choice
from game.engine.world import Entity
from game.ui import theme
from game.ui.careers.pits import labels
from game.ui.fight.playing import tray
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, columns, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

if TYPE_CHECKING:
    from game.ui.careers.pits.screen import PitsScreen

_ACROSS, _WIDEST = 6, 300
_DICE = 2.2  # times their size in the tray


def _winner(pits: "PitsScreen", gui: Gui, area: FRect, gladiator: Entity) -> None:
    column = centred((_WIDEST, 470), take_left(area, _WIDEST, 24).center)
    gui.text(
        name_of(pits.world, gladiator), take_bottom(column, 44, 6), theme.NAME.sized(30), "centre"
    )
    pits.model(gui, gladiator, column, "cheer")


def _cells(area: FRect, count: int, height: float) -> list[FRect]:
    return columns(centred((min(area.width, _WIDEST * count), height), area.center), count)


def draw_trades(pits: "PitsScreen", gui: Gui, area: FRect, choice: Choice) -> None:
    rules = pits.world.rules
    _winner(pits, gui, area, choice.who)
    gui.rubric("An attendant of their own", area)
    shown = paged(gui, ("trades", choice.who), area, list(rules.trades), 4)
    for trade, cell in zip(shown, _cells(area, len(shown), 520), strict=True):
        row, trial = rules.trades[trade], pits.world.copy()
        skills = ", ".join(each.name for each in rules.lessons.values() if each.trade == trade)
        if gui.tile(trade, cell, card=Card(row.name, (f"Skills: {skills or 'none'}.",))):
            pits.pick(trade)
        cell.inflate_ip(-24, -24)
        figure = labels.attendant_figure(trial, attendants.take_on(trial, trade, choice.who))
        labels.draw_attendant(gui, figure, take_top(cell, 330, 8))
        gui.text(row.name, take_top(cell, 40), theme.STRONG.sized(28), "centre")
        gui.paragraph(row.about or "", cell, theme.NOTE, "centre")


def best_first(world: PitsWorld, choice: Choice) -> list[Entity]:
    called = [option.target for option in choice.options if option.target]
    return sorted(called, key=lambda each: -attendants.most_that_serves(world, each, choice.who))


def draw_call(pits: "PitsScreen", gui: Gui, area: FRect, gladiator: Entity) -> None:
    """Until there is a Choice, the house's attendants stand by the numbers of its die."""
    world, choice = pits.world, pits.choice
    _winner(pits, gui, area, gladiator)
    gui.rubric("Call an attendant" if choice else "The house picks an attendant", area)
    words = "Good service gives a re-roll in the next bout. Failure costs the gladiator nothing."
    gui.text(words, take_bottom(area, 30), theme.NOTE, "centre")
    called = [each for each, about in world[Attendant].items() if about.master is None]
    if choice:
        called = best_first(world, choice)
    shown = paged(gui, ("attendants", gladiator), area, called, _ACROSS)
    for each, cell in zip(shown, _cells(area, len(shown), 580), strict=True):
        figure, key = labels.attendant_figure(world, each), f"call:{each}"
        learnt = ", ".join(tag.label for tag in figure.tags)
        if not choice:
            gui.plate(cell, theme.WELL, None)
        elif gui.tile(key, cell, card=Card(figure.name, (figure.subtitle + ".", learnt))):
            pits.pick(key)
        cell.inflate_ip(-16, -20)
        niche = take_top(cell, 300, 8)
        labels.draw_attendant(gui, figure, centred((min(niche.width, 230), 300), niche.center))
        name = theme.STRONG.sized(20)
        with gui.usual_text():
            lines = gui.lines(figure.name, cell.width, name)[:2]
        for line in (*[""] * (2 - len(lines)), *lines):
            gui.text(line, take_top(cell, 25), name, "centre")
        trade = world.rules.trades[world[Attendant][each].trade].name
        own = world[Attendant][each].master == gladiator
        gui.text(trade + ", their own" * own, take_top(cell, 26, 14), theme.NOTE, "centre")
        if choice:
            _draw_odds(pits, gui, cell, each, gladiator)
        else:
            die = centred((64, 64), cell.center)
            gui.die(called.index(each) + 1, len(called), die, theme.PARCHMENT)


def _draw_odds(
    pits: "PitsScreen", gui: Gui, area: FRect, attendant: Entity, gladiator: Entity
) -> None:
    world, rules = pits.world, pits.world.rules.attendants
    for label, dice, most, check in (
        ("Service", rules.service.dice, attendants.most_that_serves, attendants.service_check),
        ("Patron", rules.patron.dice, attendants.most_that_is_noticed, attendants.patron_roll),
    ):
        need = most(world, attendant, gladiator)
        words = (
            f"{label}: {percent(float(attendants.chance_of(check, world, attendant, gladiator)))}"
        )
        gui.text(words, take_top(area, 32), theme.STRONG.tinted(theme.GOLD), "centre")
        gui.text(f"{need} or less on {dice}", take_top(area, 24, 12), theme.SMALL, "centre")


def draw_service(
    pits: "PitsScreen", gui: Gui, area: FRect, attendant: Entity, gladiator: Entity
) -> None:
    world, figure = pits.world, labels.attendant_figure(pits.world, attendant)
    _winner(pits, gui, area, gladiator)
    column = centred((_WIDEST, 470), take_right(area, _WIDEST, 24).center)
    gui.text(figure.name, take_bottom(column, 44, 6), theme.NAME.sized(30), "centre")
    labels.draw_attendant(gui, figure, column)
    if not pits.tray.chain:
        return
    throw, area = pits.tray.chain[-1], centred((520, 520), area.center)
    rolled = throw.rolled
    gui.text(rolled.title, take_top(area, 60, 10), theme.DISPLAY.sized(42), "centre")
    if rolled.title == attendants.SERVICE:
        terms = {why: signed(n) for n, why in attendants.service_terms(world, attendant, gladiator)}
    else:
        mean, bonus = attendants.patron_terms(world, attendant, gladiator)
        terms = {"The mean of their T": f"{mean:g}", "Talents": signed(bonus)}
        terms["The dice must be under"] = f"{mean + bonus:g}"
    for why, amount in {**terms, "Needs": rolled.need}.items():
        row, style = (
            take_top(area, 38),
            theme.STRONG.sized(26) if why == "Needs" else theme.BODY.sized(24),
        )
        gui.text(amount, take_right(row, 160), style, "right")
        gui.text(why, row, style)
    gui.fill(take_top(area, 2, 30), theme.EDGE)
    cast, faces = rolled.casts[0], rolled.faces and rolled.faces[0]
    width = cast.dice.count * (tray.DIE + 4) * _DICE + 64
    dice = centred((width, tray.DIE), take_top(area, 140, 6).center)
    tray.draw_cast(gui, throw, cast, faces or None, dice, _DICE)
    if throw.settled == 1:
        style = theme.NAME.tinted(theme.GOOD if rolled.success else theme.BAD)
        gui.text(rolled.result, take_top(area, 50), style, "centre")
