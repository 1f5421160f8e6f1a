"""The order of a fight: who goes first, and whose turn is next."""

from functools import partial

from game.engine.body import Base, name_of, people
from game.engine.events import RoundBegan, TurnBegan
from game.engine.questions import Rule
from game.engine.rolling import roll_off
from game.engine.rules import Result, Round
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common import treading
from game.modes.common.arenas import enter
from game.modes.common.beasts.releasing import release_the_first
from game.modes.common.beasts.state import beasts, is_beast
from game.modes.common.laying import Lasting
from game.modes.common.spectacle.favour.tokens import watch_turn
from game.modes.common.spectacle.perils import marking, striking
from game.modes.common.spectacle.stands.state import has_voice
from game.modes.common.spectacle.stands.turn import speak
from game.modes.common.steps import moments
from game.modes.common.steps.components import Effects
from game.modes.common.steps.effects import prevented_by
from game.modes.ott import words
from game.modes.ott.components import Turn, TurnOrder
from game.modes.ott.events import LostTurn
from game.modes.ott.rules import ending
from game.modes.ott.rules.beasts import prowl
from game.modes.ott.rules.moments import at_moment
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.turn import act, end_turn
from game.modes.ott.ruleset import OttWorld


def step(world: OttWorld) -> Rule[None]:
    """§1.2 Plays one action of the fighter whose turn it is, or else starts the next turn."""
    turn = world[Turn].get(FIGHT)
    if FIGHT not in world[TurnOrder]:
        enter(world)
        release_the_first(world)
        yield from _settle_turn_order(world)
    elif turn and turn.fighter in world[Base]:
        yield from prowl(world, turn.fighter) if is_beast(world, turn.fighter) else act(world)
        ending.end_if_won(world)
    else:
        yield from _next_turn(world)


def _settle_turn_order(world: OttWorld) -> Rule[None]:
    """§1.2 From the highest roll down, or by seat. §1.5 Ties roll again."""
    order = people(world)
    if world.rules.with_extra("roll_for_order"):
        order = yield from roll_off(world, words.TURN_ORDER, order, partial(name_of, world))
    world.put(FIGHT, TurnOrder(tuple(order)))


def _next_turn(world: OttWorld) -> Rule[None]:
    """§1.2 The order holds for the whole fight, and the dead are passed over."""
    world.strip(FIGHT, Turn)
    if marking.with_perils(world):
        yield from striking.count_down(world)
        ending.end_if_won(world)
        if FIGHT in world[Result]:
            return
    waiting = _waiting(world)
    if not waiting and (len(world[Effects]) or len(world[Lasting])):
        yield from moments.close_round(world)
        ending.end_if_won(world)
    if FIGHT not in world[Result]:
        yield from ending.end_if_stalled(world, round_is_over=not waiting)
    if FIGHT not in world[Result] and not waiting:
        yield from _open_round(world)
    if FIGHT not in world[Result]:
        yield from _begin_turn(world)


def _waiting(world: OttWorld) -> list[Entity]:
    """§1.2 The living who have yet to play this round, and §12.6 the voices in the stands."""
    to_play = world.fact(TurnOrder).to_play
    return [fighter for fighter in to_play if fighter in world[Base] or has_voice(world, fighter)]


def turns_before(world: OttWorld, fighter: Entity) -> int:
    """§12.9 How many turns a mark counts, this one too, before this person plays again."""
    order, living = world.fact(TurnOrder), people(world)
    to_come = [person for person in (*order.to_play, *order.fighters) if person in living]
    return to_come.index(fighter) + 1


def _open_round(world: OttWorld) -> Rule[None]:
    """§1.2 Everyone has a turn to come. §10.10 An event may come first."""
    order = world.fact(TurnOrder)
    world.put(
        FIGHT,
        Round(world.fact(Round).number + 1),
        replace(order, to_play=(*order.fighters, *beasts(world))),
    )
    world.emit(RoundBegan(FIGHT, world.fact(Round).number))
    if world.rules.events:
        yield from moments.open_round(world, world.rules.fight.event_on)
        ending.end_if_won(world)


def _begin_turn(world: OttWorld) -> Rule[None]:
    """§1.2 The next who lives. §10.9 Their steps come first, and §10.7 they may lose the turn."""
    fighter, *rest = _waiting(world)
    world.put(FIGHT, replace(world.fact(TurnOrder), to_play=tuple(rest)))
    if fighter not in world[Base]:
        yield from speak(world, fighter)
        return
    if not is_beast(world, fighter):
        yield from marking.mark_the_sand(world)
    world.put(FIGHT, Turn(fighter, move_of(world, fighter)))
    world.emit(TurnBegan(fighter))
    watch_turn(world, fighter)
    yield from treading.at_turn_start(world, fighter)
    yield from at_moment(world, "turn_start", fighter)
    if fighter in world[Base]:
        world.put(FIGHT, Turn(fighter, move_of(world, fighter)))
        if effect := prevented_by(world, fighter, "turn"):
            world.emit(LostTurn(fighter, effect.name))
            yield from end_turn(world)
    ending.end_if_won(world)
