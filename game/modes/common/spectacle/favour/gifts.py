"""Weapons and shields that are thrown from the stands."""

from math import cos, sin

from game.engine.body import Base, Name, place
from game.engine.gear import Item
from game.engine.scene import Litter
from game.engine.world import Entity
from game.modes.common.slides import MISSILE_RADIUS, come_to_rest
from game.modes.common.spectacle.favour.events import GiftThrown
from game.modes.common.spectacle.favour.state import CrowdWorld, Gift


def throw_in(world: CrowdWorld, gift: Gift, fighter: Entity, giver: Entity | None = None) -> Entity:
    """spectacle §3.6 It lands on the near side of the base, at an angle of its own."""
    item = world.spawn(Item(gift.id), Name(gift.name))
    angle, out = 0.5 + item * 0.83 % 2.1, world[Base][fighter].radius + MISSILE_RADIUS
    come_to_rest(world, item, place(world, fighter).shifted(out * cos(angle), out * sin(angle)))
    world.emit(GiftThrown(fighter, item, giver))
    return item


def as_it_would_lie(world: CrowdWorld, gift: Gift, fighter: Entity) -> Litter:
    """With its help and its charts, for one who is choosing among gifts."""
    trial = world.copy()
    item = throw_in(trial, gift, fighter)
    return next(litter for litter in world.rules.scene(trial).litter if litter.entity == item)
