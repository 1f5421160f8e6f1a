"""From the option that the warrior picked to the rule that plays it."""

from game.engine.questions import Option, Rule
from game.modes.trince.arena import alive, warrior_of
from game.modes.trince.rules import trophies, turn
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.floor import scenery, shoves
from game.modes.trince.rules.gear import weapons
from game.modes.trince.rules.options import PULL, SHOVE, TAKE, THROW, entry_of
from game.modes.trince.rules.run import spending
from game.modes.trince.ruleset import TrinceWorld

_STYLES = frozenset(Style)


def act(world: TrinceWorld, option: Option) -> Rule[None]:
    """§1.3, §12.2, §13.5, §14.4, §14.5 Once the warrior has walked as far as the option needs."""
    verb, target = option.verb, option.target
    if verb in turn.ACTIONS:
        yield from turn.ACTIONS[verb](world, entry_of(option), target)
    elif verb == spending.CROWD:
        yield from spending.call(world, entry_of(option))
    elif target is None:
        return
    elif verb in _STYLES and turn.attacks_left(world) and alive(world, target):
        yield from turn.attack(world, target, Style(verb))
    elif verb == SHOVE:
        turn.spend_attack(world)
        yield from shoves.warrior_shoves(world, target)
    elif verb == THROW:
        turn.spend_attack(world)
        yield from trophies.throw(world, target)
    elif verb == PULL:
        yield from scenery.drop_portcullis(world, warrior_of(world), target)
    elif verb == TAKE and target in weapons.lying(world):
        weapons.take_up(world, target)
