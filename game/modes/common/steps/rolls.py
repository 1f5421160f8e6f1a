"""Rolling for an amount, or for one of several."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from game.engine.dice import Dice
from game.engine.events import Cast, Modifier, counted
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.values import replace
from game.engine.world import FIGHT, AnyWorld, Entity

T = TypeVar("T")


def cast_of(by: Entity, dice: Dice, source: str, modifiers: Sequence[Modifier] = ()) -> Cast:
    """The 2 of a D6+2 becomes a modifier, so that the tray and the log say where it comes from."""
    if not (dice.count and dice.plus):
        return Cast(by, dice, tuple(modifiers))
    return Cast(by, replace(dice, plus=0), (Modifier(dice.plus, source.lower()), *modifiers))


def roll_amount(
    world: AnyWorld,
    title: str,
    by: Entity,
    dice: Dice,
    modifiers: Sequence[Modifier] = (),
    least: int = 0,
    unit: str = "wound",
    source: str = "",
) -> Rule[int]:
    """A number from a table, which may be dice or may be plain."""
    cast = cast_of(by, dice, source or title, modifiers)
    if not dice.count:
        return max(least, cast.total(()))
    say = partial(counted, thing=unit)
    amount: int = yield from roll(world, title, [cast], lambda total: max(least, total), say)
    return amount


def roll_among(
    world: AnyWorld,
    title: str,
    among: Sequence[T],
    name: Callable[[T], str],
    face_down: bool = False,
) -> Rule[T]:
    if len(among) == 1:
        return among[0]
    cast = Cast(FIGHT, Dice(1, len(among)))
    index: int = yield from roll(
        world, title, [cast], lambda face: face - 1, lambda i: name(among[i]), face_down=face_down
    )
    return among[index]
