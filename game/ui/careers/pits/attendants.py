"""Attendants: choosing a trade, calling one after a win, their dice, and the list of them all."""

from pygame import FRect

from game.careers.pits import words
from game.careers.pits.components import Attendant, Serving, house_attendants
from game.careers.pits.rules import attendants, service
from game.careers.pits.ruleset import PitsWorld
from game.engine.events import counted, signed
from game.engine.questions import Choice
from game.engine.world import Entity
from game.ui import theme
from game.ui.app import App
from game.ui.careers.drawing import draw_in_alcove, line_up
from game.ui.careers.fighters import Fighters
from game.ui.careers.pits import labels
from game.ui.fight.figures import sheet
from game.ui.fight.playing import tray
from game.ui.menus.listing import Listing
from game.ui.widgets.cards import Card, percent
from game.ui.widgets.gui import Gui
from game.ui.widgets.layout import centred, take_bottom, take_left, take_right, take_top
from game.ui.widgets.paging import paged

_ACROSS, _WIDEST = 6, 300
_DICE = 2.2  # times their size in the tray


def _draw_winner(gui: Gui, area: FRect, fighters: Fighters, gladiator: Entity) -> None:
    """Takes its room off the left of the area."""
    column, name = _column(take_left(area, _WIDEST, 24)), fighters.figure(gladiator).name
    gui.text(name, take_bottom(column, 44, 6), theme.NAME.sized(30), "centre")
    fighters.draw_model(gui, gladiator, column, "cheer")


def _column(area: FRect) -> FRect:
    return centred((_WIDEST, 470), area.center)


def draw_trades(
    gui: Gui, area: FRect, world: PitsWorld, choice: Choice, fighters: Fighters
) -> str | None:
    rules, picked = world.rules, None
    _draw_winner(gui, area, fighters, choice.who)
    gui.rubric("An attendant of their own", area)
    words = "Whatever the trade, good service gives a re-roll in the next bout."
    gui.text(words, take_bottom(area, 30), theme.NOTE, "centre")
    shown = paged(gui, ("trades", choice.who), area, list(rules.trades), 4)
    for trade, cell in zip(shown, line_up(area, len(shown), _WIDEST, 520), strict=True):
        row, trial = rules.trades[trade], world.copy()
        skills = ", ".join(
            lesson.name for lesson in rules.lessons.values() if lesson.trade == trade
        )
        if gui.tile(trade, cell, card=Card(row.name, (f"Skills: {skills or 'none'}.",))):
            picked = trade
        cell.inflate_ip(-24, -24)
        figure = labels.attendant_figure(trial, attendants.take_on(trial, trade, choice.who))
        draw_in_alcove(gui, figure, take_top(cell, 330, 8), gore=False)
        gui.text(row.name, take_top(cell, 40), theme.STRONG.sized(28), "centre")
        gui.paragraph(row.about or "", cell, theme.NOTE, "centre")
    return picked


def best_first(world: PitsWorld, choice: Choice) -> list[Entity]:
    called = [option.target for option in choice.options if option.target]
    return sorted(
        called, key=lambda attendant: -service.most_that_serves(world, attendant, choice.who)
    )


def draw_call(
    gui: Gui,
    area: FRect,
    world: PitsWorld,
    choice: Choice | None,
    fighters: Fighters,
    gladiator: Entity,
) -> str | None:
    """Until there is a Choice, the house's attendants stand by the numbers of its die."""
    _draw_winner(gui, area, fighters, gladiator)
    gui.rubric("Call an attendant" if choice else "The house picks an attendant", area)
    words = "Good service gives a re-roll in the next bout. Failure costs the gladiator nothing."
    gui.text(words, take_bottom(area, 30), theme.NOTE, "centre")
    called = house_attendants(world)
    if choice:
        called = best_first(world, choice)
    shown, picked = paged(gui, ("attendants", gladiator), area, called, _ACROSS), None
    for attendant, cell in zip(shown, line_up(area, len(shown), _WIDEST, 580), strict=True):
        figure, key = labels.attendant_figure(world, attendant), f"call:{attendant}"
        learnt = ", ".join(tag.label for tag in figure.tags)
        if not choice:
            gui.plate(cell, theme.WELL, None)
        elif gui.tile(key, cell, card=Card(figure.name, (figure.subtitle + ".", learnt))):
            picked = key
        cell.inflate_ip(-16, -20)
        niche = take_top(cell, 300, 8)
        draw_in_alcove(gui, figure, centred((min(niche.width, 230), 300), niche.center), gore=False)
        name = theme.STRONG.sized(20)
        with gui.usual_text():
            lines = gui.lines(figure.name, cell.width, name)[:2]
        for line in (*[""] * (2 - len(lines)), *lines):
            gui.text(line, take_top(cell, 25), name, "centre")
        trade = world.rules.trades[world[Attendant][attendant].trade].name
        own = world[Attendant][attendant].master == gladiator
        gui.text(
            f"{trade}, their own" if own else trade, take_top(cell, 26, 14), theme.NOTE, "centre"
        )
        if choice:
            _draw_odds(gui, cell, world, attendant, gladiator)
        else:
            die = centred((64, 64), cell.center)
            gui.die(called.index(attendant) + 1, len(called), die, theme.PARCHMENT)
    return picked


def _draw_odds(
    gui: Gui, area: FRect, world: PitsWorld, attendant: Entity, gladiator: Entity
) -> None:
    rules = world.rules.attendants
    for label, dice, most, check in (
        ("Service", rules.service.dice, service.most_that_serves, service.service_check),
        ("Patron", rules.patron.dice, service.most_that_is_noticed, service.patron_roll),
    ):
        need = most(world, attendant, gladiator)
        chance = float(service.chance_of(check, world, attendant, gladiator))
        words = f"{label}: {percent(chance)}"
        gui.text(words, take_top(area, 32), theme.STRONG.tinted(theme.GOLD), "centre")
        gui.text(f"{need} or less on {dice}", take_top(area, 24, 12), theme.SMALL, "centre")


def draw_service(
    gui: Gui, area: FRect, world: PitsWorld, fighters: Fighters, gladiator: Entity, dice: tray.Tray
) -> None:
    attendant = next(iter(world[Serving]))
    figure = labels.attendant_figure(world, attendant)
    _draw_winner(gui, area, fighters, gladiator)
    column = _column(take_right(area, _WIDEST, 24))
    gui.text(figure.name, take_bottom(column, 44, 6), theme.NAME.sized(30), "centre")
    draw_in_alcove(gui, figure, column, gore=False)
    if not dice.chain:
        return
    throw, area = dice.chain[-1], centred((520, 520), area.center)
    rolled = throw.rolled
    gui.text(rolled.title, take_top(area, 60, 10), theme.DISPLAY.sized(42), "centre")
    if rolled.title == words.SERVICE:
        terms = {why: signed(n) for n, why in service.service_terms(world, attendant, gladiator)}
    else:
        mean, bonus = service.patron_terms(world, attendant, gladiator)
        terms = {"The mean of their T": f"{mean:g}", "Talents": signed(bonus)}
        terms["The dice must be under"] = f"{mean + bonus:g}"
    for why, amount in {**terms, "Needs": rolled.need}.items():
        row = take_top(area, 38)
        style = theme.STRONG.sized(26) if why == "Needs" else theme.BODY.sized(24)
        gui.text(amount, take_right(row, 160), style, "right")
        gui.text(why, row, style)
    gui.fill(take_top(area, 2, 30), theme.EDGE)
    cast, faces = rolled.casts[0], rolled.faces and rolled.faces[0]
    width = cast.dice.count * (tray.DIE + 4) * _DICE + 64
    room = centred((width, tray.DIE), take_top(area, 140, 6).center)
    tray.draw_cast(gui, throw, cast, faces or None, room, _DICE)
    if throw.settled == 1:
        style = theme.NAME.tinted(theme.GOOD if rolled.success else theme.BAD)
        gui.text(rolled.result, take_top(area, 50), style, "centre")


class Attendants(Listing[Entity]):
    def __init__(self, app: App, world: PitsWorld) -> None:
        self.world, about = world, world[Attendant]
        super().__init__(app, "Attendants", sorted(about, key=lambda who: not about[who].master))

    def draw_row(self, gui: Gui, area: FRect, index: int, item: Entity) -> None:
        about, figure = self.world[Attendant][item], labels.attendant_figure(self.world, item)
        sheet.draw_portrait(gui, figure, take_left(area, area.height, 16))
        who = take_left(area, 380, 16)
        gui.text(figure.name, take_top(who, 34), theme.STRONG.sized(24))
        gui.text(figure.subtitle, who, theme.NOTE)
        numbers = (
            f"LD {about.profile.ld}",
            f"T {about.profile.t}",
            f"{about.experience} experience",
            counted(about.patrons, "patron"),
        )
        gui.text("  ·  ".join(numbers), take_top(area, 34), theme.STRONG)
        gui.text(", ".join(tag.label for tag in figure.tags), area, theme.NOTE)
