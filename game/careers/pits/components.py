"""Stables, gladiators and attendants, and what the pits do next."""

from typing import Literal, NamedTuple

from game.careers.pits.ruleset import PitsWorld
from game.engine.appearance import Look
from game.engine.world import Entity, component
from game.modes.warhammer.kit import Kit, Profile
from game.modes.warhammer.rules.building import cost

Chore = Literal["stable", "recruit", "train", "bout", "hire", "teach", "attend", "rivals"]
Task = tuple[Chore, Entity]
Tasks = tuple[Task, ...]


@component("pits.Stable")
class Stable:
    seat: int
    renown: int = 0


@component("pits.Gladiator")
class Gladiator:
    seat: int | None  # None for a rival
    look: Look
    kit: Kit  # with the LD of the starting profile: see rules/popularity.py
    points: int  # unspent
    experience: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    rerolls: int = 0  # for the next bout
    style: str = ""  # a rival's


@component("pits.Fallen")
class Fallen:
    day: int
    by: str


@component("pits.Attendant")
class Attendant:
    trade: str
    look: Look
    profile: Profile
    points: int  # unspent
    master: Entity | None = None  # None for the house's
    lessons: tuple[str, ...] = ()
    experience: int = 0
    patrons: int = 0


@component("pits.Overseer")
class Overseer:
    holder: Entity


class Challenge(NamedTuple):
    foe: Entity
    terms: str
    risk: int


@component("pits.Offered")
class Offered:
    """On a stable's gladiator: their challenges, which stand all day."""

    day: int
    challenges: tuple[Challenge, ...]


@component("pits.Booking")
class Booking:
    """The bout that is due."""

    challenger: Entity
    opponent: Entity


@component("pits.Serving")
class Serving:
    """On an attendant, while their dice are rolled."""

    gladiator: Entity


@component("pits.Agenda")
class Agenda:
    """What is left of the day."""

    tasks: Tasks


def points_spent(world: PitsWorld, gladiator: Entity) -> int:
    return cost(world.rules.warhammer, world[Gladiator][gladiator].kit)


def living(world: PitsWorld, seat: int | None) -> list[Entity]:
    """A stable's gladiators, or with None the rivals."""
    fallen, gladiators = world[Fallen], world[Gladiator].items()
    return [who for who, about in gladiators if about.seat == seat and who not in fallen]


def stable_of(world: PitsWorld, gladiator: Entity) -> Entity | None:
    """None for a rival."""
    seat = world[Gladiator][gladiator].seat
    return next((stable for stable, about in world[Stable].items() if about.seat == seat), None)


def overseer(world: PitsWorld) -> Entity:
    return world.fact(Overseer).holder


def attendant_of(world: PitsWorld, gladiator: Entity) -> Entity | None:
    return next((who for who, about in world[Attendant].items() if about.master == gladiator), None)


def house_attendants(world: PitsWorld) -> list[Entity]:
    return [attendant for attendant, about in world[Attendant].items() if about.master is None]


def players_seat(world: PitsWorld, gladiator: Entity | None) -> int:
    """Of a gladiator who is known to be no rival."""
    seat = world[Gladiator][gladiator].seat if gladiator else None
    assert seat is not None
    return seat
