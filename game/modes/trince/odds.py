"""Two creatures face to face, for odds that depend on nothing else in the arena."""

from functools import lru_cache

from game.content.tables import Tables
from game.engine.appearance import Look, Outfit
from game.engine.odds import Exchange
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.world import FIGHT
from game.modes.common.steps.vocabulary import Context
from game.modes.starting import fill_seats
from game.modes.trince import fighters, forecast
from game.modes.trince.arena import arena_of, floor, warrior_of
from game.modes.trince.components import Creature, Profile, Turn, Wounds
from game.modes.trince.fight import TrinceRules
from game.modes.trince.steps.union import Steps


@lru_cache(maxsize=16)
def default_rules(tables: Tables, house_rules: frozenset[str] = frozenset()) -> TrinceRules:
    """Those of a run for one plain warrior."""
    seats = fill_seats([HUMAN], [Spec()])
    return TrinceRules(tables, Setup("trince", seats, 0, house_rules=house_rules))


def one_attack(tables: Tables, a: Profile, b: Profile) -> Exchange[forecast.Outcome]:
    """One attack by A. They stand in a corner, well away from the arena's own warrior."""
    world = default_rules(tables).begin()
    world.put(FIGHT, Turn("warrior"))
    creature = Creature(arena_of(world), "monster", Outfit(Look()))
    grid = floor(world)
    attacker = fighters.spawn(world, "A", a, creature, grid.square(grid.side, 1))
    victim = fighters.spawn(world, "B", b, creature, grid.square(grid.side - 1, 1), seat=0)
    return forecast.of_strike(world, attacker, victim)


def on_oneself(tables: Tables, steps: Steps, wounds: int) -> Exchange[forecast.Outcome]:
    """What steps do to a warrior who is alone, and has lost so many wounds and has as many left."""
    world = default_rules(tables).begin()
    warrior = warrior_of(world)
    world.put(FIGHT, Turn("warrior"))
    world.put(warrior, Profile(wounds=2 * wounds), Wounds(wounds))
    return forecast.exchange(world, warrior, forecast.following(steps, Context(warrior, warrior)))
