"""A fight as the window runs it: ahead of the animation, with bots and standing orders."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from game.bots.background_thinking import Thinker
from game.engine.events import Announced
from game.engine.questions import ANYWHERE, END, Choice, Pick
from game.engine.rules import Orders, Rules
from game.engine.scene import Forecast, Scene
from game.engine.world import Event, World
from game.modes.common.slides import FOOTWORK
from game.modes.common.spectacle.stands.turn import BACK, VOICE
from game.storage.progress import Progress
from game.ui.fight.running.autosave import Autosave
from game.ui.fight.running.beats import AnyBeat, LiveBeat
from game.ui.fight.running.forecasts import Forecasts
from game.ui.fight.running.runner import Runner

OUT_OF_TURN = "out_of_turn"  # the order for every standing Choice with none of its own
AUTOMATIC, ASK = "automatic", "ask"
_LOOK_AHEAD = 6  # beats; further, and a bot's turn would be settled long before it is seen


class Session(Runner):
    def __init__(
        self,
        rules: Rules,
        thinker: Thinker,
        autosave: Autosave | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.rules, self._autosave = rules, autosave
        self.beats: deque[AnyBeat] = deque()
        super().__init__(progress or Progress.fresh(rules), thinker, self._hear)
        self.orders = self._progress.orders
        self.leaves_a_say: Callable[[Choice], bool] = lambda choice: False  # with one option
        self.comes_too_late: Callable[[Choice], bool] = lambda choice: False
        self.silent: set[int] = set()  # seats that have given up their voice in the stands
        self.asked: Choice | None = None  # the Choice that a person has been shown
        self.forecasts = Forecasts(thinker if FOOTWORK in rules.setup.house_rules else None)
        self.match.settle()

    @property
    def in_career(self) -> bool:
        return self._autosave is not None and self._autosave.in_career

    def change_rules(self, rules: Rules) -> None:
        """Between two actions. The replay starts afresh here, since it has one set of tables."""
        self.rules = rules
        self._restart(rules)
        self._listen(self._hear)
        self._moved_on()

    def scene(self) -> Scene:
        return self.rules.public_scene(self.match.world)

    def advance(self, seconds: float = 0) -> Choice | None:
        """Gives the Choice that waits on a person, once every beat before it has been played.

        It makes one answer of its own, or with `seconds`, as many as there is time for.
        """
        deadline = time.perf_counter() + seconds
        while choice := self.match.choice:
            human = choice.seat in self.humans
            if len(self.beats) > (0 if human else _LOOK_AHEAD) and (human or not seconds):
                return None
            if human and self._needs_asking(choice):
                return choice
            if self._autosave and not self._autosave.idle and not seconds:
                return None
            if pick := self._ordered(choice) or self.pick_in_background(seconds):
                self.answer(pick, by_a_person=False)
            if time.perf_counter() >= deadline:
                break
        return None

    def answer(self, pick: Pick, by_a_person: bool = True) -> None:
        """Raises Illegal, having changed nothing, if the rules do not allow it."""
        if self._autosave:
            self._autosave.wait()
        self.match.answer(pick)
        self._moved_on(by_a_person)

    def undo(self) -> None:
        """The log names what is taken back, since a loaded fight may have no line for it."""
        answers = list(self.match.record)
        self.match.undo()
        choice, pick = self.match.choice, answers[len(self.match.record)]
        assert choice
        assert isinstance(pick, Pick)
        self._moved_on()
        option = choice.option(pick)
        deed = f"“{option.label}”" if option and pick.id != ANYWHERE else "a move"
        words = f"{self.scene().names[choice.who]} takes back {deed}."
        self._hear(Announced(choice.who, words), self.match.world)

    def forecast(self, pick: Pick, orders: Orders | None = None) -> Forecast | None:
        return self.forecasts.of(self.match, pick, orders or self.orders)

    def _needs_asking(self, choice: Choice) -> bool:
        if self._ordered(choice):
            return False
        orders = (self.orders.get((choice.seat, kind)) for kind in (choice.kind, OUT_OF_TURN))
        return not choice.standing or ASK in orders

    def _ordered(self, choice: Choice) -> Pick | None:
        """What a person's seat answers without being asked."""
        if choice.seat not in self.humans:
            return None
        if order := self.orders.get((choice.seat, choice.kind)):
            return Pick(order) if choice.option(Pick(order)) else None
        if self.comes_too_late(choice):
            return Pick(END)
        plainest = Pick(choice.options[0].id) if choice.options else None
        if choice.seat in self.silent and choice.kind in (BACK, VOICE):
            return plainest
        if len(choice.options) != 1 or self.match.can_undo():
            return None
        free = choice.roaming or choice.placing or self.leaves_a_say(choice)
        return plainest if plainest == Pick(END) or not free else None

    def _moved_on(self, by_a_person: bool = False) -> None:
        self.asked = None
        self.forecasts.clear()
        self.match.settle()
        if self._autosave:
            self._autosave.decided(self, by_a_person)

    def _hear(self, event: Event, world: World[Any]) -> None:
        self.beats.append(LiveBeat(event, world.copy()))
