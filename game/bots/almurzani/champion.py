"""The champion under Breath: it reads the opponent's past picks, and answers what they suggest."""

from game.bots.almurzani.guessing import Standoff, against, drawn_from, mixes, standoff_of
from game.bots.almurzani.veteran import gives_up
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import Pick
from game.engine.world import Entity
from game.modes.almurzani.components import Habit, build_of, foe_of
from game.modes.almurzani.rules.habits import moment_of, past_picks
from game.modes.almurzani.rules.modifiers import lead_between
from game.modes.almurzani.rules.options import FATE, GAMBIT, SURRENDER
from game.modes.almurzani.rules.stakes import affordable
from game.modes.almurzani.ruleset import AlmurzaniWorld, Ruleset

_DOUBT = 4  # past picks at a moment, at which it half trusts a pattern in one who has no habit
_CHANCE_LEFT = 0.01  # keeps a habit in mind that a pick seems to rule out


def plan(view: View[Ruleset], rng: Rng) -> Pick | None:
    """None leaves the Choice to the search."""
    world, me = view.world, view.choice.who
    if view.choice.kind == FATE and "judged" in build_of(world, me).history.marks:
        return Pick("death" if _is_better_dead(world, me) else "unhurt")
    if not (world.rules.with_breath and view.choice.kind == GAMBIT):
        return None
    if gives_up(view):
        return Pick(SURRENDER)
    foe, standoff = foe_of(world, me), standoff_of(world, me)
    if foe in world[Habit]:
        worths = against(standoff.worths, _by_habit(world, foe, standoff))
        return Pick(standoff.mine[worths.index(max(worths))])
    return Pick(drawn_from(standoff.mine, _wary_mix(world, foe, standoff), rng))


def _is_better_dead(world: AlmurzaniWorld, me: Entity) -> bool:
    """tournament §5.3 A slayer's death wins favour too. Otherwise, only one whom it would fear."""
    mine, theirs = build_of(world, me), build_of(world, foe_of(world, me))
    return "slayer" in theirs.history.marks or lead_between(world.rules.tables, theirs, mine) >= 0


def _by_habit(world: AlmurzaniWorld, foe: Entity, standoff: Standoff) -> list[float]:
    """Weights for their next pick, over every habit that they may have."""
    tables, known, moment = world.rules.tables, world[Habit][foe].id, moment_of(world, foe)
    follows, weights = tables.breath.habit_percent / 100, [0.0] * len(standoff.theirs)
    for habit, row in tables.habits.items():
        if known in tables.habits and habit != known:
            continue
        belief = 1.0
        for seen in past_picks(world, foe):
            among, leans = affordable(tables, seen.breath), row.leans.at(seen.moment)
            share = follows if leans in among else 0
            belief *= share * (seen.gambit == leans) + (1 - share) / len(among) + _CHANCE_LEFT
        leans = row.leans.at(moment)
        share = follows if leans in standoff.theirs else 0
        for index, gambit in enumerate(standoff.theirs):
            mixed = standoff.their_mix[index] / sum(standoff.their_mix)
            weights[index] += belief * (share * (gambit == leans) + (1 - share) * mixed)
    return weights if total(weights) else list(map(float, standoff.their_mix))


def _wary_mix(world: AlmurzaniWorld, foe: Entity, standoff: Standoff) -> list[int]:
    """They may do as they have at this moment before, or they may be reading me."""
    moment = moment_of(world, foe)
    picks = [seen.gambit for seen in past_picks(world, foe) if seen.moment == moment]
    counts = [picks.count(gambit) for gambit in standoff.theirs]
    usual = against(standoff.worths, counts)
    rows = zip(usual, standoff.worths, strict=True)
    return mixes([[known + _DOUBT * worth for worth in row] for known, row in rows])[0]
