"""Schools, their gladiators, the card of the Games, and what the campaign does next."""

from typing import Literal, NamedTuple

from game.careers.schools.ruleset import SchoolsWorld
from game.careers.schools.tables import Attribute, GladiatorType
from game.engine.appearance import Look
from game.engine.world import FIGHT, Entity, component

Job = Literal[
    "recruit",
    "open",
    "put_forward",
    "challenge",
    "bout",
    "publicity",
    "improve",
    "rudis",
    "close",
    "decide",
]


class Task(NamedTuple):
    job: Job
    who: Entity = FIGHT  # a school, a gladiator or a pairing, as the job needs


@component("schools.Agenda")
class Agenda:
    tasks: tuple[Task, ...]


@component("schools.School")
class School:
    seat: int
    prestige: int = 0
    wins: int = 0
    rudes: int = 0
    history: tuple[int, ...] = (0,)  # Prestige at the start, and after each Games


@component("schools.Gladiator")
class Gladiator:
    school: Entity
    type: str
    look: Look
    gains: tuple[Attribute, ...] = ()
    survived: int = 0
    last_games: int | None = None  # in which they fought
    favour: int = 0  # as their last bout ended
    fate: Literal["serving", "dead", "freed"] = "serving"
    wounds: int = 0  # that linger


@component("schools.Pairing")
class Pairing:
    """A line on the card of this Games."""

    posted: Entity
    challenger: Entity | None = None
    fought: bool = False
    winner: Entity | None = None


@component("schools.Contenders")
class Contenders:
    """The schools that are level at the end, in the order that they will fight it out."""

    schools: tuple[Entity, ...]
    draws: int = 0


@component("schools.Ledger")
class Ledger:
    """Each type's bouts and wins, and the pleas for missio."""

    types: tuple[tuple[str, int, int], ...] = ()
    pleas: int = 0
    spared: int = 0


def stable_of(world: SchoolsWorld, school: Entity) -> list[Entity]:
    everyone = world[Gladiator].items()
    return [
        gladiator
        for gladiator, about in everyone
        if about.school == school and about.fate == "serving"
    ]


def school_of(world: SchoolsWorld, gladiator: Entity) -> Entity:
    return world[Gladiator][gladiator].school


def type_of(world: SchoolsWorld, gladiator: Entity) -> GladiatorType:
    return world.rules.types[world[Gladiator][gladiator].type]


def do_next(world: SchoolsWorld, *tasks: Task) -> None:
    world.put(FIGHT, Agenda((*tasks, *world.fact(Agenda).tasks)))


def is_put_forward(world: SchoolsWorld, gladiator: Entity) -> bool:
    return any(pairing.posted == gladiator for pairing in world[Pairing].values())


def next_pairing(world: SchoolsWorld) -> Pairing | None:
    """The first on the card that has not been fought."""
    return next((pairing for pairing in world[Pairing].values() if not pairing.fought), None)
