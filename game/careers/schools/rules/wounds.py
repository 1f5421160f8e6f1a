"""The house rule `lingering_wounds`: what a bout leaves on a survivor, and what rest heals."""

from dataclasses import replace

from game.careers.schools import events
from game.careers.schools.components import Gladiator
from game.careers.schools.ruleset import SchoolsWorld
from game.engine.body import Base
from game.engine.rules import Round
from game.engine.world import AnyWorld, Entity
from game.modes.warhammer.components import Beaten, Health, Trained


def wounds_after(world: SchoolsWorld, gladiator: Entity, bout: AnyWorld, fighter: Entity) -> int:
    """§8.3 All that they would carry away from the bout, in which they were this fighter."""
    if not (rule := world.rules.lingering_wounds):
        return 0
    beaten = bout[Beaten].get(fighter)
    felled = beaten and not beaten.yielded and fighter not in bout[Base]
    lost = bout[Trained][fighter].profile.w - (0 if felled else bout[Health][fighter].profile.w)
    return min(rule.most, world[Gladiator][gladiator].wounds + max(0, lost) // rule.one_for_every)


def heal_the_rested(world: SchoolsWorld) -> None:
    """§8.4 As a Games closes."""
    if not (rule := world.rules.lingering_wounds):
        return
    for gladiator, about in world[Gladiator].items():
        rested = about.fate == "serving" and about.last_games != world.fact(Round).number
        if rested and (healed := min(about.wounds, rule.healed_by_rest)):
            world.put(gladiator, replace(about, wounds=about.wounds - healed))
            if healed == about.wounds:
                world.emit(events.Healed(gladiator))


def rest_needed(world: SchoolsWorld, gladiator: Entity) -> int | None:
    """§8.4 The Games of rest that would heal them. None if no rest would."""
    rule, wounds = world.rules.lingering_wounds, world[Gladiator][gladiator].wounds
    return -(-wounds // rule.healed_by_rest) if rule and rule.healed_by_rest else None
