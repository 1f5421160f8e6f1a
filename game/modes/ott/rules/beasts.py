"""A beast's turn."""

from dataclasses import replace

from game.engine.body import Base
from game.engine.questions import Rule
from game.engine.world import FIGHT, Entity
from game.modes.common.beasts.hunting import prey_of, set_off
from game.modes.common.contact import enemies_in_contact, lock
from game.modes.common.moving import walk
from game.modes.common.steps.effects import prevented_by
from game.modes.common.treading import after_walk
from game.modes.ott.components import Turn
from game.modes.ott.rules.attack import brawl
from game.modes.ott.rules.moments import after_moving
from game.modes.ott.rules.turn import end_turn
from game.modes.ott.ruleset import OttWorld


def prowl(world: OttWorld, beast: Entity) -> Rule[None]:
    """§11.3 It goes for its prey, and brawls with whoever it then touches."""
    turn = world.fact(Turn)
    path = set_off(world, beast, turn.inches)
    world.put(FIGHT, replace(turn, inches=0.0, brawled=True))
    if walk(world, beast, path):
        yield from after_walk(world, beast, path)
        yield from after_moving(world, beast)
    touched = enemies_in_contact(world, beast) if beast in world[Base] else []
    for enemy in touched:
        lock(world, beast, enemy)
    prey = prey_of(world, beast) if touched else None
    if prey and not prevented_by(world, beast, "attacks"):
        yield from brawl(world, beast, prey)
    yield from end_turn(world)
