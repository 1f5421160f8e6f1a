"""All that changes during a bout."""

from typing import Literal

from game.engine.body import Fighter, seat_of
from game.engine.world import Entity, component
from game.modes.almurzani.fighters import Build, Wound
from game.modes.almurzani.history import Seen
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import Harm


@component("almurzani.Wounds")
class Wounds:
    carried: tuple[Wound, ...]  # into this bout
    taken: tuple[Wound, ...] = ()  # in it

    @property
    def all(self) -> tuple[Wound, ...]:
        return self.carried + self.taken


@component("almurzani.Slain")
class Slain:
    pass


@component("almurzani.Beaten")
class Beaten:
    """The loser, unless a wound roll killed them."""

    by: Literal["victory", "major_victory", "surrender"]


@component("almurzani.Fate")
class Fate:
    """What a major victor picked for them."""

    harm: Harm


@component("almurzani.Secret")
class Secret:
    """A gambit that is picked but not yet shown. Whoever may not know it sees None."""

    gambit: str | None


@component("almurzani.Outwitted")
class BetterGambit:
    """On the fight: whose gambit has won this exchange."""

    by: Entity
    words: str


@component("almurzani.Engaged")
class Engaged:
    """On the fight: the gambits are shown, and the dice are next."""


@component("almurzani.Waiting")
class Waiting:
    """On the fight: who has yet to say that the next exchange goes ahead."""

    fighters: tuple[Entity, ...]
    offered_by: Entity | None = None  # a stop; one is offered between two exchanges at most


@component("almurzani.Condition")
class Condition:
    """Under Breath, as are the next three."""

    breath: int
    poise: int


@component("almurzani.Picks")
class Picks:
    seen: tuple[Seen, ...] = ()  # in this bout
    latest: str = ""


@component("almurzani.Habit")
class Habit:
    id: str | None  # whoever may not know it sees None


@component("almurzani.LastBlow")
class LastBlow:
    """On the fight: who landed one in the last exchange."""

    by: Entity | None


def duellists(world: AlmurzaniWorld) -> tuple[Entity, Entity]:
    first, second = world[Fighter]
    return first, second


def foe_of(world: AlmurzaniWorld, fighter: Entity) -> Entity:
    first, second = world[Fighter]
    return second if fighter == first else first


def build_of(world: AlmurzaniWorld, fighter: Entity) -> Build:
    return world.rules.builds[seat_of(world, fighter)]
