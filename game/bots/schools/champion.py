"""The champion's recruits. Who fights whom is left to its search, and to the judge."""

from functools import lru_cache

from game.bots.warhammer.worth import bout_win_chance
from game.careers.schools.rules import stables
from game.careers.schools.rules.draft import why_mismatched
from game.careers.schools.rules.profiles import rested_spec
from game.careers.schools.ruleset import Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick
from game.modes.warhammer.kit import kit_from

_TWIN = 0.05  # off the chance of winning, since a second of one type can answer fewer rivals
_MOST_WEIGHED = 20  # types, on each side


def plan(view: View[Ruleset], rng: Rng) -> Pick | None:
    world, choice = view.world, view.choice
    if choice.kind != stables.RECRUIT:
        return None
    held = stables.types_in(world, choice.who)
    kinds = [option.id for option in choice.options[:_MOST_WEIGHED]]
    return Pick(max(kinds, key=lambda kind: _record(world.rules, kind) - _TWIN * held.count(kind)))


@lru_cache(maxsize=128)
def _record(rules: Ruleset, kind: str) -> float:
    """The mean chance of a recruit of this type against all they may meet, by the house rules."""
    foes = [
        foe
        for foe in rules.types
        if not why_mismatched(rules.types, kind, foe, rules.with_weight_rule)
    ]
    mine, *theirs = (
        kit_from(rules.warhammer, rested_spec(rules, name))
        for name in (kind, *foes[:_MOST_WEIGHED])
    )
    return total(bout_win_chance(rules.warhammer, mine, kit) for kit in theirs) / len(theirs)
