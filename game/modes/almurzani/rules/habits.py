"""Under the house rule Breath: the habits of rivals, and the picks by which they are read."""

from game.engine.body import seat_of
from game.engine.dice import Rng
from game.engine.world import FIGHT, Entity
from game.modes.almurzani.components import Habit, LastBlow, Picks, build_of, foe_of
from game.modes.almurzani.fighters import Build
from game.modes.almurzani.history import Seen
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.almurzani.tables import AlmurzaniTables, Moment

_WITH_HABITS = "veteran"


def habit_for(tables: AlmurzaniTables, build: Build, player: str, rng: Rng) -> str | None:
    """§7.8 Only a fighter whom a veteran plays has one. One of renown always has the same."""
    if player != _WITH_HABITS or not tables.habits:
        return None
    own = [habit for habit, row in tables.habits.items() if build.ready_made in row.fighters]
    habits = own or list(tables.habits)
    return build.history.habit or habits[rng.below(len(habits))]


def moment_of(world: AlmurzaniWorld, fighter: Entity) -> Moment:
    """§7.8 How the last exchange went for them."""
    last = world[LastBlow].get(FIGHT)
    if last is None:
        return "opening"
    return "even" if last.by is None else "landed" if last.by == fighter else "hurt"


def past_picks(world: AlmurzaniWorld, fighter: Entity) -> tuple[Seen, ...]:
    """§7.9 From earlier bouts, and then from this one."""
    return build_of(world, fighter).history.seen + world[Picks][fighter].seen


def is_scouted(world: AlmurzaniWorld, fighter: Entity) -> bool:
    """§7.9 A habit is a secret until the opponent has scouted it."""
    return "scout" in build_of(world, foe_of(world, fighter)).history.marks


def veil(world: AlmurzaniWorld, seat: int | None) -> AlmurzaniWorld:
    """§7.9 The world without the habits that this seat does not know."""
    hidden = [
        fighter
        for fighter in world[Habit]
        if seat_of(world, fighter) != seat and not is_scouted(world, fighter)
    ]
    if not hidden:
        return world
    world = world.copy()
    for fighter in hidden:
        world.put(fighter, Habit(None))
    return world
