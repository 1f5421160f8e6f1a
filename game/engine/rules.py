"""What the engine needs from a mode, and how a fight ends."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from functools import cached_property
from typing import Any, Self

from game.engine.events import FightEnded
from game.engine.questions import CareerRule, Choice, Pick
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import Setup
from game.engine.values import replace
from game.engine.world import FIGHT, AnyWorld, Entity, World, component

Orders = Mapping[tuple[int, str], str]  # a seat and a kind of Choice, to the id that answers it


@component("engine.Round")
class Round:
    number: int


@component("engine.Result")
class Result:
    winners: tuple[int, ...]  # seats; none in a draw
    headline: str
    reason: str
    capped: bool = False  # stopped by the round cap, not by the rules


def end_fight(world: AnyWorld, result: Result, champions: tuple[Entity, ...]) -> None:
    world.put(FIGHT, result)
    world.emit(FightEnded(FIGHT, champions, f"{result.headline}. {result.reason}"))


class Procedure(ABC):
    """What a match runs: a fight's rules, or a career's. It never changes; the world does."""

    setup: Setup

    @cached_property
    def unseeded(self) -> Self:
        """The same rules for a bot, without the seed, from which it could work out the dice."""
        twin = copy(self)
        twin.setup = replace(self.setup, seed=0)
        twin.unseeded = twin
        return twin

    @abstractmethod
    def begin(self) -> World[Any]:
        """The world before anything is asked. It has a Round."""

    @abstractmethod
    def step(self, world: World[Any]) -> CareerRule[None]:
        """One action. The match checkpoints after it, and goes on until there is a Result."""

    def veil(self, world: World[Any], seat: int | None) -> World[Any]:
        """The world as a seat knows it, or with None as everyone does.

        A mode with secrets returns a copy without them. It also ends the step between making a
        secret and the next Choice, because a bot's clone re-sends that step's answers.
        """
        return world


class Rules(Procedure):
    """One fight's rules: a mode with its tables and set-up."""

    round_name = "Round"

    @abstractmethod
    def scene(self, world: World[Any]) -> Scene:
        """Draws a world that has been veiled."""

    def public_scene(self, world: World[Any]) -> Scene:
        """As everyone may see it."""
        return self.scene(self.veil(world, None))

    @abstractmethod
    def forecast(
        self, world: World[Any], choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        """The odds that this pick would face, if it would face any."""

    @abstractmethod
    def record(self, world: World[Any], seat: int) -> tuple[Stat, ...]:
        """A seat's line on the results screen."""

    def arena_of(self, world: World[Any], fighter: Entity) -> int:
        """Which arena the fighter stands in, where a mode has one for each seat."""
        return 0
