"""Players, their characters, and what the ladder does next."""

from dataclasses import replace
from typing import Literal

from game.careers.ladder.ruleset import LadderWorld
from game.engine.appearance import Look
from game.engine.body import name_of
from game.engine.world import Entity, component

Task = Literal["revive", "purse", "shop", "bet"]


@component("ladder.Player")
class Player:
    seat: int
    character: Entity
    gold: int
    best_fame: int = 0
    renown: int = 0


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
    to_win: int | None = None  # as the bookmaker promised; None for a share of the pot


@component("ladder.Treasury")
class Treasury:
    gold: int = 0


@component("ladder.Agenda")
class Agenda:
    """What is left to do before the next fight."""

    tasks: tuple[tuple[Task, Entity], ...]


def pay(world: LadderWorld, player: Entity, gold: int) -> None:
    about = world[Player][player]
    world.put(player, replace(about, gold=about.gold + gold))


def character_of(world: LadderWorld, player: Entity) -> Character:
    return world[Character][world[Player][player].character]


def name_of_player(world: LadderWorld, player: Entity) -> str:
    """Their first character had it too. It stays with the gold and the best Fame."""
    return world.rules.setup.seats[world[Player][player].seat].name


def name_of_character(world: LadderWorld, player: Entity) -> str:
    return name_of(world, world[Player][player].character)
