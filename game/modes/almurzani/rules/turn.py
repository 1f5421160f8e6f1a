"""A fighter's turn between exchanges: going on, surrendering, or agreeing to stop."""

from game.engine.questions import Pick, Rule
from game.engine.rules import Round
from game.engine.values import replace
from game.engine.world import FIGHT
from game.modes.almurzani.components import Waiting, duellists, foe_of
from game.modes.almurzani.events import StopOffered, StopRefused
from game.modes.almurzani.rules import ending, options
from game.modes.almurzani.rules.chances import chances_of
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.ruleset import AlmurzaniWorld


def after_tie(world: AlmurzaniWorld) -> None:
    """§3.8 The fighter with the lower modifier speaks first."""
    order = sorted(duellists(world), key=lambda fighter: ledger_of(world, fighter).modifier)
    world.put(FIGHT, Waiting(tuple(order)))


def take_turn(world: AlmurzaniWorld) -> Rule[None]:
    """§3.2 Either may surrender, or both may agree to stop."""
    waiting = world.fact(Waiting)
    fighter = waiting.fighters[0]
    foe = foe_of(world, fighter)
    if world.fact(Round).number:
        chances = chances_of(world, fighter)
        choice = options.after_tie(world, fighter, chances.dies, chances.at_mercy)
    else:
        choice = options.salute(world, fighter)
    pick: Pick = yield choice
    world.put(FIGHT, replace(waiting, fighters=waiting.fighters[1:]))
    if pick.id == options.SURRENDER:
        ending.surrender(world, fighter)
    elif pick.id == options.OFFER:
        # §3.8 If it is turned down, whoever made it may still surrender.
        world.put(FIGHT, Waiting((foe, fighter), offered_by=fighter))
        world.emit(StopOffered(fighter))
    elif pick.id == options.AGREE:
        ending.agree_to_stop(world, fighter)
    elif waiting.offered_by == foe:
        world.emit(StopRefused(fighter))
