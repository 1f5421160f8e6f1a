"""Traits, timed effects and weather: what they change, and the moments at which they act."""

from typing import Literal

from game.engine.body import Base
from game.engine.questions import Rule
from game.engine.world import Entity, reads
from game.modes.common.steps.components import Effects, gained
from game.modes.common.steps.effects import prevented_by
from game.modes.common.steps.interpreter import run_down, trigger_effects
from game.modes.common.steps.vocabulary import Context
from game.modes.trince.arena import arena_of, everyone, warrior_of
from game.modes.trince.components import Creature, InPlay, Profile
from game.modes.trince.rows import Effect
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.steps.terms import Moment

Rating = Literal["move", "weapon_skill", "strength", "toughness", "armour", "initiative", "attacks"]


def weather(world: TrinceWorld) -> list[str]:
    """§7.3"""
    return [*gained(world, arena_of(world))]


@reads(InPlay, Profile, Effects)
def effect_ids(world: TrinceWorld, who: Entity) -> list[str]:
    """§4.1, §7.3 Its traits, the effects that it has gained, and the weather."""
    passing = world[Effects][who].active + world[Effects][arena_of(world)].active
    return [*world[Profile][who].traits, *[active.effect for active in passing]]


@reads(InPlay, Profile, Effects)
def effects_on(world: TrinceWorld, who: Entity) -> list[Effect]:
    """§7.3"""
    return [*map(world.rules.effects.__getitem__, effect_ids(world, who))]


@reads(InPlay, Profile, Effects)
def rating(world: TrinceWorld, who: Entity, field: Rating) -> int:
    """§7.3 A number of its profile, with what its effects add."""
    total: int = getattr(world[Profile][who], field)
    for effect in effects_on(world, who):
        total += getattr(effect, field)
    return max(0, total)


@reads(InPlay, Profile, Effects)
def allowance(world: TrinceWorld, who: Entity, what: Literal["move", "attacks"]) -> int:
    """§7.3 The squares or the attacks that a creature has in a turn, as things stand."""
    return 0 if prevented_by(world, who, what) else rating(world, who, what)


@reads(InPlay, Profile, Effects, Base, Creature)
def _moments_in_play(world: TrinceWorld) -> set[str]:
    """§7.3 Those for which any effect in the arena has steps."""
    present = (warrior_of(world), *everyone(world))
    return {
        moment for who in present for effect in effects_on(world, who) for moment in effect.when
    }


def trigger_all(world: TrinceWorld, moment: Moment) -> Rule[None]:
    """§7.3 A moment of the turn. It comes once to each creature, and once to the weather.

    An effect that is gained during the moment waits for the next one.
    """
    if moment not in _moments_in_play(world):
        return
    due = [(who, [*world[Profile][who].traits, *gained(world, who)]) for who in everyone(world)]
    for who, ids in (*due, (warrior_of(world), weather(world))):
        yield from trigger_effects(world, moment, ids, Context(who))


def run_out(world: TrinceWorld) -> Rule[None]:
    """§1.7, §7.4 Ends the effects whose last turn this is. The weather's target is the warrior."""
    creatures = {who: who for who in everyone(world)}
    return run_down(world, {**creatures, arena_of(world): warrior_of(world)})
