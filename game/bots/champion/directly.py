"""Under footwork there are too many picks to search, and the champion weighs them directly."""

from typing import Any

from game.bots.common.spectacle import tactics
from game.bots.common.spectacle.duel import Worths
from game.bots.common.spectacle.habits import plain_pick
from game.bots.games import AS_WRITTEN, DUELS
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.match import View
from game.modes.common.spectacle.favour.spending import GIFT
from game.modes.common.spectacle.footwork.table import footwork_of
from game.modes.common.turns import TURN


def weigh_directly(view: View[Any], rng: Rng) -> Worths | None:
    """Empty leaves the Choice to the veteran, and None to the search."""
    world, choice, game = view.world, view.choice, view.world.rules.setup.mode
    if not (mode := DUELS.get(game)):
        return None
    if world.rules.stands and choice.who not in world[Base]:
        return []
    if not footwork_of(world):
        return None
    if choice.kind == TURN:
        return tactics.weigh_turn(view, plain_pick(view, AS_WRITTEN[game], rng), mode)
    if choice.kind == GIFT:
        return tactics.weigh_gifts(view, mode)
    return tactics.weigh_placings(view, mode) if choice.placing else mode.answer(view)
