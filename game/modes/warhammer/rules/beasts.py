"""A beast in a bout. Once it is locked in combat, it strikes and is struck as anyone is."""

from game.engine.body import Name
from game.engine.events import TurnBegan
from game.engine.gear import Item, Worn
from game.engine.questions import Rule
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.hunting import set_off
from game.modes.common.beasts.table import Beast
from game.modes.common.steps import moments
from game.modes.common.treading import after_walk
from game.modes.warhammer.components import Turn
from game.modes.warhammer.fighters import make_ready
from game.modes.warhammer.kit import Profile, make_kit
from game.modes.warhammer.rules.movement import advance, charge_range, is_free, make_contact
from game.modes.warhammer.ruleset import WarhammerWorld


def fit_out(world: WarhammerWorld, beast: Entity, row: Beast) -> None:
    """§9.1, §9.2 Its gear is part of it. It has no use for BS or LD."""
    tables, own = world.rules.warhammer, row.warhammer
    profile = Profile(row.move, own.ws, 1, own.s, own.t, row.wounds, own.i, own.a, 1)
    kit = make_kit(tables, profile, own.takes)
    make_ready(world, beast, kit)
    for item in kit.gear:
        world.spawn(Item(item), Name(tables.gear[item].name), Worn(beast))


def prowl(world: WarhammerWorld, beast: Entity) -> Rule[None]:
    """§9.3 It goes for its prey, and charges whoever it then touches."""
    if not is_free(world, beast):
        return
    world.put(FIGHT, Turn(beast))
    world.emit(TurnBegan(beast))
    path = set_off(world, beast, charge_range(world, beast))
    advance(world, beast, path)
    make_contact(world, beast)
    yield from after_walk(world, beast, path)
    yield from moments.make_contact(world, beast)
    world.strip(FIGHT, Turn)
