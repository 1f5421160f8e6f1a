"""The brute in Trince's Arena. It casts and uses nothing but remedies, and never shows off."""

from collections.abc import Sequence

from game.bots.common.brute import first_offered, nearest, with_verb
from game.bots.trince.estimates import healing
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import END, Option, Pick
from game.engine.world import Entity
from game.modes.trince import grid
from game.modes.trince.arena import adjacent_foes, known_dangers, loose_items, monsters, wounds_lost
from game.modes.trince.components import Wounds
from game.modes.trince.forecast import action_of
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.options import TURN
from game.modes.trince.ruleset import Ruleset

_NEARLY_DEAD = 1 / 3  # of its wounds left


def brute(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    attack = _safely_to(view, monsters(world), Style.ATTACK)
    if choice.kind != TURN:
        return attack or first_offered(view, rng)
    if pick := _remedy(view) or attack:
        return pick
    wanted = [] if adjacent_foes(world, choice.who) else monsters(world) or loose_items(world)
    return _safely_to(view, wanted, "approach", "fetch") or Pick(END)


def _safely_to(view: View[Ruleset], things: Sequence[Entity], *verbs: str) -> Pick | None:
    world, walks, at = view.world, view.choice.roaming, place(view.world, view.choice.who)

    def is_safe(option: Option) -> bool:
        return not walks or known_dangers(world).isdisjoint(walks.route(Pick(option.id))[1:])

    options = [option for option in with_verb(view, *verbs) if option.target in things]
    return nearest(
        view, list(filter(is_safe, options)), lambda thing: grid.apart(at, place(world, thing))
    )


def _remedy(view: View[Ruleset]) -> Pick | None:
    world, me = view.world, view.choice.who
    left = world[Wounds][me].left
    if left > _NEARLY_DEAD * (left + wounds_lost(world, me)):
        return None
    for option in with_verb(view, "use", "cast"):
        if not option.target and healing(world.rules.tables, action_of(world, option).steps) > 0:
            return Pick(option.id)
    return None
