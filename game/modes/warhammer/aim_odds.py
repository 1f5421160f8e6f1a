"""What one blow would come to with each aim, for the buttons that set it."""

from functools import lru_cache

from game.engine.world import Entity
from game.modes.warhammer.blows import Link
from game.modes.warhammer.odds import landings
from game.modes.warhammer.rules.state import attacker_of, warrior_of
from game.modes.warhammer.rules.target_numbers import needs_of_attack
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld


def of_one_blow(world: WarhammerWorld, fighter: Entity, foe: Entity, aim: str) -> str:
    return _odds(attacker_of(world, fighter, foe)._replace(aim=aim), warrior_of(world, foe))


@lru_cache(maxsize=64)
def _odds(attacker: Warrior, victim: Warrior) -> str:
    spared, victim = victim.reprieves, victim._replace(reprieves=0)
    needs = needs_of_attack(attacker, victim, attacker.weapons[0])
    odds = landings(attacker.tables, needs)
    hits = odds.of(lambda landing: landing.link is not Link.HIT)
    hurts = odds.of(lambda landing: victim.after(landing) != victim)
    out = odds.of(lambda landing: victim.after(landing).out)
    limb = f", disables {float(hurts - out):.0%}" if needs.disables else ""
    worst = f"{'takes their reprieve' if spared else 'ends it'} {float(out):.0%}"
    return f"hits {float(hits):.0%}, hurts {float(hurts):.0%}{limb}, and {worst}"
