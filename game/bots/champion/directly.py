"""Under Spectacle there are too many picks to search, and the champion weighs them directly."""

from typing import Any

from game.bots.common.spectacle import tactics
from game.bots.common.spectacle.duel import Duel, Worths
from game.bots.common.spectacle.habits import plain_pick
from game.bots.games import AS_WRITTEN, DUELS
from game.bots.trince.by_house_rules import is_tactical
from game.bots.trince.spectacle import champion as trince
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.engine.values import replace
from game.modes.common.spectacle.favour.spending import GIFT
from game.modes.common.spectacle.footwork.table import footwork_of
from game.modes.common.turns import TURN
from game.modes.trince.ruleset import Ruleset


def weigh_directly(view: View[Any], rng: Rng) -> Worths | None:
    """Empty leaves the Choice to the veteran, and None to the search."""
    world, choice, game = view.world, view.choice, view.world.rules.setup.mode
    if isinstance(world.rules, Ruleset) and is_tactical(world.rules):
        return trince.weigh(view, rng)
    if not (mode := DUELS.get(game)):
        return None
    if world.rules.stands and choice.who not in world[Base]:
        return []
    if not footwork_of(world):
        return None
    if choice.kind == TURN:
        return tactics.weigh_turn(view, _usual(view, mode, rng), mode)
    if choice.kind == GIFT:
        return tactics.weigh_gifts(view, mode)
    return tactics.weigh_placings(view, mode) if choice.placing else mode.answer(view)


def _usual(view: View[Any], mode: type[Duel], rng: Rng) -> Pick:
    """The veteran's first pick that is not wasteful."""
    choice, veteran = view.choice, AS_WRITTEN[view.world.rules.setup.mode]
    pick = plain_pick(view, veteran, rng)
    if (option := choice.option(pick)) and mode.is_wasteful(view, option):
        others = tuple([other for other in choice.options if other.id != option.id])
        return _usual(replace(view, choice=replace(choice, options=others)), mode, rng)
    return pick
