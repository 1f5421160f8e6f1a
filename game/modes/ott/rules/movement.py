"""How far a fighter may move."""

from game.engine.body import LEGS, Body, Limb, limbs
from game.engine.numbers import total
from game.engine.world import Entity, reads
from game.modes.common.beasts.state import Wild, beast_row, is_beast
from game.modes.common.contact import foes
from game.modes.common.steps.components import Effects, gained
from game.modes.common.steps.effects import prevented_by
from game.modes.ott.components import Built
from game.modes.ott.fighters import armless, build_of
from game.modes.ott.ruleset import OttWorld


@reads(Body, Limb, Built, Wild, Effects)
def move_of(world: OttWorld, fighter: Entity) -> float:
    """§2.1 Less on one leg, and nothing on none. §2.5 The build changes both. §2.9 Crawl.

    §10.7 So do effects, which may also prevent it.
    """
    if is_held_fast(world, fighter):
        return 0.0
    rules, legs = world.rules, len(limbs(world, fighter, LEGS))
    if is_beast(world, fighter):
        inches: float = beast_row(world, fighter).move
    elif legs:
        inches = rules.fight.move if legs == len(LEGS) else rules.fight.move_on_one_leg
    else:
        crawls = rules.with_house_rule("crawl") and not armless(world, fighter)
        return rules.house.crawl.move if crawls else 0.0
    if rules.effects:
        inches += total([rules.effects[effect].move for effect in gained(world, fighter)])
    return max(0.0, inches + build_of(world, fighter).move)


def is_held_fast(world: OttWorld, fighter: Entity) -> bool:
    """§10.7"""
    return bool(world.rules.effects and prevented_by(world, fighter, "move"))


def move_after_push(world: OttWorld, fighter: Entity) -> float:
    """§4.2 The usual move and a little more, for one who has a leg and whom no enemy holds.

    §12.3 With footwork it is only a step, which leaves them within the foe's reach.
    """
    if foes(world, fighter) or not limbs(world, fighter, LEGS) or is_held_fast(world, fighter):
        return 0.0
    if world.rules.footwork:
        return min(move_of(world, fighter), world.rules.spectacle.step_after_shove)
    return move_of(world, fighter) + world.rules.fight.move_after_push
