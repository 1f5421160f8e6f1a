"""Keeping a walk out of harm's way."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.board.geometry import around
from game.board.terrain import entered
from game.engine.body import enemies, place
from game.engine.match import View
from game.engine.point import Point
from game.engine.questions import ANYWHERE, END, Illegal, Pick
from game.engine.world import Entity
from game.modes.common.contact import gap
from game.modes.common.moving import Moves
from game.modes.common.terrain import kind_of

_WALKS = (END, "approach", "stalk", "retreat", "cover", "range")
_DETOURS, _HEADINGS = (1.2, 1.9, 3.0), 8  # inches from where the walk would have ended
_APART = 1.3  # inches between the middles of bases, so that a walk does not end in contact
_MOST_ROUTES = 4


def end_of(view: View[Any], pick: Pick) -> Point:
    path = view.choice.roaming.route(pick) if view.choice.roaming else ()
    return path[-1] if path else place(view.world, view.choice.who)


def is_safe(view: View[Any], pick: Pick) -> bool:
    """Whether its walk keeps out of ground that harms."""
    world, roaming = view.world, view.choice.roaming
    pieces = entered(world, roaming.route(pick)) if roaming else ()
    return not any(kind_of(world, piece).shunned for piece in pieces)


def safer(view: View[Any], usual: Pick, risk: Callable[[Point], float], per_inch: float) -> Pick:
    """A walk that ends near the usual one's end, if that saves more risk than its inches cost."""
    world, choice, moves = view.world, view.choice, view.choice.roaming
    option = choice.option(usual)
    if not (option and option.verb in _WALKS and isinstance(moves, Moves) and moves.inches):
        return usual
    start, goal = place(world, choice.who), end_of(view, usual)
    to_beat = risk(goal)
    if to_beat <= per_inch * _DETOURS[0]:
        return usual
    rivals = [place(world, enemy) for enemy in enemies(world, choice.who)]
    spots = [
        spot
        for inches in _DETOURS
        for turn in range(_HEADINGS)
        if start.distance(spot := around(goal, inches, 360 * turn / _HEADINGS).rounded())
        <= moves.inches
        and min(map(spot.distance, rivals)) > _APART
        and moves.floor.fits(spot)
    ]
    costs = {spot: risk(spot) + per_inch * spot.distance(goal) for spot in [start, *spots]}
    for spot in sorted(costs, key=lambda spot: round(costs[spot], 6))[:_MOST_ROUTES]:
        if costs[spot] >= to_beat:
            break
        pick = Pick(END) if spot.distance(start) < _DETOURS[0] / 4 else Pick(ANYWHERE, spot)
        with suppress(Illegal):
            choice.check(pick)
            if is_safe(view, pick):
                return pick
    return usual


def nearest_enemy(view: View[Any]) -> Entity:
    world, me = view.world, view.choice.who
    return min(enemies(world, me), key=lambda enemy: gap(world, me, enemy))
