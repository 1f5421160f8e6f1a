"""The veteran in the Almurzani. It weighs a win against its life, by the exact odds."""

from game.bots.almurzani.guessing import drawn_from, standoff_of
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.engine.world import Entity
from game.modes.almurzani.components import Condition, Habit, build_of, foe_of
from game.modes.almurzani.rules import options
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.chances import chances_of, odds_of_leads, with_better_gambit
from game.modes.almurzani.rules.habits import moment_of
from game.modes.almurzani.rules.options import FATE
from game.modes.almurzani.rules.stakes import can_be_floored
from game.modes.almurzani.ruleset import AlmurzaniWorld, Ruleset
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
        habit = _fate_dealt_by(world, choice.who)
        return Pick(habit or _WEIGHTED_FATES[rng.below(len(_WEIGHTED_FATES))])
    if world.rules.with_breath:
        return Pick(options.SURRENDER if gives_up(view) else _gambit(world, choice.who, rng))
    if choice.kind != options.PARLEY:
        # Any pattern in its gambits could be read and beaten.
        return Pick(choice.options[rng.below(len(choice.options))].id)
    odds = chances_of(world, choice.who)
    dies = odds.dies - odds.at_mercy * (1 - _CHANCE_OF_SLAYING)
    going_on = (odds.wins - _LIFE * dies) / (1 - odds.goes_on) if odds.goes_on < 1 else 0
    worth = {options.FIGHT_ON: going_on, options.OFFER: _DRAW, options.AGREE: _DRAW}
    return Pick(max(choice.options, key=lambda option: worth.get(option.id, 0)).id)


def _fate_dealt_by(world: AlmurzaniWorld, winner: Entity) -> Harm | None:
    """tournament §5.2 No bot spares a slayer. None is left to their mood."""
    if "slayer" in build_of(world, foe_of(world, winner)).history.marks:
        return "death"
    named = build_of(world, winner).ready_made
    return world.rules.tables.fighters[named].deals if named else None


def gives_up(view: View[Ruleset]) -> bool:
    """Under Breath: when the next blow may be the last, and death is likelier than a win."""
    world, me = view.world, view.choice.who
    foe, conditions = foe_of(world, me), world[Condition]
    if not view.choice.option(Pick(options.SURRENDER)):
        return False
    if not can_be_floored(world.rules.tables, conditions[me], conditions[foe]):
        return False
    fate, wins = _fate_dealt_by(world, foe), standoff_of(world, me).chance
    odds = odds_of_leads(with_better_gambit(world, foe))
    at_mercy = float(odds.shares.get(Lead(foe, major=True), 0))
    slays = _CHANCE_OF_SLAYING if fate is None else fate == "death"
    return wins < _LIFE * (1 - wins) * at_mercy * slays


def _gambit(world: AlmurzaniWorld, fighter: Entity, rng: Rng) -> str:
    """§7.8 Its habit, or else a mix that cannot be read."""
    tables, habit = world.rules.tables, world[Habit].get(fighter)
    standoff = standoff_of(world, fighter)
    row = tables.habits.get(habit.id or "") if habit else None
    leans = row.leans.at(moment_of(world, fighter)) if row else None
    if leans and leans in standoff.mine and rng.below(100) < tables.breath.habit_percent:
        return leans
    return drawn_from(standoff.mine, standoff.my_mix, rng)
