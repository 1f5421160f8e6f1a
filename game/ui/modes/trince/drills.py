"""The tutorial's staged fights, and the search that tells the pupil where to stand."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.content.tables import Tables
from game.engine.match import Match
from game.engine.point import Point
from game.engine.questions import ANYWHERE, END, Pick
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.starting import fill_seats, start
from game.modes.trince import grid
from game.modes.trince.mode import MODE
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.rules.options import SHOVE, TURN
from game.modes.trince.scene import TrinceScene
from game.ui.modes.trince.aiming import trince_scene
from game.ui.modes.trince.sand.intents import toll_on
from game.ui.modes.trince.sand.threats import marks_in

_HOUSE_RULES = frozenset({"tells", "footwork"})
_SEEDS, _MOST_TURNS = 40, 4


class Plan(NamedTuple):
    """A way to shove one monster on to another's marks."""

    square: Point | None  # to step to first
    shove: str  # the option's id


class Drill(NamedTuple):
    wave: tuple[str, ...]
    is_ready: Callable[[Match], bool]


class Staging(NamedTuple):
    setup: Setup
    turns: int  # that the warrior waits before the lesson


def is_marked(scene: TrinceScene) -> bool:
    return toll_on(scene.warrior, scene, scene).marked


def plan(match: Match) -> Plan | None:
    """One that leaves the warrior off every mark."""
    for square, trial in _places(match):
        choice = trial.settle()
        for option in choice.options if choice else ():
            if choice and option.verb == SHOVE:
                forecast = trial.world.rules.forecast(trial.world, choice, Pick(option.id), {})
                after = trince_scene(forecast.after)
                hit = {hit.who for _, threat in marks_in(after) for hit in threat.victims}
                if option.target in hit and after.warrior not in hit:
                    return Plan(square, option.id)
    return None


def way_out(match: Match) -> Point | None:
    """A square beside a monster, and off every mark."""
    return next((square for square, trial in _places(match) if not is_marked(_scene(trial))), None)


def staged(tables: Tables, drill: Drill) -> Staging:
    """Raises BadSetup if a mod has removed what it needs."""
    seats = fill_seats((HUMAN,), [Spec(("barbarian",))])
    setups = [
        Setup(MODE.id, seats, seed, None, _HOUSE_RULES, releases=(drill.wave,))
        for seed in range(_SEEDS)
    ]
    for setup in setups:
        match = start(MODE.rules(tables, setup))
        for turns in range(_MOST_TURNS):
            choice = match.settle()
            if choice is None or choice.kind != TURN:
                break
            if drill.is_ready(match):
                return Staging(setup, turns)
            match.answer(Pick(END))
    return Staging(setups[0], 0)


def _scene(match: Match) -> TrinceScene:
    return trince_scene(match.world.rules.scene(match.world))


def _places(match: Match) -> Iterator[tuple[Point | None, Match]]:
    """Where the warrior is, and each square beside a monster that takes no roll to reach."""
    yield None, match
    walks, scene = match.choice and match.choice.roaming, _scene(match)
    monsters = [figure.at for figure in scene.figures if figure.entity in scene.reach]
    for square, way in walks.ways.items() if isinstance(walks, Walks) else ():
        beside = any(grid.apart(square, at) == 1 for at in monsters)
        hidden = grid.onward(square, "south") in monsters  # a click there would strike
        if beside and way.steps and not (way.is_pinned or hidden):
            trial = match.clone()
            trial.answer(Pick(ANYWHERE, square))
            yield square, trial


def _can_step_out(match: Match) -> bool:
    scene = _scene(match)
    alone = all(tile == "blow" for tile, _ in marks_in(scene))
    return alone and way_out(match) is not None


def _can_line_up(match: Match) -> bool:
    found = plan(match) if is_marked(_scene(match)) else None
    return found is not None and found.square is not None


TELL = Drill(("minotaur",), _can_step_out)
TURNING = Drill(("minotaur", "goblin"), _can_line_up)
