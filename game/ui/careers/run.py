"""A career as the window runs it: saved at each decision, with its bots and its bouts."""

import time
from collections import deque
from typing import Any, NamedTuple

from game.bots.registry import CHAMPION
from game.careers.career import CareerRules
from game.careers.events import News
from game.careers.registry import CAREERS
from game.careers.standings import NO_STANDINGS, Standings
from game.content.restoring import keeping_removed
from game.engine.events import Announced
from game.engine.match import Match
from game.engine.questions import Bout, Choice, Fought, Pick
from game.engine.recording import Recording
from game.engine.rules import Result, Rules
from game.engine.setup import HUMAN, Setup
from game.engine.snapshot import dump, load
from game.engine.world import AnyWorld, Event, World
from game.modes.registry import MODES
from game.storage import replays
from game.storage.progress import Progress
from game.storage.slots import CAREER, FIGHT, Slot, stamp
from game.storage.stored_tables import refusing_bad_data
from game.ui.app import App
from game.ui.careers.journal import NO_EVENT, Journal, Line
from game.ui.careers.settled import DecidingDice, Settled, stories_of
from game.ui.fight.running.autosave import BoutAutosave
from game.ui.fight.running.runner import Runner
from game.ui.fight.screen import FightScreen
from game.ui.modes.registry import fight_screen

_WORK_A_FRAME = 0.012  # seconds


def has_a_person(bout: Bout) -> bool:
    return any(seat.player == HUMAN for seat in bout.setup.seats)


class Report(NamedTuple):
    """An event that the screen has yet to tell, or a card that it has yet to show."""

    event: Event
    world: AnyWorld  # after it
    line: Line
    card: Settled | Standings | None = None


class Run(Runner):
    def __init__(self, app: App, rules: CareerRules, slot: Slot, progress: Progress) -> None:
        self.app, self.rules, self.slot = app, rules, slot
        self.journal, self.news = Journal(), deque[Report]()
        self._heard = 0  # events since the career was opened, less those taken back
        self._heard_before: list[int] = []  # each step that a person has begun
        self._before_booking: Match | None = None
        self._settling: Runner | None = None
        self._dice: DecidingDice | None = None  # of the bout being settled, if it is to have a card
        origin = progress.latest.origin
        self.standings = NO_STANDINGS.followed_by(rules.rounds_over(origin), rules.placings(origin))
        if self._load_journal():
            # It already holds what the unfinished step tells as it is played again.
            super().__init__(progress, app.thinker)
            self._listen(self._hear)
            self.old_news = list(self.journal.lines)
        else:
            self.journal.recall(progress.latest.origin)
            self.old_news = list(self.journal.lines)
            super().__init__(progress, app.thinker, self._hear)
        self._moved_on()

    @classmethod
    def begin(cls, app: App, rules: CareerRules) -> "Run":
        """Raises StorageError: a career that cannot be saved is not begun."""
        progress = Progress.fresh(rules)
        return cls(app, rules, Slot.create(rules.setup, rules.tables), progress)

    @property
    def settling(self) -> bool:
        return self._settling is not None

    def advance(self) -> Choice | None:
        """Lets bots get on for a frame's time. Gives the Choice that waits on a person."""
        deadline, answered = time.perf_counter() + _WORK_A_FRAME, self.match.answered
        while time.perf_counter() < deadline and self.slot.idle:
            choice, bout = self.match.choice, self.match.bout
            if self._settling:
                if not self._settle_on(self._settling):
                    break
            elif bout and bout.offstage:
                self.settle()
            elif choice and choice.seat not in self.humans:
                if not _bot_answers(self):
                    break
            else:
                break
            self.match.settle()
            self._close_the_round(self.match.world)
        if self.match.answered != answered:  # one save for all that the bots did
            self._moved_on()
        choice = self.match.choice
        return choice if choice and choice.seat in self.humans else None

    def answer(self, answer: Pick | Fought) -> None:
        self.slot.wait()
        heard, begins_a_step = self._heard, not self.match.answers
        before = self.match.clone() if isinstance(answer, Pick) else None
        self.match.answer(answer)
        self._before_booking = before if self.match.bout and not self.match.bout.offstage else None
        if begins_a_step:
            self._heard_before.append(heard)
        self._moved_on()

    def undo(self) -> None:
        self.match.undo()
        self._taken_back()

    @property
    def can_unbook(self) -> bool:
        """Whether a person's pick led straight to the bout that is due, and it is not begun."""
        return self._before_booking is not None

    def unbook(self) -> None:
        assert self._before_booking
        self.match, self._before_booking = self._before_booking, None
        self._listen(self._hear)
        self._taken_back()

    def fight(self) -> FightScreen:
        """The bout that is due, from where it was left if it was begun. Raises StorageError."""
        rules, self._before_booking = self._bout_rules(), None
        autosave = BoutAutosave(self.app, self.rules.tables, self.slot, self.answer)
        screen = fight_screen(self.app, rules, autosave, self._saved_bout(rules))
        screen.panel.scoreboard = self.rules.scoreboard(self.match.world)
        return screen

    def bout_is_begun(self) -> bool:
        return self.match.bout is not None and self._saved_bout(self._bout_rules()) is not None

    def settle(self, with_card: bool = False) -> None:
        """Has the bout that is due fought unseen, with a veteran in any person's seat."""
        rules, self._before_booking = self._bout_rules(), None
        saved = None if self._bout().offstage else self._saved_bout(rules)
        dice = DecidingDice()
        self._settling = Runner(saved or Progress.fresh(rules), self.thinker, dice.hear)
        self._dice = dice if with_card else None

    def update_tables(self) -> None:
        """Takes up today's tables and mods. Raises BadSetup if the career cannot use them."""
        setup, tables = self.rules.setup, keeping_removed(self.rules.tables, self.app.tables)
        self.rules = CAREERS[setup.mode].rules(tables, setup)
        self._restart(self.rules, self._hear)
        self.slot.carry(setup, tables)
        self._moved_on()

    def _taken_back(self) -> None:
        choice, heard = self.match.choice, self._heard_before.pop() if self._heard_before else 0
        if choice and heard < self._heard:  # a step that made no news needs no word
            words = f"{self.rules.setup.seats[choice.seat].name} takes that back."
            self._hear(Announced(choice.who, words), self.match.world)
        self._heard = heard
        self._moved_on()

    def _load_journal(self) -> bool:
        """Gives whether the save has one."""
        data = self.slot.read(CAREER) if self.slot.has(CAREER) else {}
        with refusing_bad_data(self.slot.path(CAREER)):
            if "news" in data:
                self.journal.load(data["news"])
            if "standings" in data:
                self.standings = load(data["standings"], Standings)
        return "news" in data

    def _bout(self) -> Bout:
        assert self.match.bout
        return self.match.bout

    def _bout_rules(self) -> Rules:
        setup = self._bout().setup
        return MODES[setup.mode].rules(self.rules.tables, setup)

    def _saved_bout(self, rules: Rules) -> Progress | None:
        if not self.slot.has(FIGHT):
            return None
        data = self.slot.read(FIGHT)
        with refusing_bad_data(self.slot.path(FIGHT)):
            # What is in the slot may be the bout before this one.
            same = load(data["setup"], Setup).seed == rules.setup.seed
            return Progress.load(data, rules) if same else None

    def _settle_on(self, bout: Runner) -> bool:
        """One answer, or the bout's end. Gives whether it got anywhere."""
        match = bout.match
        if match.settle():
            return _bot_answers(bout)
        self._settling, name = None, "" if self._bout().offstage else stamp()
        recording, tables = Recording(match.origin, match.record), self.rules.tables
        if name:
            self.app.in_background(lambda: replays.keep("careers", name, tables, recording))
        due, before, told = self._bout(), self.match.world.copy(), len(self.news)
        self.match.answer(Fought(match.world, name))
        if self._dice:
            self.match.settle()  # some prizes are rolled for
            prizes = tuple(report.line for report in list(self.news)[told:] if _is_prize(report))
            stories = stories_of(due, before, self.match.world)
            card = Settled(due, recording, match.world, self._dice, name, stories, prizes)
            self.news.insert(told, Report(NO_EVENT, before, Line(""), card))
        return True

    def _close_the_round(self, world: World[Any]) -> None:
        """Queues the standings, if a round of games has ended since the last."""
        rounds = self.rules.rounds_over(world)
        if rounds > self.standings.rounds and not world[Result]:  # the close has its own
            self.standings = self.standings.followed_by(rounds, self.rules.placings(world))
            self.news.append(Report(NO_EVENT, world.copy(), Line(""), self.standings))

    def _moved_on(self) -> None:
        self.match.settle()
        self._close_the_round(self.match.world)
        progress = self.progress(whole=False)
        about = {"status": self.rules.status(self.match.world), "over": bool(self.match.result)}
        kept = {"news": self.journal.dump(), "standings": dump(self.standings, Standings)}
        self.slot.write(CAREER, lambda: {**about, **progress.dump(), **kept})
        self.app.show_trouble(self.slot)

    def _hear(self, event: Event, world: World[Any]) -> None:
        self._heard += 1
        # News with a caption may be what ends the round, so the standings follow it.
        if not event.caption():
            self._close_the_round(world)
        self.news.append(Report(event, world.copy(), self.journal.write(event, world)))


def _is_prize(report: Report) -> bool:
    return isinstance(report.event, News) and report.event.is_prize


def _bot_answers(runner: Runner) -> bool:
    """False while a champion is still thinking. The other bots are too quick to wait for."""
    slow = runner.bot_to_answer() == CHAMPION
    if pick := runner.pick_in_background() if slow else runner.pick_at_once():
        runner.match.answer(pick)
    return pick is not None
