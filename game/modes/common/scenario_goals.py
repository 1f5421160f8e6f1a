"""A scenario's goal, which decides a fight in place of the last side standing."""

from game.engine.body import Base, Fighter, name_of
from game.engine.events import counted
from game.engine.rules import Result, Round, end_fight
from game.engine.setup import Setup
from game.engine.world import AnyWorld, Entity
from game.modes.common.sides import fighter_in


def goal_in_words(setup: Setup) -> str:
    goal = setup.goal
    if goal is None:
        return "Be the last side standing" if len(set(setup.sides)) > 1 else "Fell every beast"
    rounds = counted(goal.rounds or 0, "round")
    if goal.quarry is None:
        return f"Survive {rounds}"
    name = setup.seats[goal.quarry].name
    return f"Fell {name} within {rounds}" if goal.rounds else f"Fell {name}"


def with_progress(world: AnyWorld, warning: str) -> str:
    """A scene's warning, led by the goal and the time that is left for it."""
    setup: Setup = world.rules.setup
    if setup.goal is None:
        return warning
    clock = ""
    if setup.goal.rounds and (number := world.fact(Round).number):
        left = setup.goal.rounds - number + 1
        clock = f"{left} rounds left" if left > 1 else "Last round"
    return "  ·  ".join(filter(None, (goal_in_words(setup), clock, warning)))


def quarry_of(world: AnyWorld, hunter: Entity) -> Entity | None:
    """The one whom this fighter's side must fell, while they stand."""
    quarry = _quarry(world)
    return quarry if quarry in world[Base] and hunter in _challengers(world) else None


def plays_for_time(world: AnyWorld, fighter: Entity) -> bool:
    """Whether this fighter wins by still standing when the rounds run out."""
    goal = world.rules.setup.goal
    if goal is None or not goal.rounds:
        return False
    return fighter in _challengers(world) if goal.quarry is None else fighter == _quarry(world)


def goal_is_decided(world: AnyWorld, round_is_over: bool = False) -> bool:
    goal = world.rules.setup.goal
    if goal is None:
        return False
    if round_is_over and goal.rounds and world.fact(Round).number >= goal.rounds:
        return True
    quarry = _quarry(world)
    has_fallen = quarry is not None and quarry not in world[Base]
    return has_fallen or not _on_their_feet(world, _challengers(world))


def end_by_goal(world: AnyWorld) -> bool:
    """For a fight that is over, for whatever cause. Gives whether a goal named its winners."""
    setup: Setup = world.rules.setup
    if setup.goal is None:
        return False
    challengers, quarry = _challengers(world), _quarry(world)
    number, alive = world.fact(Round).number, _on_their_feet(world, challengers)
    won = bool(alive) if quarry is None else quarry not in world[Base]
    name = name_of(world, challengers[0]) + ("’s side" if len(challengers) > 1 else "")
    if quarry is None:
        headline = f"{name} survives" if won else f"{name} falls"
    else:
        headline = f"{name_of(world, quarry)} {'is felled' if won else 'still stands'}"
    reason = f"{goal_in_words(setup)}: {'done' if won else 'failed'} in round {number}."
    side = setup.seats[0].side
    seats = tuple(index for index, seat in enumerate(setup.seats) if (seat.side == side) == won)
    champions = _on_their_feet(world, [fighter_in(world, seat) for seat in seats])
    end_fight(world, Result(seats, headline, reason), tuple(champions))
    return True


def _challengers(world: AnyWorld) -> list[Entity]:
    side = world.rules.setup.seats[0].side
    return [fighter for fighter, about in world[Fighter].items() if about.side == side]


def _quarry(world: AnyWorld) -> Entity | None:
    goal = world.rules.setup.goal
    return None if goal is None or goal.quarry is None else fighter_in(world, goal.quarry)


def _on_their_feet(world: AnyWorld, fighters: list[Entity]) -> list[Entity]:
    return [fighter for fighter in fighters if fighter in world[Base]]
