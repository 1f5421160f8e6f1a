"""The rank of a run, and the twists that it or a gate gives a wave."""

from collections.abc import Sequence

from game.modes.common.steps import effects
from game.modes.common.steps.components import gained
from game.modes.trince.arena import arena_of, monsters, warrior_of
from game.modes.trince.components import Profile
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.gates.table import AS_EFFECT
from game.modes.trince.spectacle.ranks.components import Standing
from game.modes.trince.spectacle.ranks.table import Rank


def rank_in_play(world: TrinceWorld) -> Rank | None:
    """§17.1"""
    if not (rule := world.rules.ranks):
        return None
    return rule.ranks[min(len(rule.ranks), world[Standing][arena_of(world)].rank) - 1]


def of_rank(world: TrinceWorld) -> list[str]:
    """§17.1"""
    rank = rank_in_play(world)
    return [twist for twist in (rank.twists if rank else ()) if twist in world.rules.twists]


def starting_items(world: TrinceWorld) -> tuple[str, ...]:
    """§1.1, §17.1"""
    items, rank = world.rules.arena.starting_items, rank_in_play(world)
    return items[: max(0, len(items) - rank.items_fewer)] if rank else items


def start(world: TrinceWorld, twists: Sequence[str]) -> None:
    """§15.3, §17.1"""
    wave = monsters(world)
    leader = sorted(wave, key=lambda monster: -world[Profile][monster].wounds)[:1]
    bearers = {"monsters": wave, "leader": leader, "warrior": [warrior_of(world)]}
    for twist in twists:
        for index, who in enumerate(bearers[world.rules.twists[twist].bearer]):
            effects.start(world, who, AS_EFFECT + twist, explain=index == 0)


def end(world: TrinceWorld) -> None:
    """§15.3"""
    warrior = warrior_of(world)
    for effect_id in gained(world, warrior):
        if effect_id.startswith(AS_EFFECT):
            effects.end(world, warrior, effect_id)
