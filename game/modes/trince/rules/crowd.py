"""The crowd's mood, and the purse and the fame that follow from it."""

from game.engine.world import Entity
from game.modes.trince.arena import arena_of, is_empty, run_of, warrior_of
from game.modes.trince.components import Run, Score, Turn
from game.modes.trince.events import CrowdStirred
from game.modes.trince.ruleset import TrinceWorld


def score_of(world: TrinceWorld) -> Score:
    return world[Score][arena_of(world)]


def stir(world: TrinceWorld, points: int, why: str) -> None:
    """Excites the crowd, or with negative points bores it."""
    if points:
        score = score_of(world)
        excited, bored = score.excited + max(0, points), score.bored + max(0, -points)
        world.change(arena_of(world), Score, excited=excited, bored=bored)
        world.emit(CrowdStirred(warrior_of(world), points, why))


def judge_turn(world: TrinceWorld) -> None:
    crowd = world.rules.crowd
    lively = world.fact(Turn).attacked or is_empty(world)
    idle_turns = 0 if lively else score_of(world).idle_turns + 1
    world.change(arena_of(world), Score, idle_turns=idle_turns)
    if idle_turns > crowd.patience:
        stir(world, -crowd.idle_turn, f"{idle_turns} turns without an attack")


def is_impatient(world: TrinceWorld) -> bool:
    """Whether this turn will bore the crowd, unless the warrior attacks."""
    patient = score_of(world).idle_turns < world.rules.crowd.patience
    return not (patient or world.fact(Turn).attacked or is_empty(world))


def is_restless(world: TrinceWorld) -> bool:
    rule, run = world.rules.restless_crowd, run_of(world)
    if rule is None:
        return False
    drags = run.cleared < run.released and run.turn - run.released_on >= rule.from_turn
    return drags or is_impatient(world)


def percent(world: TrinceWorld, arena: Entity) -> int:
    crowd, score = world.rules.crowd, world[Score][arena]
    earned = 100 + crowd.percent_a_point * (score.excited - score.bored)
    return min(crowd.most_percent, max(crowd.least_percent, earned))


def purse(world: TrinceWorld, arena: Entity) -> int:
    return world[Score][arena].gold * percent(world, arena) // 100


def fame(world: TrinceWorld, arena: Entity) -> int:
    score = world[Score][arena]
    return max(0, score.excited - score.bored)


def is_victor(world: TrinceWorld, arena: Entity) -> bool:
    return world[Run][arena].cleared >= len(world.rules.arena.releases)
