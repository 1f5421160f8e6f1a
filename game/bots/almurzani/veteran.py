"""The veteran in the Almurzani. It weighs a win against its life, by the exact odds."""

from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.almurzani.components import Ruleset, build_of
from game.modes.almurzani.odds import prospects
from game.modes.almurzani.rules import turn
from game.modes.almurzani.rules.attack import FATE
from game.modes.almurzani.tables import Harm

# Temperament, not rules. A win is worth 1, and a surrender 0.
_LIFE = 1.0
_DRAW = 0.25
_FATES: dict[Harm, int] = {"unhurt": 3, "minor": 3, "major": 2, "permanent": 1, "death": 1}
_MOODS = [fate for fate, often in _FATES.items() for _ in range(often)]
_CRUELTY = _FATES["death"] / len(_MOODS)


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    if choice.kind == FATE:
        named = build_of(world, choice.who).ready_made
        habit = world.rules.book.fighters[named].deals if named else None
        return Pick(habit or _MOODS[rng.below(len(_MOODS))])
    if choice.kind != turn.PARLEY:
        # Any pattern in its gambits could be read and beaten.
        return Pick(choice.options[rng.below(len(choice.options))].id)
    odds = prospects(world, choice.who)
    dies = odds.dies - odds.at_mercy * (1 - _CRUELTY)
    going_on = (odds.wins - _LIFE * dies) / (1 - odds.goes_on) if odds.goes_on < 1 else 0
    worth = {turn.FIGHT_ON: going_on, turn.OFFER: _DRAW, turn.AGREE: _DRAW}
    return Pick(max(choice.options, key=lambda option: worth.get(option.id, 0)).id)
