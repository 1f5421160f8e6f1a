"""Fighters and their limbs."""

from collections.abc import Sequence
from typing import get_args

from game.engine.appearance import BodyPart, Look
from game.engine.point import Point
from game.engine.world import AnyWorld, Entity, component, reads

PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
ARMS: tuple[BodyPart, ...] = ("right_arm", "left_arm")
LEGS: tuple[BodyPart, ...] = ("right_leg", "left_leg")


@component("engine.Name")
class Name:
    text: str


@component("engine.Position")
class Position:
    at: Point


@component("engine.Fighter")
class Fighter:
    seat: int | None  # None for those whom the rules play, such as monsters
    side: int
    look: Look


@component("engine.Base")
class Base:
    """Only those still in the fight have one. The fallen are in nobody's way."""

    radius: float


@component("engine.Limb")
class Limb:
    part: BodyPart
    owner: Entity


@component("engine.Body")
class Body:
    attached: tuple[Entity, ...]


def grow_body(world: AnyWorld, fighter: Entity, parts: tuple[BodyPart, ...] = PARTS) -> None:
    attached = [world.spawn(Limb(part, fighter), Name(part.replace("_", " "))) for part in parts]
    world.put(fighter, Body(tuple(attached)))


@reads(Body, Limb)
def limbs(world: AnyWorld, fighter: Entity, parts: tuple[BodyPart, ...]) -> Sequence[Entity]:
    """Those of these parts that the fighter still has, right before left."""
    known = world[Limb]
    return [limb for limb in world[Body][fighter].attached if known[limb].part in parts]


def missing(world: AnyWorld, fighter: Entity) -> tuple[BodyPart, ...]:
    left = {world[Limb][limb].part for limb in world[Body][fighter].attached}
    return tuple(part for part in PARTS if part not in left)


def detach(world: AnyWorld, limb: Entity, lands: Point) -> None:
    owner = world[Limb][limb].owner
    world.put(owner, Body(tuple(other for other in world[Body][owner].attached if other != limb)))
    world.put(limb, Position(lands))


def name_of(world: AnyWorld, entity: Entity) -> str:
    return world[Name][entity].text


def place(world: AnyWorld, entity: Entity) -> Point:
    return world[Position][entity].at


def standing(world: AnyWorld) -> list[Entity]:
    return list(world[Base])


def people(world: AnyWorld) -> list[Entity]:
    """Those standing who have a seat: no beast or monster."""
    fighters = world[Fighter]
    return [fighter for fighter in world[Base] if fighters[fighter].seat is not None]


@reads(Fighter, Base)
def enemies(world: AnyWorld, fighter: Entity) -> Sequence[Entity]:
    fighters = world[Fighter]
    side = fighters[fighter].side
    return [other for other in world[Base] if fighters[other].side != side]


def seat_of(world: AnyWorld, fighter: Entity) -> int:
    seat = world[Fighter][fighter].seat
    assert seat is not None, "the rules play this fighter, so there is nobody to ask"
    return seat
