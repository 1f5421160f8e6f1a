"""The brute, who plays as a newcomer does: straight at the nearest foe, with a plain attack.

It looks only for the verbs named here, and otherwise takes the first option. So whatever is added
to a turn is passed over, and any new question gets its plain, first answer.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from game.board.terrain import entered
from game.bots.common.wayfinding import Ways
from game.engine.body import Base, enemies, place
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.numbers import total
from game.engine.questions import ANYWHERE, END, Illegal, Option, Pick
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, gap
from game.modes.common.moving import LEAST_MOVE, Moves
from game.modes.common.terrain import kind_of
from game.modes.common.turns import TURN


def first_offered(view: View[Any], rng: Rng) -> Pick:
    return Pick(view.choice.options[0].id)


def with_verb(view: View[Any], *verbs: str) -> list[Option]:
    return [option for option in view.choice.options if option.verb in verbs]


def nearest(
    view: View[Any], options: Sequence[Option], distance: Callable[[Entity], float]
) -> Pick | None:
    """The option with the nearest target. Of equals, the one whose tooltip gives the best odds."""
    apart = {option: distance(option.target) for option in options if option.target}
    least = min(apart.values(), default=0)
    picks = [Pick(option.id) for option, far in apart.items() if far <= least + TOUCH]

    def chance(pick: Pick) -> float:
        forecast = view.world.rules.forecast(view.world, view.choice, pick, {})
        lines = forecast.chances if forecast else ()
        return total(line.share for line in lines if line.tone == "good")

    return max(picks, key=chance) if len(picks) > 1 else next(iter(picks), None)


def in_an_arena(view: View[Any], weapons: Sequence[Entity]) -> Pick:
    """`weapons` are those on the sand that it would pick up before it fights."""
    world, moves, pick = view.world, view.choice.roaming, _heedless(view, weapons)

    def is_safe(walk: Pick) -> bool:
        pieces = entered(world, moves.route(walk)) if moves else ()
        return not any(kind_of(world, piece).shunned for piece in pieces)

    if is_safe(pick):
        return pick
    # An option's own route goes round a hazard only if the move is long enough.
    option = view.choice.option(pick)
    assert isinstance(moves, Moves) and option and option.target
    reach = moves.radius + world[Base].get(option.target, Base(moves.radius)).radius + 2 * TOUCH
    if way := moves.floor.route(place(world, option.target), reach):
        spot = moves.floor.going.cut(way, max(0, moves.inches - LEAST_MOVE))[-1]
        with suppress(Illegal):
            if spot.distance(way[0]) > LEAST_MOVE and is_safe(detour := Pick(ANYWHERE, spot)):
                return detour
    return Pick(END)


def _heedless(view: View[Any], weapons: Sequence[Entity]) -> Pick:
    world, choice, me = view.world, view.choice, view.choice.who
    attacks, first = with_verb(view, "attack"), Pick(choice.options[0].id)

    def distance(thing: Entity) -> float:
        return place(world, me).distance(place(world, thing))

    def toward(things: Sequence[Entity], *verbs: str) -> Pick | None:
        options = [option for option in with_verb(view, *verbs) if option.target in things]
        return nearest(view, options, distance)

    attack = nearest(view, attacks, lambda enemy: gap(world, me, enemy))
    if choice.kind != TURN:
        return attack or first
    ways, rivals = Ways(world, me), enemies(world, me)
    if pick := toward(list(filter(ways.lead_to, weapons)), "fetch", "approach") or attack:
        return pick
    if pick := toward(list(filter(ways.lead_to, rivals)), "approach"):
        return pick
    if ways.shut_off:
        ways_in = [
            option for option in choice.options if ways.lever and option.target == ways.lever
        ]
        if ways_in:
            return Pick(ways_in[0].id)
        if not ways.lever and (pick := toward(rivals, "throw", "shoot", "approach")):
            return pick
    return Pick(END) if choice.option(Pick(END)) else first
