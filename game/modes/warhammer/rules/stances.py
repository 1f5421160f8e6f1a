"""The house rule `stances`."""

from dataclasses import replace

from game.engine.body import name_of, seat_of
from game.engine.questions import Choice, Option, Pick, Rule
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.warhammer import words
from game.modes.warhammer.components import Favour, Footing, Health
from game.modes.warhammer.events import StanceTaken, Yielded
from game.modes.warhammer.rows import Stance
from game.modes.warhammer.rules.favour import move_favour
from game.modes.warhammer.rules.injuries import leave_beaten
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld

STANCE = "stance"


def declare(world: WarhammerWorld, fighter: Entity) -> Rule[None]:
    """§7.2 The usual stance is offered first."""
    tables, options = world.rules.warhammer, options_of(world, fighter)
    legal = tuple(option for option in options if not option.refusal)
    pick = Pick(legal[0].id)
    if len(legal) > 1:
        barred = tuple(option for option in options if option.refusal)
        seat, foe = seat_of(world, fighter), foes(world, fighter)[0]
        theirs = tables.stances.get(world[Footing][foe].stance or "")
        prompt = words.stance_prompt(name_of(world, fighter), name_of(world, foe), theirs)
        pick = yield Choice(seat, fighter, STANCE, prompt, legal, barred, against=foe)
    take_stance(world, fighter, pick.id)


def options_of(world: WarhammerWorld, fighter: Entity) -> list[Option]:
    """§7.2 With those that are barred just now."""
    tables, carried = world.rules.warhammer, warrior_of(world, fighter).kit.ids
    return [
        Option(id, STANCE, tables.stances[id].name, refusal=_refusal(world, fighter, id))
        for id in dict.fromkeys([tables.house.stances.usual, *tables.stances])
        if world.rules.with_stances and tables.stances[id].needs in (None, *carried)
    ]


def _refusal(world: WarhammerWorld, fighter: Entity, stance: str) -> str:
    tables = world.rules.warhammer
    always = stance == tables.house.stances.usual or tables.stances[stance].yields
    if world[Health][fighter].stunned and not always:
        return words.TOO_STUNNED.format(name_of(world, fighter))
    return ""


def sways_the_crowd(world: WarhammerWorld, stance: Stance) -> bool:
    """schools §7.3, schools §7.6 Showing off moves any track of Favour. Yielding does not."""
    return world.rules.with_favour and not stance.yields


def take_stance(world: WarhammerWorld, fighter: Entity, stance_id: str) -> None:
    """§7.2, schools §7.3"""
    stance = world.rules.warhammer.stances[stance_id]
    world.put(fighter, replace(world[Footing][fighter], stance=stance_id))
    if stance.favour and not sways_the_crowd(world, stance):
        earned = dict(world[Favour][fighter].earned)
        total = earned.get(stance_id, 0) + stance.favour
        earned[stance_id] = min(total, stance.most_favour or total)
        world.put(fighter, Favour(tuple(earned.items())))
    if stance.yields:
        leave_beaten(world, fighter, yielded=True)
        world.emit(Yielded(fighter))
    elif stance.modifiers or stance.favour:
        world.emit(StanceTaken(fighter, stance.name))
    if sways_the_crowd(world, stance):
        move_favour(world, fighter, stance.favour, words.FOR_SHOWING_OFF)
