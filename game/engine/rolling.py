"""The ways that rules roll dice. Each shows the real faces, and returns only what they mean."""

from collections.abc import Callable, Hashable, Sequence
from itertools import groupby
from operator import add, attrgetter
from typing import TypeVar

from game.engine.dice import D6, Dice
from game.engine.events import Cast, Rolled
from game.engine.questions import AGAIN, Roll, Rule, Thrown
from game.engine.world import FIGHT, AnyWorld, Entity

H = TypeVar("H", bound=Hashable)

_DICE, _MODIFIERS = attrgetter("dice"), attrgetter("modifiers")


def roll(
    world: AnyWorld,
    title: str,
    casts: Sequence[Cast],
    read: Callable[..., H],
    say: Callable[[H], str] = str,
    need: str = "",
    face_down: bool | Callable[[H], bool] = False,
    succeeds: Callable[[H], bool] | None = None,
) -> Rule[H]:
    """Gives `read(total, ...)` of the casts' modified totals, rolling on while that is AGAIN.

    `succeeds` is for a test that has more outcomes than True and False.
    """
    casts = tuple(casts)
    if alone := len(casts) == 1:  # as most are, which spares them the loops
        dice, modified = (casts[0].dice,), bool(casts[0].modifiers)
    else:
        dice, modified = tuple(map(_DICE, casts)), any(map(_MODIFIERS, casts))
    if modified:
        read = _with_bonuses(read, [cast.bonus for cast in casts])
    question = Roll(dice, read)
    while True:
        thrown: Thrown = yield question
        outcome = read(dice[0].total(thrown[0])) if alone else read(*map(Dice.total, dice, thrown))
        again = outcome is AGAIN
        if world.listener:
            hidden = (not again and face_down(outcome)) if callable(face_down) else face_down
            shown = None if hidden else thrown
            result = "Roll again" if again else say(outcome)
            plain = outcome if isinstance(outcome, bool) else None
            success = succeeds(outcome) if succeeds and not again else plain
            world.emit(Rolled(casts[0].by, title, casts, shown, need, result, success))
        if not again:
            return outcome


def _with_bonuses(read: Callable[..., H], bonuses: Sequence[int]) -> Callable[..., H]:
    return lambda *totals: read(*map(add, totals, bonuses))


def at_least(
    world: AnyWorld, title: str, cast: Cast, need: int, passed: str, failed: str
) -> Rule[bool]:
    return roll(
        world,
        title,
        [cast],
        lambda total: bool(total >= need),
        lambda success: passed if success else failed,
        f"{need}+",
    )


def roll_off(
    world: AnyWorld,
    title: str,
    rivals: Sequence[Entity],
    name: Callable[[Entity], str],
    cast: Callable[[Entity], Cast] = lambda rival: Cast(rival, D6),
) -> Rule[list[Entity]]:
    """Ranks the rivals from the highest roll down. Those who tie roll again among themselves."""
    if len(rivals) == 1:
        return list(rivals)

    def rank(*totals: int) -> tuple[tuple[Entity, ...], ...]:
        if len(totals) == 2 and totals[0] != totals[1]:
            first, second = zip(rivals)
            return (first, second) if totals[0] > totals[1] else (second, first)
        scores = dict(zip(rivals, totals, strict=True))
        ranked = sorted(rivals, key=scores.__getitem__, reverse=True)
        if len(set(totals)) == len(totals):
            return tuple(zip(ranked))
        return tuple([tuple(tied) for _, tied in groupby(ranked, key=scores.get)])

    def say(ranks: tuple[tuple[Entity, ...], ...]) -> str:
        if len(ranks) < len(rivals):
            return "Ties roll again"
        return f"{name(ranks[0][0])} is highest"

    ranks = yield from roll(world, title, [cast(rival) for rival in rivals], rank, say, "highest")
    order: list[Entity] = []
    for tied in ranks:
        order += (yield from roll_off(world, "Tie", tied, name, cast)) if tied[1:] else tied
    return order


HOUSE_DIE = Cast(FIGHT, D6)  # a D6 that belongs to nobody
