"""A fallen bot backs the likeliest winner, helps them, and lays perils for their rivals."""

from functools import partial
from typing import Any

from game.board.geometry import clearance
from game.bots.common.spectacle.duel import Duel
from game.engine.body import Base, people, place
from game.engine.match import View
from game.engine.questions import END, Option, Pick
from game.modes.common.sides import on_one_side
from game.modes.common.spectacle.favour.spending import PERIL
from game.modes.common.spectacle.favour.tokens import tokens_of
from game.modes.common.spectacle.stands.state import backed_by
from game.modes.common.spectacle.stands.turn import APPLAUD, BACK, THROW_IN, VOICE

_PLENTY = 2  # tokens


def from_the_stands(view: View[Any], mode: type[Duel]) -> Pick:
    world, choice = view.world, view.choice
    strength = partial(mode.strength, world)
    if choice.kind == BACK:
        picks = {option.target: Pick(option.id) for option in choice.options if option.target}
        return picks[max(picks, key=strength)]
    favourite = backed_by(world, choice.who)
    if favourite is None or favourite not in world[Base]:
        allies = [one for one in people(world) if on_one_side(world, choice.who, one)]
        favourite = max(allies or people(world), key=strength)
    if choice.kind == VOICE:
        wanted = [] if mode.is_armed(world, favourite) else [f"{THROW_IN}:{favourite}"]
        helps = [f"{APPLAUD}:{favourite}", PERIL]
        wanted += helps if (tokens_of(world, favourite) or 0) < _PLENTY else helps[::-1]
        return next(pick for pick in map(Pick, [*wanted, END]) if choice.option(pick))

    def appeal(option: Option) -> tuple[bool, bool]:
        if not (choice.placing and option.point and option.target):
            return False, False
        spares = clearance(choice.placing.footprint(option.point), place(world, favourite)) >= 0
        return not on_one_side(world, favourite, option.target), spares

    return Pick(max(choice.options, key=appeal).id)
