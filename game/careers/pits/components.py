"""Stables, gladiators and attendants, and what the pits do next."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from game.careers.career import Career, CareerRules
from game.careers.pits import tables as schema
from game.careers.stories import fresh_name
from game.content.tables import Tables
from game.engine.appearance import Look
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.setup import Seat, Setup
from game.engine.world import Entity, World, component
from game.modes.warhammer.kit import Kit, Profile, spec_of
from game.modes.warhammer.rules.building import cost
from game.modes.warhammer.ruleset import tables_of
from game.modes.warhammer.tables import BUILDING

Chore = Literal["stable", "recruit", "train", "bout", "hire", "teach", "attend", "rivals"]
Task = tuple[Chore, Entity]
Tasks = tuple[Task, ...]

_RIVALS_PLAYER = "veteran"
_LOOKS = 40  # skins and faces wrap round


@component("pits.Stable")
class Stable:
    seat: int


@component("pits.Gladiator")
class Gladiator:
    seat: int | None  # None for a rival
    look: Look
    kit: Kit  # with the LD of the starting profile: see `popularity`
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


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.book = tables_of(tables)
        self.pits, self.names = tables[schema.PITS], tables[schema.NAMES]
        self.attendants, self.trades = tables[schema.ATTENDANTS], tables[schema.TRADES]
        self.lessons, self.styles = tables[schema.LESSONS], tables[schema.STYLES]
        kind = tables[schema.HOUSE_RULES].kind_crowd
        self.kind_crowd = kind if "kind_crowd" in setup.house_rules else None
        self.milestones = (self.kind_crowd or self.pits).milestones
        self.starting_ld = kind.starting_ld if self.kind_crowd else self.book.building.profile.ld


PitsWorld = World[Ruleset]


@lru_cache(maxsize=8)
def with_starting_ld(tables: Tables, house_rules: frozenset[str]) -> Tables:
    """For showing a rookie: the starting profile has the LD that the pits will give them."""
    if "kind_crowd" not in house_rules:
        return tables
    building, ld = tables[BUILDING], tables[schema.HOUSE_RULES].kind_crowd.starting_ld
    profile = building.profile.model_copy(update={"ld": ld})
    shown = building.model_copy(update={"profile": profile})
    return replace(tables, contents={**tables.contents, BUILDING.name: shown})


def popularity(rules: Ruleset, about: Gladiator) -> int:
    start = about.kit.profile.ld + rules.starting_ld - rules.book.building.profile.ld
    every = rules.pits.popularity
    return start + about.wins // every.wins - about.losses // every.losses


def fighting_kit(rules: Ruleset, about: Gladiator) -> Kit:
    profile = about.kit.profile._replace(ld=popularity(rules, about))
    return about.kit._replace(profile=profile, rerolls=about.rerolls)


def points_spent(world: PitsWorld, gladiator: Entity) -> int:
    return cost(world.rules.book, world[Gladiator][gladiator].kit)


def living(world: PitsWorld, seat: int | None) -> list[Entity]:
    """A stable's gladiators, or with None the rivals."""
    fallen = world[Fallen]
    return [g for g, about in world[Gladiator].items() if about.seat == seat and g not in fallen]


def overseer(world: PitsWorld) -> Entity:
    return world.fact(Overseer).holder


def attendant_of(world: PitsWorld, gladiator: Entity) -> Entity | None:
    return next((a for a, about in world[Attendant].items() if about.master == gladiator), None)


def seat_for(world: PitsWorld, gladiator: Entity, side: int = 0) -> Seat:
    rules, about = world.rules, world[Gladiator][gladiator]
    player = _RIVALS_PLAYER if about.seat is None else rules.setup.seats[about.seat].player
    spec = spec_of(rules.book, fighting_kit(rules, about))
    return Seat(name_of(world, gladiator), player, side, about.look, spec)


def whim(world: PitsWorld, *about: object) -> Rng:
    """For what the house decides, such as names and pairings. It uses none of the dice."""
    return Rng.of("pits", world.rules.setup.seed, *about)


def stranger(world: PitsWorld, *about: object) -> tuple[str, Look]:
    """The name and look of whoever comes to the pits next."""
    names, rng = world.rules.names, whim(world, "stranger", world.spawned, *about)
    body, given = (("man", names.men), ("woman", names.women))[rng.below(2)]
    # Names go round in turn, so that those who meet seldom share one.
    turn, start = len(world[Name]), whim(world, "names", *about)
    name = given[(start.below(len(given)) + turn) % len(given)]
    first = (start.below(len(names.bynames)) + turn + turn // len(given)) % len(names.bynames)
    bynames = names.bynames[first:] + names.bynames[:first]
    look = Look(body, rng.below(_LOOKS), rng.below(_LOOKS))
    return fresh_name(world, [f"{name} {byname}" for byname in bynames]), look
