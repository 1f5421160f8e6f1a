"""What running a fight and running a career have in common."""

from game.bots.background_thinking import Thinker, Thought
from game.bots.registry import VETERAN, BotRngs, bots_for
from game.engine.match import Match
from game.engine.questions import Choice, Pick
from game.engine.rules import Procedure
from game.engine.setup import HUMAN, Setup
from game.engine.world import Listener
from game.storage.progress import Progress


class Runner:
    """A match with its bots, which can be saved at any question."""

    def __init__(
        self, progress: Progress, thinker: Thinker, listener: Listener = lambda event, world: None
    ) -> None:
        self.setup: Setup = progress.latest.origin.rules.setup
        self.seats, self.thinker = self.setup.seats, thinker
        self.humans = [number for number, seat in enumerate(self.seats) if seat.player == HUMAN]
        self.match = progress.resume(listener)
        self._progress, self._bot_rngs = progress, BotRngs(self.setup, progress.bot_rngs)
        self._thinking: tuple[Choice, Thought] | None = None

    def progress(self, whole: bool = True) -> Progress:
        # A bot that is still thinking must get the same random numbers after loading.
        used = self._bot_rngs.used - (1 if self._thought() else 0)
        return self._progress.at(self.match, used, whole)

    def bot_to_answer(self) -> str:
        """A veteran stands in for a person."""
        assert self.match.choice
        player = self.seats[self.match.choice.seat].player
        return VETERAN if player == HUMAN else player

    def pick_at_once(self) -> Pick:
        bot = bots_for(self.setup.mode)[self.bot_to_answer()]
        return bot(self.match.view(), self._bot_rngs.next())

    def pick_in_background(self, patience: float = 0) -> Pick | None:
        """None while the bot is still thinking: ask again. Waits up to `patience` seconds."""
        assert self.match.choice
        if not (thought := self._thought()):
            thought = Thought(self.bot_to_answer(), self.match.view(), self._bot_rngs.next())
        pick = self.thinker.answer(thought, patience)
        self._thinking = None if pick else (self.match.choice, thought)
        return pick

    def _thought(self) -> Thought | None:
        choice, thought = self._thinking or (None, None)
        return thought if choice is self.match.choice else None

    def _listen(self, listener: Listener) -> None:
        self.match.listener = self.match.world.listener = listener

    def _restart(self, rules: Procedure, listener: Listener | None = None) -> None:
        """Goes on from the last checkpoint, under other rules."""
        checkpoint, old = self.match.checkpoint.under(rules), self.match
        self.match = Match(checkpoint, old.solver, old.rng, listener=listener)
