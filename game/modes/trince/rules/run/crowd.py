"""The crowd's mood, and the purse and the fame that follow from it."""

from game.engine.values import replace
from game.engine.world import Entity
from game.modes.trince import words
from game.modes.trince.arena import arena_of, is_empty, run_of, score_of, warrior_of
from game.modes.trince.components import Profile, Run, Score, Turn
from game.modes.trince.events import CrowdStirred
from game.modes.trince.ruleset import TrinceWorld


def add_points(world: TrinceWorld, points: int, why: str) -> None:
    """§8.1 Excites the crowd, or with negative points bores it."""
    if points:
        score = score_of(world)
        excited, bored = score.excited + max(0, points), score.bored + max(0, -points)
        world.put(arena_of(world), replace(score, excited=excited, bored=bored))
        world.emit(CrowdStirred(warrior_of(world), points, why))


def excite_over(world: TrinceWorld, monster: Entity, points: int, why: str) -> None:
    """§8.1, §11.8 Not over a summoned one, or its summoner would be worth keeping alive."""
    if world[Profile][monster].gold or not (world.rules.tells or world.rules.gates):
        add_points(world, points, why)


def count_idle_turn(world: TrinceWorld) -> None:
    """§8.5"""
    crowd = world.rules.crowd
    lively = world.fact(Turn).attacked or is_empty(world)
    idle_turns = 0 if lively else score_of(world).idle_turns + 1
    world.put(arena_of(world), replace(score_of(world), idle_turns=idle_turns))
    if idle_turns > crowd.patience:
        add_points(world, -crowd.idle_turn, words.IDLE.format(idle_turns))


def is_impatient(world: TrinceWorld) -> bool:
    """§8.5 Whether this turn will bore the crowd, unless the warrior attacks."""
    patient = score_of(world).idle_turns < world.rules.crowd.patience
    return not (patient or world.fact(Turn).attacked or is_empty(world))


def is_restless(world: TrinceWorld) -> bool:
    """§10.1"""
    rule, run = world.rules.restless_crowd, run_of(world)
    if rule is None:
        return False
    drags = run.cleared < run.released and run.turn - run.released_on >= rule.from_turn
    return drags or is_impatient(world)


def percent(world: TrinceWorld, arena: Entity) -> int:
    """§8.2"""
    crowd = world.rules.crowd
    earned = 100 + crowd.percent_a_point * world[Score][arena].net
    return min(crowd.most_percent, max(crowd.least_percent, earned))


def purse(world: TrinceWorld, arena: Entity) -> int:
    """§8.2"""
    return world[Score][arena].gold * percent(world, arena) // 100


def fame(world: TrinceWorld, arena: Entity) -> int:
    """§8.2"""
    return max(0, world[Score][arena].net)


def is_victor(world: TrinceWorld, arena: Entity) -> bool:
    """§2.6"""
    return world[Run][arena].cleared >= len(world.rules.releases)
