"""Plays a world with scripted dice, so that a test reads like its clause."""

from game.board.physics import solve
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.questions import ANYWHERE, Pick


class LoadedDice(Rng):
    def __init__(self):
        super().__init__(0)
        self.faces = []

    def roll(self, dice):
        assert len(self.faces) >= dice.count, f"the rules rolled {dice}, which was not scripted"
        rolled = tuple(self.faces.pop(0) for _ in range(dice.count))
        assert all(1 <= face <= dice.sides for face in rolled), f"{dice} cannot show {rolled}"
        return rolled


class Script:
    def __init__(self, world, dice=()):
        self.events = []
        self.match = Match(world, solve, LoadedDice(), listener=self._hear)
        self._roll(dice)

    def _hear(self, event, world):
        self.events.append(event)

    @property
    def world(self):
        return self.match.world

    @property
    def choice(self):
        return self.match.choice

    @property
    def offered(self):
        return [option.id for option in self.choice.options]

    def pick(self, *ids, dice=()):
        """Answers Choices in turn. Exactly these dice must be rolled on the way."""
        self.match.rng.faces += dice
        for option in ids:
            self.match.answer(Pick(option))
            self.match.settle()
        self._roll(())
        return self

    def go_to(self, point, dice=()):
        self.match.answer(Pick(ANYWHERE, point))
        self._roll(dice)
        return self

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _roll(self, dice):
        self.match.rng.faces += dice
        self.match.settle()
        assert not self.match.rng.faces, f"{self.match.rng.faces} were never rolled"
