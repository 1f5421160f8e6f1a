"""The house rule `stances`."""

from game.engine.body import name_of, seat_of
from game.engine.events import Announced
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.warhammer.components import Favour, Footing, Health
from game.modes.warhammer.events import Yielded
from game.modes.warhammer.fighters import warrior_of
from game.modes.warhammer.rules.attack import bow_out
from game.modes.warhammer.rules.favour import sway
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.tables import Stance

STANCE = "stance"


def declare(world: WarhammerWorld, fighter: Entity) -> Rule[None]:
    tables, name = world.rules.tables, name_of(world, fighter)
    options = [
        Option(each, STANCE, tables.stances[each].name, refusal=_refusal(world, fighter, each))
        for each in dict.fromkeys([tables.house.stances.usual, *tables.stances])
        if tables.stances[each].needs in (None, *warrior_of(world, fighter).kit.ids)
    ]
    legal = tuple(option for option in options if not option.refusal)
    pick = Pick(legal[0].id)
    if len(legal) > 1:
        barred = tuple(option for option in options if option.refusal)
        foe = foes(world, fighter)[0]
        prompt = f"{name}, take a stance."
        if theirs := world[Footing][foe].stance:
            prompt += f" {name_of(world, foe)}’s is {tables.stances[theirs].name.lower()}."
        pick = yield Choice(
            seat_of(world, fighter), fighter, STANCE, prompt, legal, barred, against=foe
        )
    take_stance(world, fighter, pick.id)


def _refusal(world: WarhammerWorld, fighter: Entity, stance: str) -> str:
    tables = world.rules.tables
    always = stance == tables.house.stances.usual or tables.stances[stance].yields
    if world[Health][fighter].stunned and not always:
        return f"{name_of(world, fighter)} is stunned, and can only endure it or give up."
    return ""


def sways_the_crowd(world: WarhammerWorld, stance: Stance) -> bool:
    """Where there is a track of Crowd Favour, showing off moves that. Giving up does not."""
    return world.rules.with_favour and not stance.yields


def favour_after(world: WarhammerWorld, fighter: Entity, stance_id: str) -> Favour:
    stance, earned = world.rules.tables.stances[stance_id], dict(world[Favour][fighter].earned)
    if stance.favour and not sways_the_crowd(world, stance):
        total = earned.get(stance_id, 0) + stance.favour
        earned[stance_id] = min(total, stance.most_favour or total)
    return Favour(tuple(earned.items()))


def take_stance(world: WarhammerWorld, fighter: Entity, stance_id: str) -> None:
    stance = world.rules.tables.stances[stance_id]
    world.put(fighter, favour_after(world, fighter, stance_id))
    world.change(fighter, Footing, stance=stance_id)
    if stance.yields:
        bow_out(world, fighter, yielded=True)
        world.emit(Yielded(fighter))
    elif stance.modifiers or stance.favour:
        words = f"{name_of(world, fighter)}’s stance: {stance.name.lower()}."
        world.emit(Announced(fighter, words, stance.name))
    if sways_the_crowd(world, stance):
        sway(world, fighter, stance.favour, "showing off")
