"""Whether an effect gets through: it needs something to take, and no save."""

from typing import NamedTuple

from game.engine.body import ARMS, LEGS, limbs
from game.engine.dice import D6
from game.engine.events import Cast
from game.engine.gear import held_by, worn_by
from game.engine.questions import Rule
from game.engine.rolling import at_least
from game.engine.world import Entity
from game.modes.ott import words
from game.modes.ott.events import HadNothingToLose
from game.modes.ott.fighters import protection_among
from game.modes.ott.ruleset import OttWorld
from game.modes.ott.tables import Effect, Protection


class Resolution(NamedTuple):
    applies: bool
    saved_by: str = ""  # the name of a shield or armour


def resolve(world: OttWorld, victim: Entity, effect: Effect) -> Rule[Resolution]:
    """§5.6 A save stops any effect but §5.2 an outright kill."""
    if effect is Effect.NO_EFFECT:
        return Resolution(False)
    if not at_stake(world, victim, effect):
        world.emit(HadNothingToLose(victim))
        return Resolution(False)
    if not effect.kills:
        for gear in _saving_gear(world, victim):
            title, cast = words.SAVE.format(gear.name), Cast(victim, D6)
            if (yield from at_least(world, title, cast, gear.save, words.SAVED, words.NOT_SAVED)):
                return Resolution(False, gear.name)
    return Resolution(True)


def at_stake(world: OttWorld, victim: Entity, effect: Effect) -> list[Entity]:
    """§5.9 What the effect could take. With nothing to take, it does nothing."""
    match effect:
        case Effect.DISARM:
            return held_by(world, victim)
        case Effect.LOSE_ARM:
            return limbs(world, victim, ARMS)
        case Effect.LOSE_LEG:
            return limbs(world, victim, LEGS)
    return [victim]


def _saving_gear(world: OttWorld, victim: Entity) -> list[Protection]:
    """§5.8 The better shield, and then armour."""
    shields = protection_among(world, held_by(world, victim))
    best = sorted(shields, key=lambda shield: shield.save)[:1]
    return best + protection_among(world, worn_by(world, victim))
