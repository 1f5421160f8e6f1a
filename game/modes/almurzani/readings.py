"""What the window shows of each fighter under the house rule Breath."""

from typing import NamedTuple

from game.engine.world import Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import Condition, Habit
from game.modes.almurzani.rules import habits
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import MOMENTS, Motion


class Token(NamedTuple):
    """A gambit, as it is drawn."""

    name: str
    motion: Motion


class PastRow(NamedTuple):
    label: str
    picks: tuple[Token, ...]  # the oldest first
    leans: Token | None  # by a habit that is known
    is_now: bool


class Reading(NamedTuple):
    breath: int
    most_breath: int
    poise: int
    most_poise: int
    habit: str  # its name, or what is known instead
    habit_help: str
    past: tuple[PastRow, ...]


def reading_of(world: AlmurzaniWorld, fighter: Entity) -> Reading:
    tables, condition = world.rules.tables, world[Condition][fighter]
    tokens = {gambit: Token(row.name, row.motion) for gambit, row in tables.stakes.items()}
    seen, now = habits.past_picks(world, fighter), habits.moment_of(world, fighter)
    habit, rule = world[Habit].get(fighter), tables.breath
    known = tables.habits.get(habit.id) if habit and habit.id else None
    past = tuple(
        PastRow(
            words.MOMENTS[moment],
            tuple(tokens[p.gambit] for p in seen if p.moment == moment and p.gambit in tokens),
            tokens.get(known.leans.at(moment) or "") if known else None,
            moment == now,
        )
        for moment in MOMENTS
    )
    name = known.name if known else words.HIDDEN_HABIT if habit else words.NO_HABIT
    help = words.HABIT_HELP.format(rule.habit_percent) if habit else words.NO_HABIT_HELP
    return Reading(
        condition.breath, rule.most_breath, condition.poise, rule.poise, name, help, past
    )
