"""The pits between bouts. It shows whichever part of the day has been told so far."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.careers.pits.components import (
    Agenda,
    Booking,
    Gladiator,
    PitsWorld,
    Serving,
    Stable,
    overseer,
)
from game.careers.pits.rules import attendants, stable, training
from game.engine.body import name_of
from game.engine.questions import END, Bout, Choice, Option, Pick
from game.engine.rules import Result
from game.engine.world import FIGHT
from game.ui import theme
from game.ui.app import App, Screen
from game.ui.careers.pits import attendants as service
from game.ui.careers.pits import next_bout, standings
from game.ui.careers.pits.odds import BoutOdds
from game.ui.careers.pits.recruiting import Recruiting
from game.ui.careers.pits.shop import Spending
from game.ui.careers.pits.stable import Yard
from game.ui.careers.run import Run
from game.ui.careers.screen import CareerScreen
from game.ui.fight.controls import bar
from game.ui.widgets.gui import Gui
from game.ui.widgets.input import Command
from game.ui.widgets.layout import take_right, take_top

_ROLLS: dict[str, Callable[["PitsScreen"], Screen]] = {
    "Hall of fame": standings.HallOfFame,
    "Attendants": standings.Attendants,
    "Rankings": standings.Rankings,
}
_OFF_THE_YARD = (stable.RECRUIT, training.TRAIN, attendants.TEACH)


class PitsScreen(CareerScreen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app, run)
        self.prospects, self.yard = BoutOdds(), Yard(self)
        self._seat = next(iter(run.humans), 0)  # whose stable is on show
        self._recruiting: Recruiting | None = None
        self._picked: str | None = None

    @property
    def world(self) -> PitsWorld:
        return self.news.world

    def pick(self, option_id: str) -> None:
        """It is answered once the frame is drawn, and only if a person is being asked."""
        self._picked = option_id if self.choice else None

    def draws_itself(self, choice: Choice, option: Option) -> bool:
        if option.id == END:
            return choice.kind in (stable.RECRUIT, attendants.CALL)
        return choice.kind != training.MAKE_ROOM

    def more_actions(self, choice: Choice) -> list[bar.Action]:
        actions, mine, foe = [], self.yard.chosen, self.yard.opponent
        if choice.kind == stable.STABLE and mine and foe:
            fight = partial(self.answer, stable.match_id(mine, foe))
            label = f"Fight {name_of(self.world, foe)}"
            actions.append(bar.Action("book", label, fight, True, command=Command.PROCEED))
        elif choice.kind == stable.RECRUIT and self._recruiting:
            actions.append(self._recruiting.action())
        elif choice.kind == attendants.CALL:
            best = service.best_first(self.world, choice)[0]
            call, label = partial(self.answer, f"call:{best}"), f"Call {name_of(self.world, best)}"
            actions.append(bar.Action("call", label, call, True, command=Command.PROCEED))
        ends = [
            each for each in choice.options if each.id == END and self.draws_itself(choice, each)
        ]
        return actions + [bar.Action(END, each.label, partial(self.answer, END)) for each in ends]

    def way_back(self) -> Callable[[], None] | None:
        choice = self.choice
        if choice and choice.kind in _OFF_THE_YARD and choice.option(Pick(END)):
            return partial(self.answer, END)
        return self.run.unbook if self.run.can_unbook else super().way_back()

    def tables_changed(self) -> None:
        super().tables_changed()
        self._recruiting = None

    def follows(self, bout: Bout) -> bool:
        """People wait only for their own bouts, and for the title."""
        booking, humans = self.world.fact(Booking), self.run.humans
        pair = booking.challenger, booking.opponent
        theirs = any(self.world[Gladiator][each].seat in humans for each in pair)
        return theirs or not humans or overseer(self.world) in pair

    def draw_main(self, gui: Gui, area: FRect) -> None:
        world = self.world
        chore, who = next(iter(world.fact(Agenda).tasks), ("rivals", FIGHT))
        seat = world.rules.owner(world, who)
        if seat is not None and (seat in self.run.humans or not self.run.humans):
            self._seat = seat
        self._tabs(gui, take_top(area, 42, 8))
        bout, choice = self.run.match.bout, self.choice
        if result := world[Result].get(FIGHT):
            next_bout.draw_ending(self, gui, area, result)
        elif bout and world is self.run.match.world and not bout.offstage and self.follows(bout):
            next_bout.draw_bout(self, gui, area, world.fact(Booking))
        elif seat != self._seat:
            self.yard.draw(gui, area, self._seat)
        elif world[Serving]:
            service.draw_service(self, gui, area, next(iter(world[Serving])), who)
        elif chore == "attend":
            service.draw_call(self, gui, area, who)
        elif choice and chore == "hire":
            service.draw_trades(self, gui, area, choice)
        elif choice and chore == "recruit":
            if not self._recruiting or self._recruiting.place != (choice.seat, world.spawned):
                self._recruiting = Recruiting(self, choice.seat)
            self._recruiting.draw(gui, area)
        elif choice and chore in ("train", "teach"):
            Spending(self, gui, who).draw(area)
        else:
            self.yard.draw(gui, area, self._seat)
        self.moving |= self.prospects.work()
        if picked := self._picked:
            self._picked = None
            self.answer(picked)

    def _tabs(self, gui: Gui, row: FRect) -> None:
        for label, roll in _ROLLS.items():
            if gui.button(label, take_right(row, 170, 8), style=theme.STRONG.sized(20)):
                self.app.push(roll(self))
        home = next(each for each, about in self.world[Stable].items() if about.seat == self._seat)
        words = f"{theme.numeral(self._seat)}   {name_of(self.world, home)}"
        gui.text(words, row, theme.NAME.sized(30).tinted(theme.GOLD))
