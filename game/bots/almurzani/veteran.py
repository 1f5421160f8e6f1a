"""The veteran in the Almurzani. It weighs a win against its life, by the exact odds."""

from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.almurzani.components import build_of
from game.modes.almurzani.rules import options
from game.modes.almurzani.rules.chances import chances_of
from game.modes.almurzani.rules.options import FATE
from game.modes.almurzani.ruleset import Ruleset
from game.modes.almurzani.tables import Harm

# The bot's own preferences. A win is worth 1, and a surrender 0.
_LIFE = 1.0
_DRAW = 0.25
_FATES: dict[Harm, int] = {"unhurt": 3, "minor": 3, "major": 2, "permanent": 1, "death": 1}
_WEIGHTED_FATES = [fate for fate, often in _FATES.items() for _ in range(often)]
_CHANCE_OF_SLAYING = _FATES["death"] / len(_WEIGHTED_FATES)


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    if choice.kind == FATE:
        named = build_of(world, choice.who).ready_made
        habit = world.rules.tables.fighters[named].deals if named else None
        return Pick(habit or _WEIGHTED_FATES[rng.below(len(_WEIGHTED_FATES))])
    if choice.kind != options.PARLEY:
        # Any pattern in its gambits could be read and beaten.
        return Pick(choice.options[rng.below(len(choice.options))].id)
    odds = chances_of(world, choice.who)
    dies = odds.dies - odds.at_mercy * (1 - _CHANCE_OF_SLAYING)
    going_on = (odds.wins - _LIFE * dies) / (1 - odds.goes_on) if odds.goes_on < 1 else 0
    worth = {options.FIGHT_ON: going_on, options.OFFER: _DRAW, options.AGREE: _DRAW}
    return Pick(max(choice.options, key=lambda option: worth.get(option.id, 0)).id)
