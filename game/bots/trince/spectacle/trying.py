"""Playing a rule out in a copy of the world."""

from collections.abc import Callable
from itertools import cycle

from game.board.physics import solve
from game.engine.dice import Rng
from game.engine.odds import Exchange
from game.engine.point import Path
from game.engine.questions import Motion, Option, Pick, Roll, Rule
from game.modes.trince import preview
from game.modes.trince.forecast import cut_short
from game.modes.trince.rules import acting, pace
from game.modes.trince.ruleset import TrinceWorld


def with_middling_dice(
    world: TrinceWorld, rule: Callable[[TrinceWorld], Rule[object]]
) -> TrinceWorld:
    """The world after the rule, if its dice fall just above and just below their mean in turn."""
    after, above = world.copy(), cycle((1, 0))

    def attempt() -> Rule[bool]:
        yield from rule(after)
        return True

    playing = cut_short(attempt())
    try:
        question = next(playing)
        while True:
            if isinstance(question, Roll):
                thrown = [
                    tuple([max(1, dice.sides // 2 + next(above)) for _ in range(dice.count)])
                    for dice in question.dice
                ]
                question = playing.send(tuple(thrown))
            elif isinstance(question, Motion):
                question = playing.send(solve(question))
            else:
                question = playing.send(Pick(question.options[0].id))
    except StopIteration:
        return after


def with_dice(
    world: TrinceWorld, rule: Callable[[TrinceWorld], Rule[object]], rng: Rng
) -> TrinceWorld:
    """The world after one way that the rule can go."""

    def play(trial: TrinceWorld) -> Rule[TrinceWorld]:
        yield from rule(trial)
        return trial

    return Exchange(world, play, solve).sample(rng)


def after_walk(world: TrinceWorld, path: Path) -> TrinceWorld:
    return preview.play(world, path).world


def after_option(world: TrinceWorld, option: Option) -> TrinceWorld:
    """From where the warrior stands."""

    def rule(trial: TrinceWorld) -> Rule[None]:
        pace.commit_to_attack(trial, option)
        yield from acting.act(trial, option)

    return with_middling_dice(world, rule)
