"""The free step round a monster."""

from collections.abc import Mapping
from functools import lru_cache

from game.engine.values import replace
from game.engine.world import FIGHT
from game.modes.trince.arena import run_of, warrior_of
from game.modes.trince.components import Turn
from game.modes.trince.grid import Grid, Square, apart
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.footwork.components import Footing


def footing(world: TrinceWorld) -> Footing:
    """§12.1, §12.2 What the warrior has used in this turn."""
    turn, used = run_of(world).turn, world[Footing].get(warrior_of(world))
    return used if used and used.turn == turn else Footing(turn)


def free_steps(world: TrinceWorld) -> int:
    """§12.1 Those that are left."""
    rule = world.rules.footwork
    if rule is None and not world[Footing]:
        return 0
    return (rule.free_steps if rule else 0) - footing(world).free_steps


def spend_steps(world: TrinceWorld, steps: int) -> None:
    """§12.1"""
    used = footing(world)
    world.put(warrior_of(world), replace(used, free_steps=used.free_steps + steps))


def grant_step(world: TrinceWorld) -> None:
    """§12.1 One more square of move in this turn, and one more free step."""
    turn = world.fact(Turn)
    world.put(FIGHT, replace(turn, moved=turn.moved - 1))
    spend_steps(world, -1)


@lru_cache(maxsize=256)
def round_the_monsters(
    grid: Grid, monsters: tuple[Square, ...]
) -> Mapping[Square, frozenset[Square]]:
    """§12.1 From each square next to a monster: the neighbours that are next to the same one."""
    steps: dict[Square, frozenset[Square]] = {}
    for monster in monsters:
        ring = grid.neighbours(monster)
        for at in ring:
            onward = frozenset([to for to in ring if apart(at, to) == 1])
            steps[at] = steps[at] | onward if at in steps else onward
    return steps
