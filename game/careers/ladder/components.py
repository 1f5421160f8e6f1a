"""Players, their characters, and what the ladder does next."""

from typing import Literal

from game.careers.career import Career, CareerRules
from game.careers.ladder.tables import LADDER
from game.content.tables import Tables
from game.engine.appearance import Look
from game.engine.body import name_of
from game.engine.setup import Seat, Setup, Spec
from game.engine.world import Entity, World, component
from game.modes.ott.odds import duel_rules

Task = Literal["revive", "shop", "bet"]


@component("ladder.Player")
class Player:
    seat: int
    character: Entity
    gold: int
    best_fame: int = 0


@component("ladder.Character")
class Character:
    seat: int
    look: Look
    build: str
    held: tuple[str, ...]
    worn: tuple[str, ...] = ()
    fame: int = 0
    alive: bool = True


@component("ladder.Bet")
class Bet:
    """On the player who made it. The stake has left their purse."""

    on: Entity
    stake: int


@component("ladder.Treasury")
class Treasury:
    gold: int = 0


@component("ladder.Agenda")
class Agenda:
    """What is left to do before the next fight."""

    tasks: tuple[tuple[Task, Entity], ...]


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.ladder = tables[LADDER]
        self.ott = duel_rules(tables, frozenset())


LadderWorld = World[Ruleset]


def pay(world: LadderWorld, player: Entity, gold: int) -> None:
    world.change(player, Player, gold=world[Player][player].gold + gold)


def character_of(world: LadderWorld, player: Entity) -> Character:
    return world[Character][world[Player][player].character]


def name_of_player(world: LadderWorld, player: Entity) -> str:
    """Their first character had it too. It stays with the gold and the best Fame."""
    return world.rules.setup.seats[world[Player][player].seat].name


def name_of_character(world: LadderWorld, player: Entity) -> str:
    return name_of(world, world[Player][player].character)


def seat_for(world: LadderWorld, character: Entity) -> Seat:
    about = world[Character][character]
    player = world.rules.setup.seats[about.seat].player
    spec = Spec((about.build, *about.held, *about.worn))
    return Seat(name_of(world, character), player, about.seat, about.look, spec)
