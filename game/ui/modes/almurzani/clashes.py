"""Under Breath: how each pair of gambits plays out, before the dice say whose blow lands."""

from collections.abc import Sequence
from math import pi, sin
from typing import NamedTuple

from game.engine.point import Point
from game.engine.world import Entity
from game.modes.almurzani.events import Played
from game.modes.almurzani.tables import Motion
from game.ui.art.figures import Pose
from game.ui.fight.playing import flourishes
from game.ui.fight.playing.movements import raise_dust
from game.ui.fight.playing.stage import Animation, Stage, ease
from game.ui.sound import Cue


class Move(NamedTuple):
    pose: Pose
    forward: float = 0  # inches from where they stand, at its end
    aside: float = 0
    leap: float = 0


class Frame(NamedTuple):
    seconds: float
    first: Move
    second: Move
    sound: Cue | None = None  # at its end. Steel and shields strike sparks, and a slam raises dust


_GUARD = Move("guard")
_COILED, _RAISED = Move("wind_up", -0.4), Move("wind_up", -0.3, leap=0.15)
_HOME = Frame(0.25, _GUARD, _GUARD)

_SCRIPTS: dict[tuple[Motion, Motion], tuple[Frame, ...]] = {
    ("rush", "rush"): (  # they lock blades, and shove to and fro
        Frame(0.25, _COILED, _COILED),
        Frame(0.12, Move("strike", 0.3), Move("strike", 0.3), "steel"),
        Frame(0.25, Move("guard", 0.7), Move("guard", 0.1), "shield"),
        Frame(0.25, Move("guard", 0.1), Move("guard", 0.7), "shield"),
    ),
    ("rush", "dart"): (  # the rush runs the dancer down
        Frame(0.25, _COILED, Move("step_left", 0, 0.45, 0.12), "step"),
        Frame(0.14, Move("strike", 0.7, 0.3), Move("wind_up", 0, 0.4), "steel"),
        Frame(0.16, Move("wind_up", 0.9, 0.3), Move("step_right", -0.5, 0.3, 0.1)),
        Frame(0.14, Move("strike", 1.4, 0.2), Move("flinch", -0.9, 0.2), "shield"),
    ),
    ("rush", "block"): (  # it breaks on the guard
        Frame(0.25, _COILED, _GUARD),
        Frame(0.12, Move("strike", 0.7), _GUARD, "shield"),
        Frame(0.14, Move("wind_up", 0.5), _GUARD),
        Frame(0.1, Move("strike", 0.7), Move("guard", 0.1), "shield"),
        Frame(0.3, Move("flinch", -0.7, leap=0.2), Move("wind_up", 0.4)),
    ),
    ("rush", "overhead"): (  # it is met from above
        Frame(0.3, _COILED, _RAISED),
        Frame(0.22, Move("step_right", 0.4), Move("wind_up", 0.2, leap=0.9)),
        Frame(0.07, Move("guard", 0.3), Move("strike", 0.4), "slam"),
        Frame(0.3, Move("flinch", -0.8), Move("strike", 0.4)),
    ),
    ("dart", "dart"): (  # neither is where the other looks
        Frame(0.2, Move("step_left", 0.2, 0.5, 0.15), Move("step_left", 0.2, -0.5, 0.15), "step"),
        Frame(0.12, Move("strike", 0.5, 0.5), Move("strike", 0.5, -0.5), "swish"),
        Frame(0.25, Move("step_right", 0, -0.5, 0.2), Move("step_right", 0, 0.5, 0.2), "step"),
        Frame(0.12, Move("strike", 0.4, -0.4), Move("strike", 0.4, 0.4), "swish"),
    ),
    ("dart", "block"): (  # a false blow draws the guard, and the true one goes round it
        Frame(0.18, Move("wind_up", 0.4, -0.3), _GUARD, "swish"),
        Frame(0.2, Move("wind_up", 0.2, -0.3), Move("guard", 0.15, -0.35)),
        Frame(0.22, Move("step_left", 0.6, 0.7, 0.3), Move("guard", 0.15, -0.35), "step"),
        Frame(0.2, Move("strike", 0.9, 0.4), Move("flinch", -0.1, -0.3), "swish"),
    ),
    ("dart", "overhead"): (  # the great blow falls on empty sand
        Frame(0.3, _GUARD, _RAISED),
        Frame(0.24, Move("step_left", -0.1, 0.8, 0.2), Move("wind_up", 0.7, leap=0.9)),
        Frame(0.07, Move("guard", -0.1, 0.8), Move("strike", 0.9), "slam"),
        Frame(0.35, Move("wind_up", 0.3, 0.6), Move("stunned", 0.9)),
    ),
    ("block", "block"): (  # they circle, and breathe
        Frame(0.35, Move("step_left", -0.3, 0.4), Move("step_left", -0.3, -0.4), "step"),
        Frame(0.4, Move("stand", -0.3, 0.4), Move("stand", -0.3, -0.4)),
    ),
    ("block", "overhead"): (  # the guard is beaten down
        Frame(0.3, _GUARD, _RAISED),
        Frame(0.24, _GUARD, Move("wind_up", 0.5, leap=0.9)),
        Frame(0.07, _GUARD, Move("strike", 0.7), "slam"),
        Frame(0.35, Move("stunned", -0.6), Move("strike", 0.7)),
    ),
    ("overhead", "overhead"): (  # they meet in the air
        Frame(0.3, _RAISED, _RAISED),
        Frame(0.24, Move("wind_up", 0.2, leap=0.9), Move("wind_up", 0.2, leap=0.9)),
        Frame(0.07, Move("strike", 0.35), Move("strike", 0.35), "steel"),
        Frame(0.3, Move("flinch", -0.8, leap=0.25), Move("flinch", -0.8, leap=0.25), "thud"),
    ),
}


def clash(stage: Stage, played: Sequence[Played]) -> Animation:
    first, second = played
    if (first.motion, second.motion) not in _SCRIPTS:
        first, second = second, first
    fighters = first.fighter, second.fighter
    homes = [stage.where(fighter) or Point(0, 0) for fighter in fighters]
    for frame in (*_SCRIPTS[first.motion, second.motion], _HOME):
        yield from _play(stage, frame, fighters, homes)


def _play(
    stage: Stage, frame: Frame, fighters: Sequence[Entity], homes: Sequence[Point]
) -> Animation:
    moves, actors = (frame.first, frame.second), [stage.actor(fighter) for fighter in fighters]
    starts = [actor.at or home for actor, home in zip(actors, homes, strict=True)]
    ends = [
        home.toward(other, move.forward).shifted(0, move.aside)
        for home, other, move in zip(homes, homes[::-1], moves, strict=True)
    ]
    for t in stage.span(frame.seconds):
        for actor, move, start, end in zip(actors, moves, starts, ends, strict=True):
            actor.pose, actor.at = move.pose, start.blend(end, ease(t))
            actor.height = move.leap * sin(pi * t)
        yield
    between = ends[0].blend(ends[1], 0.5)
    if frame.sound:
        stage.sound(frame.sound)
    if frame.sound in ("steel", "shield"):
        stage.flourish(0.35, flourishes.spray(between, flourishes.SPARKS, 14, speed=1.1))
        stage.shake = 0.05
    elif frame.sound == "slam":
        raise_dust(stage, between)
        stage.mark(between, "scuff", 1.3)
        stage.shake = 0.16
