"""The house rule `favour` in a bout: the crowd's gifts, and its cheers."""

from collections.abc import Iterator

from game.engine.body import ARMS, name_of, people, place, seat_of
from game.engine.gear import Item, held_by
from game.engine.questions import Option, Rule, choose
from game.engine.world import Entity
from game.modes.common.slides import drop
from game.modes.common.spectacle.favour.state import Gift
from game.modes.common.spectacle.favour.tokens import use_up_cheer
from game.modes.warhammer import words
from game.modes.warhammer.components import Footing
from game.modes.warhammer.rows import Gear
from game.modes.warhammer.rules.gear import ARMS_LENGTH, take_up, why_not_taken
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle.components import Loose

DROP = "drop"


def gifts_for(world: WarhammerWorld, fighter: Entity) -> Iterator[Gift]:
    """spectacle §3.6 Any weapon or shield that is for sale, and that they have the hands for."""
    hands = _hands(world, fighter)
    for ware, gear in world.rules.warhammer.gear.items():
        on_offer = ware in world.rules.warhammer.wares and gear.kind in ("weapon", "shield")
        if on_offer and 0 < gear.hands_taken <= hands:
            yield Gift(ware, gear.name, gear.kind == "weapon")


def accept(world: WarhammerWorld, fighter: Entity, item: Entity) -> Rule[None]:
    """§7.5 They drop whatever is in its way, and are asked only if there is a choice."""
    gear = _gear_of(world, item)
    while why_not_taken(world, fighter, item):
        held = held_by(world, fighter)
        shields = [old for old in held if _gear_of(world, old).kind == gear.kind == "shield"]
        among = {
            Option(f"{DROP}:{old}", DROP, words.DROP.format(name_of(world, old).lower())): old
            for old in shields or (held[:1] if gear.hands_taken == len(ARMS) else held[::-1])
        }
        prompt = words.HANDS_FULL.format(name_of(world, fighter))
        old = yield from choose(seat_of(world, fighter), fighter, DROP, prompt, among)
        at = place(world, fighter)
        world.put(old, Loose())
        drop(world, fighter, old, at, at.shifted(0, world.rules.base_width + ARMS_LENGTH))
    take_up(world, fighter, item)


def use_up_cheers(world: WarhammerWorld) -> None:
    """spectacle §3.5 Those of everyone who has attacked this round."""
    for fighter in people(world):
        if world[Footing][fighter].attacked:
            use_up_cheer(world, fighter)


def _hands(world: WarhammerWorld, fighter: Entity) -> int:
    return warrior_of(world, fighter).kit.sound_hands


def _gear_of(world: WarhammerWorld, item: Entity) -> Gear:
    return world.rules.warhammer.gear[world[Item][item].id]
