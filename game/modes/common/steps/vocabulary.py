"""What the interpreter asks of a mode."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.content.schema import Tables
from game.engine.body import Base
from game.engine.events import Modifier
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.rules import Result, Round, Rules
from game.engine.world import FIGHT, Entity, World
from game.modes.common.steps.components import gained
from game.modes.common.steps.general import Aimed, AnySteps, Mood, Outcome
from game.modes.common.steps.rows import Effect, TableEvent, Triggered
from game.modes.common.steps.words import Wording


class Context(NamedTuple):
    """Whom a list of steps is about."""

    target: Entity
    other: Entity | None = None  # the foe in an attack, or whoever brought the steps about
    cause: str = ""  # for the log, where nothing has just been announced
    source: str = ""  # the event, item or effect whose steps they are
    at: Point | None = None  # the place that they come from, such as a piece of terrain
    former: Entity | None = None  # the target before a `who` changed it
    bearer: Entity | None = None  # who is credited with their harm, if not `other`

    def turned_to(self, target: Entity) -> "Context":
        return self if target == self.target else self._replace(target=target, former=self.target)


class Vocabulary(ABC):
    """A mode's own verbs, targets, conditions and time. It holds no state."""

    wording: type[Wording]

    @abstractmethod
    def targets(self, world: World[Any], step: Any, context: Context) -> Rule[list[Entity]]:
        """Those whom the step's `who` means."""

    @abstractmethod
    def verb(self, world: World[Any], step: Any, context: Context) -> Rule[None]:
        """Follows a step that is not a general one. If it is aimed, its target is standing."""

    @abstractmethod
    def holds(self, world: World[Any], condition: Any, who: Entity) -> bool: ...

    @abstractmethod
    def yet_to_act(self, world: World[Any], who: Entity) -> bool:
        """Whether the turn in hand counts as one of an effect that they gain now."""

    def verb_on_all(
        self, world: World[Any], step: Aimed, targets: list[Entity], context: Context
    ) -> Rule[None]:
        for target in targets:
            if target in world[Base]:
                yield from self.verb(world, step, context.turned_to(target))

    def is_over(self, world: World[Any]) -> bool:
        """Once it is, no more steps are followed."""
        return bool(world[Result])

    def turn(self, world: World[Any]) -> int:
        """The clock by which effects run out."""
        return world.fact(Round).number

    def bonus(self, world: World[Any], step: Any, who: Entity) -> Sequence[Modifier]:
        """What is added to a `roll`."""
        return ()

    def says(self, world: World[Any], outcome: Outcome[Any]) -> str:
        return outcome.says

    def traits(self, world: World[Any], who: Entity) -> Sequence[str]:
        """The effects that they always have."""
        return ()

    def effect_ids(self, world: World[Any], who: Entity) -> list[str]:
        return [*self.traits(world, who), *gained(world, who)]

    def gear(self, world: World[Any], who: Entity) -> Iterable[Triggered[Any, Any]]:
        """Whatever else of theirs has a `when`: what they hold and wear, and their skills."""
        return ()

    def bearer(self, world: World[Any], who: Entity, effect_id: str) -> Entity:
        """What keeps an effect that is started on them."""
        return who

    def effect_began(self, world: World[Any], who: Entity, effect_id: str) -> None:
        """Called before it is announced."""
        return

    def event_rolled(self, world: World[Any], event_id: str, mood: Mood | None) -> None:
        return

    def admit(
        self, world: World[Any], effect_id: str, steps: AnySteps, context: Context
    ) -> Context | None:
        """The context for an effect's steps at one of its moments, or None to pass them over."""
        return context

    def turned_aside(self, world: World[Any], event_id: str) -> Rule[bool]:
        """Whether an event that was rolled on the whole table is kept from happening."""
        yield from ()
        return False

    def round_ends(self, world: World[Any]) -> None:
        return

    def event_begins(self, world: World[Any]) -> Entity:
        """Called before it is announced. Gives the target of its steps."""
        return FIGHT


class StepRules(Rules):
    """The rules of a mode whose tables have steps."""

    tables: Tables
    effects: Mapping[str, Effect[Any, Any]]
    events: Mapping[str, TableEvent[Any]]
    vocabulary: Vocabulary

    def describe(self, steps: AnySteps, who: str) -> str:
        return self.vocabulary.wording(self.tables).describe(steps, who)


StepWorld = World[StepRules]
