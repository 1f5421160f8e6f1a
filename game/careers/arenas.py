"""Arenas in turn, for a career that moves on after each fight."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from game.careers.career import CareerRules
from game.engine.questions import Bout
from game.engine.rules import Round
from game.engine.setup import BadSetup
from game.engine.world import World
from game.modes.common.arenas import ARENAS


def in_its_arena(world: World[Any], bout: Bout) -> Bout:
    return bout._replace(setup=replace(bout.setup, arena=arena_in_turn(world)))


def arena_in_turn(world: World[Any]) -> str:
    """The first fight is in the set-up's arena, and each later one in the next of the table."""
    rules: CareerRules = world.rules
    arena = rules.setup.arena or rules.mode.usual_arena(rules.tables)
    assert arena
    for _ in range(1, world.fact(Round).number):
        arena = _arena_after(rules, arena)
    return arena


@lru_cache(maxsize=256)
def _arena_after(rules: CareerRules, last: str) -> str:
    """A mod's arena that cannot hold so many fighters is passed over."""
    arenas = list(rules.tables[ARENAS])
    place = arenas.index(last)
    others = [*arenas[place + 1 :], *arenas[:place]]
    return next((arena for arena in others if _holds_everyone(rules, arena)), last)


def _holds_everyone(rules: CareerRules, arena: str) -> bool:
    setup = replace(rules.setup, mode=rules.mode.id, arena=arena, dials={})
    try:
        rules.mode.rules(rules.tables, setup).begin()
    except BadSetup:
        return False
    return True
