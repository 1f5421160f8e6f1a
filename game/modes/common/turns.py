"""The question that a fighter is asked on their turn, and the count of rounds."""

from collections.abc import Sequence

from game.engine.body import seat_of
from game.engine.questions import Choice, Option, Pick
from game.engine.rules import Round
from game.engine.world import AnyWorld, Entity
from game.modes.common.moving import Moves

TURN = "turn"  # the kind of that Choice


def choice_of_turn(
    world: AnyWorld, fighter: Entity, prompt: str, options: Sequence[Option], moves: Moves | None
) -> Choice:
    """The options that have a refusal are listed, but barred."""
    legal: list[Option] = []
    barred: list[Option] = []
    for option in options:
        (barred if option.refusal else legal).append(option)
    return Choice(seat_of(world, fighter), fighter, TURN, prompt, (*legal,), (*barred,), moves)


def picked(choice: Choice, pick: Pick) -> Option:
    """A pick of a point on the sand counts as an option with the verb `move`."""
    return choice.option(pick) or Option(pick.id, "move", "Move")


def rounds_since(world: AnyWorld, round_number: int) -> int:
    """The whole rounds between that one and this one."""
    return max(0, world.fact(Round).number - 1 - round_number)
