"""The odds of the crowd's mercy."""

from functools import lru_cache

from game.careers.pits.components import Gladiator
from game.careers.pits.rules.popularity import popularity
from game.careers.pits.ruleset import PitsWorld, Ruleset
from game.engine.world import Entity
from game.modes.warhammer.forecast import mercy
from game.modes.warhammer.odds import as_written
from game.modes.warhammer.ruleset import tables_of


def chance_of_mercy(world: PitsWorld, gladiator: Entity) -> float:
    return mercy_at(world.rules, popularity(world.rules, world[Gladiator][gladiator]))


@lru_cache(maxsize=64)
def mercy_at(rules: Ruleset, ld: int) -> float:
    return mercy(as_written(tables_of(rules.tables)), ld)
