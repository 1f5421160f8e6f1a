"""The order of a fight: who goes first, and whose turn is next."""

from functools import partial

from game.engine.body import Base, name_of, standing
from game.engine.events import RoundBegan, TurnBegan
from game.engine.questions import Rule
from game.engine.rolling import roll_off
from game.engine.rules import Result, Round
from game.engine.world import FIGHT
from game.modes.common.arenas import enter
from game.modes.ott import words
from game.modes.ott.components import Turn, TurnOrder
from game.modes.ott.rules import ending
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.turn import act
from game.modes.ott.ruleset import OttWorld


def step(world: OttWorld) -> Rule[None]:
    """§1.2 Plays one action of the fighter whose turn it is, or else starts the next turn."""
    turn = world[Turn].get(FIGHT)
    if FIGHT not in world[TurnOrder]:
        enter(world)
        yield from _settle_turn_order(world)
    elif turn and turn.fighter in world[Base]:
        yield from act(world)
        ending.end_if_won(world)
    else:
        yield from _next_turn(world)


def _settle_turn_order(world: OttWorld) -> Rule[None]:
    """§1.2 From the highest roll down, or by seat. §1.5 Ties roll again."""
    order = standing(world)
    if world.rules.with_extra("roll_for_order"):
        order = yield from roll_off(world, words.TURN_ORDER, order, partial(name_of, world))
    world.put(FIGHT, TurnOrder(tuple(order)))


def _next_turn(world: OttWorld) -> Rule[None]:
    """§1.2 The order holds for the whole fight, and the dead are passed over."""
    world.strip(FIGHT, Turn)
    order = world.fact(TurnOrder)
    waiting = [fighter for fighter in order.to_play if fighter in world[Base]]
    yield from ending.end_if_stalled(world, round_is_over=not waiting)
    if FIGHT in world[Result]:
        return
    if not waiting:
        waiting = [fighter for fighter in order.fighters if fighter in world[Base]]
        world.put(FIGHT, Round(world.fact(Round).number + 1))
        world.emit(RoundBegan(FIGHT, world.fact(Round).number))
    fighter, *rest = waiting
    world.put(FIGHT, TurnOrder(order.fighters, tuple(rest)), Turn(fighter, move_of(world, fighter)))
    world.emit(TurnBegan(fighter))
