"""The tutorial's staged fights, which teach Spectacle."""

from dataclasses import replace
from typing import NamedTuple

from game.bots.registry import VETERAN, BotRngs, bots_for
from game.content.tables import Tables
from game.engine.body import Base, place
from game.engine.match import Match
from game.engine.point import Point
from game.engine.questions import Choice, Pick
from game.engine.setup import HUMAN, Setup, Spec
from game.engine.world import Entity
from game.modes.common.marks import danger
from game.modes.common.slides import FOOTWORK
from game.modes.common.spectacle.footwork.endings import best_aim
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE
from game.modes.common.spectacle.previews import is_harm
from game.modes.common.turns import TURN
from game.modes.ott.fighters import limbs_lost
from game.modes.ott.mode import MODE
from game.modes.ott.rules.attack import DEFENDING, Declaration
from game.modes.starting import fill_seats, start

_SEEDS = 200


class Drill(NamedTuple):
    arena: str | None
    starts: tuple[Point, Point]
    house_rules: frozenset[str] | None  # None is all of them
    ending: str  # the last words of where its shove should leave the foe
    foe_first: bool = False  # so that the count on a mark has run down


PIT = Drill("spike_pits", (Point(3.7, 3.2), Point(3.7, 0.0)), frozenset({FOOTWORK}), "spike pit")
PERIL = Drill(None, (Point(6.0, 0.0), Point(8.6, 0.0)), None, "trapdoor", foe_first=True)


def staged(tables: Tables, drill: Drill) -> Setup:
    """With dice that let the pupil go first and win the shove, if any seed's do.

    Raises BadSetup if a mod has removed what it needs.
    """
    seats = fill_seats((HUMAN, VETERAN), [Spec(("sword",))] * 2)
    seats = tuple(replace(seat, at=at) for seat, at in zip(seats, drill.starts, strict=True))
    house_rules = drill.house_rules or frozenset(MODE.house_rules(tables))
    setups = [Setup(MODE.id, seats, seed, drill.arena, house_rules) for seed in range(_SEEDS)]
    inches = tables[FOOTWORK_TABLE].ott.shove
    fitting = (one for one in setups if _works(start(MODE.rules(tables, one)), drill, inches))
    return next(fitting, setups[0])


def _works(match: Match, drill: Drill, inches: float) -> bool:
    choice = _first_turn(match) if drill.foe_first else match.settle()
    if choice is None or choice.seat != 0:
        return False
    for option in choice.options:
        foe, spot = option.target, option.point
        if option.verb == CIRCLE and foe and spot and not danger(match.world, spot):
            aim, ending = best_aim(match.world, choice.who, foe, inches, spot)
            if ending.label.endswith(drill.ending) and is_harm(match.world, ending):
                return _slides(match, option.id, f"{SHOVE}:{foe}:{aim}", foe, ending.at)
    return False


def _first_turn(match: Match) -> Choice | None:
    """The pupil's, after the foe's. None if the pupil would be asked or hurt before it."""
    veteran, rngs = bots_for(MODE.id)[VETERAN], BotRngs(match.world.rules.setup)
    while (choice := match.settle()) and (choice.seat != 0 or choice.kind == DEFENDING):
        match.answer(veteran(match.view(), rngs.next()) if choice.seat else Pick(Declaration.PUSH))
    unhurt = choice and choice.kind == TURN and not limbs_lost(match.world, choice.who)
    return choice if unhurt else None


def _slides(match: Match, step: str, shove: str, foe: Entity, to: Point) -> bool:
    """Whether the pupil wins that shove outright, which leaves them a turn to see it in."""
    for pick in (Pick(step), Pick(shove)):
        while (choice := match.settle()) and choice.seat != 0:
            match.answer(Pick(choice.options[0].id))
        if not (choice and choice.option(pick)):
            return False
        match.answer(pick)
    while (choice := match.settle()) and choice.kind != TURN:
        match.answer(Pick(choice.options[0].id))
    return foe not in match.world[Base] or (
        choice is not None and choice.seat == 0 and place(match.world, foe).distance(to) < 1
    )
