"""The house rule `aimed_blows`: picking an aim, and the limb that it may disable."""

from game.engine.body import name_of, seat_of
from game.engine.questions import Choice, Option, Rule, choose
from game.engine.rules import Orders
from game.engine.world import Entity
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.warhammer.rules.gear import fling, item_in
from game.modes.warhammer.rules.state import attacks_of, opponents, warrior_of, write_back
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle import words
from game.modes.warhammer.spectacle.components import Aiming, Disabled
from game.modes.warhammer.spectacle.events import LimbDisabled
from game.modes.warhammer.spectacle.tables import LimbId

AIM = "aim"


def take_aim(world: WarhammerWorld, fighter: Entity) -> Rule[None]:
    """§11.1 Once a round, for one who has a blow to strike."""
    aims, rivals = world.rules.warhammer.aims, opponents(world, fighter)
    if not (aims and rivals and attacks_of(world, fighter)):
        return
    among = {Option(aim, AIM, row.name): aim for aim, row in aims.items()}
    seat, prompt = seat_of(world, fighter), words.AIM_PROMPT.format(name_of(world, fighter))
    aim = yield from choose(seat, fighter, AIM, prompt, among, against=rivals[0])
    world.put(fighter, Aiming(aim))


def as_ordered(world: WarhammerWorld, choice: Choice, orders: Orders) -> WarhammerWorld:
    """§11.1 For a forecast: the world once the chooser has taken the aim that they have set."""
    aim = orders.get((choice.seat, AIM))
    if aim is None or aim not in world.rules.warhammer.aims:
        return world
    trial = world.copy()
    trial.put(choice.who, Aiming(aim))
    return trial


def disable(world: WarhammerWorld, by: Entity, victim: Entity, limb: LimbId) -> Rule[None]:
    """§11.3, §11.4"""
    item, after = item_in(world, victim, limb), warrior_of(world, victim).with_disabled(limb)
    if item:
        yield from fling(world, by, victim, limb, item)
    write_back(world, victim, after)
    world.put(victim, Disabled(after.kit.disabled))
    world.emit(LimbDisabled(victim, by, limb))
    reward(world, by, victim, "limb")


def is_lame(world: WarhammerWorld, fighter: Entity) -> bool:
    """§11.4 The lame cannot circle."""
    return "leg" in world[Disabled].get(fighter, Disabled(())).limbs
