"""The pits between bouts. It shows whichever part of the day has been told so far."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.careers.pits import words
from game.careers.pits.components import Agenda, Booking, Gladiator, Serving, overseer
from game.careers.pits.rules import attendants, service, stable, training
from game.careers.pits.ruleset import PitsWorld
from game.engine.body import name_of
from game.engine.questions import END, Bout, Choice, Option, Pick
from game.engine.rules import Result
from game.engine.setup import Setup
from game.engine.world import FIGHT, Entity
from game.ui import theme
from game.ui.app import App
from game.ui.careers.pits.attendants import (
    Attendants,
    best_first,
    draw_call,
    draw_service,
    draw_trades,
)
from game.ui.careers.pits.labels import stable_name
from game.ui.careers.pits.next_bout import draw_next_bout
from game.ui.careers.pits.recruiting import Recruiting
from game.ui.careers.pits.shop import Shop
from game.ui.careers.pits.stable import StableView
from game.ui.careers.pits.standings import Ranking, draw_ending
from game.ui.careers.run import Run
from game.ui.careers.screen import CareerScreen
from game.ui.fight.controls import bar
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_right, take_top

_OPENED_FROM_THE_STABLE = (stable.RECRUIT, training.TRAIN, attendants.TEACH)  # kinds of Choice


class PitsScreen(CareerScreen):
    routine_rolls = words.HOUSE_PICKS, words.SERVICE, words.PATRON

    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self.stable = StableView(self.fighters, self.matchups)
        self._seat = next(iter(run.humans), 0)  # whose stable is on show
        self._recruiting: Recruiting | None = None

    @property
    def world(self) -> PitsWorld:
        return self.news.world

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        if option.id == END:
            return choice.kind in (stable.RECRUIT, service.CALL)
        return choice.kind != training.MAKE_ROOM

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        actions, mine, foe = [], self.stable.chosen, self.stable.opponent
        if choice.kind == stable.STABLE and mine and foe:
            fight = partial(self.answer, stable.match_id(mine, foe))
            label = f"Fight {name_of(self.world, foe)}"
            actions.append(bar.Action("book", label, fight, True, command=Command.PROCEED))
        elif choice.kind == stable.RECRUIT and self._recruiting:
            actions.append(self._recruiting.action(self.answer))
        elif choice.kind == service.CALL:
            best = best_first(self.world, choice)[0]
            call, label = partial(self.answer, f"call:{best}"), f"Call {name_of(self.world, best)}"
            actions.append(bar.Action("call", label, call, True, command=Command.PROCEED))
        if (end := choice.option(Pick(END))) and self.draws_itself(choice, end):
            actions.append(bar.Action(END, end.label, partial(self.answer, END)))
        return actions

    def way_back(self) -> Callable[[], None] | None:
        choice = self.choice
        if choice and choice.kind in _OPENED_FROM_THE_STABLE and choice.option(Pick(END)):
            return partial(self.answer, END)
        return self.run.unbook if self.run.can_unbook else super().way_back()

    def tables_changed(self) -> None:
        super().tables_changed()
        self._recruiting = None

    def follows(self, bout: Bout) -> bool:
        """People wait only for their own bouts, and for the title."""
        booking, humans = self.world.fact(Booking), self.run.humans
        pair = booking.challenger, booking.opponent
        theirs = any(self.world[Gladiator][gladiator].seat in humans for gladiator in pair)
        return theirs or not humans or overseer(self.world) in pair

    def coming(self) -> Iterable[Setup]:
        """The day's bouts for each of a person's gladiators."""
        run, choice = self.run, self.run.match.choice
        if not (choice and choice.kind == stable.STABLE and choice.seat in run.humans):
            return super().coming()
        pairs = [(offer.item, offer.target) for offer in choice.options]
        return [run.rules.setup_between(run.match.world, (a, b)) for a, b in pairs if a and b]

    def draw_main(self, gui: Gui, area: FRect) -> str | None:
        world = self.world
        task, who = next(iter(world.fact(Agenda).tasks), ("rivals", FIGHT))
        seat = world.rules.owner(world, who)
        if seat is not None and (seat in self.run.humans or not self.run.humans):
            self._seat = seat
        self._draw_tabs(gui, take_top(area, 42, 8))
        bout, picked = self.run.match.bout, None
        if result := world[Result].get(FIGHT):
            draw_ending(gui, area, world, self.fighters, result)
        elif bout and world is self.run.match.world and not bout.offstage and self.follows(bout):
            draw_next_bout(gui, area, world, self.matchups, bout)
        elif seat == self._seat:
            picked = self._draw_task(gui, area, task, who)
        else:
            picked = self.stable.draw(gui, area, world, self.choice, self._seat)
        return picked

    def _draw_task(self, gui: Gui, area: FRect, task: str, who: Entity) -> str | None:
        """What the stable on show is doing now."""
        world, choice, fighters = self.world, self.choice, self.fighters
        if world[Serving]:
            draw_service(gui, area, world, fighters, who, self.news.tray)
            return None
        if task == "attend":
            return draw_call(gui, area, world, choice, fighters, who)
        if choice and task == "hire":
            return draw_trades(gui, area, world, choice, fighters)
        if choice and task == "recruit":
            if not self._recruiting or self._recruiting.place != (choice.seat, world.spawned):
                self._recruiting = Recruiting(self.app, world, choice.seat)
            self._recruiting.draw(gui, area)
            return None
        if choice and task in ("train", "teach"):
            shop = Shop(world, who, self.stable.opponent, fighters, self.finder, self.matchups)
            return shop.draw(gui, area)
        return self.stable.draw(gui, area, world, choice, self._seat)

    def _draw_tabs(self, gui: Gui, row: FRect) -> None:
        app, world, style = self.app, self.world, theme.STRONG.sized(20)
        if gui.button("Hall of fame", take_right(row, 170, 8), style=style):
            app.push(Ranking(app, world, self.fighters, living=False))
        if gui.button("Attendants", take_right(row, 170, 8), style=style):
            app.push(Attendants(app, world))
        if gui.button("Rankings", take_right(row, 170, 8), style=style):
            app.push(Ranking(app, world, self.fighters, living=True))
        gui.text(stable_name(world, self._seat), row, theme.NAME.sized(30).tinted(theme.GOLD))
