"""Remedies, calls to the crowd, and the quiet turn between two waves."""

from game.bots.trince.estimates import healing
from game.bots.trince.spectacle import prices
from game.bots.trince.spectacle.trying import after_option
from game.engine.match import View
from game.engine.questions import Option, Pick
from game.modes.trince.arena import arena_of, run_of, warrior_of, wounds_lost
from game.modes.trince.components import Run, Wounds
from game.modes.trince.forecast import action_of
from game.modes.trince.rules.floor.walking import Walks
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.options import RETIRE, TAKE, entry_of
from game.modes.trince.rules.run import spending
from game.modes.trince.rules.run.crowd import is_victor
from game.modes.trince.ruleset import Ruleset, TrinceWorld

_TO_SPARE = 1.5  # with no hurry, a remedy waits until the wounds lost are this many times its mean
_PLENTY = 18.0  # wounds in the belt, beyond those lost, at which the points are kept for the purse
_SHORT = 7.0  # wounds in the belt, below which the crowd's points are not saved for a better buy


def remedy(view: View[Ruleset], verbs: tuple[str, ...] = ("use",)) -> Pick | None:
    """The strongest of which little would be wasted."""
    world, lost = view.world, wounds_lost(view.world, view.choice.who)
    healed: dict[Option, float] = {}
    for option in view.choice.options:
        if option.verb in verbs and not option.target:
            mean = healing(world.rules.tables, action_of(world, option).steps)
            if mean > 0 and (option.verb == "cast" or lost >= mean * _TO_SPARE):
                healed[option] = mean
    return Pick(max(healed, key=healed.__getitem__).id) if healed else None


def call(view: View[Ruleset]) -> Pick | None:
    """What is worth more than its points. One who runs short takes any remedy."""
    world = view.world
    if remedies_to_spare(world) >= _PLENTY:
        return None
    is_last = run_of(world).released >= len(world.rules.releases)
    is_short = prices.remedies(world) < _SHORT and is_bloodied(world)
    gains = {}
    for option in view.choice.options:
        if option.verb == spending.CROWD:
            after = after_option(world, option)
            gains[option] = prices.belongings(after) - prices.belongings(world)
            if is_last or (is_short and prices.remedies(after) > prices.remedies(world)):
                gains[option] += prices.POINT * world.rules.calls[entry_of(option)].cost
    best = max(gains, key=gains.__getitem__, default=None)
    return Pick(best.id) if best and gains[best] > 0 else None


def remedies_to_spare(world: TrinceWorld) -> float:
    """The wounds that the belt could save, beyond those already lost."""
    return prices.remedies(world) - wounds_lost(world, warrior_of(world))


def is_bloodied(world: TrinceWorld) -> bool:
    me = warrior_of(world)
    return wounds_lost(world, me) >= world[Wounds][me].left


def between_waves(view: View[Ruleset]) -> Pick | None:
    """Heals and gathers. A lone victor retires: only a rival's purse is a reason to go on."""
    world, choice, walks = view.world, view.choice, view.choice.roaming
    if is_victor(world, arena_of(world)) and len(world[Run]) == 1 and choice.option(Pick(RETIRE)):
        return Pick(RETIRE)
    if pick := remedy(view, ("use", "cast")):
        return pick
    for verb in ("fetch", "approach") if weapons.held(world) else ("fetch", TAKE, "approach"):
        for option in choice.options:
            if option.verb == verb and isinstance(walks, Walks):
                path = walks.route(Pick(option.id))
                if path and not walks.ways[path[-1]].is_dangerous:
                    return Pick(option.id)
    return None
