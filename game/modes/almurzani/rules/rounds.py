"""The order of a bout. A round is one exchange, with the choices that come before it."""

from game.engine.events import RoundBegan, TurnBegan
from game.engine.questions import Rule
from game.engine.rules import Result, Round
from game.engine.world import FIGHT
from game.modes.almurzani.components import BetterGambit, Engaged, Secret, Waiting, duellists
from game.modes.almurzani.rules import attack, breath, ending, gambits, turn
from game.modes.almurzani.ruleset import AlmurzaniWorld
from game.modes.common.arenas import enter


def step(world: AlmurzaniWorld) -> Rule[None]:
    """§3.2 Exchanges follow each other until the bout ends. §6.1 Gambits come before each.

    §7.7 Breath has picks and an exchange of its own, and §7.6 no talk between exchanges.
    """
    with_breath = world.rules.with_breath
    with_gambits = world.rules.with_gambits or with_breath
    undecided = [fighter for fighter in duellists(world) if fighter not in world[Secret]]
    if FIGHT not in world[Waiting]:
        enter(world)
        world.put(FIGHT, Waiting(() if with_gambits else duellists(world)))
    elif world.fact(Waiting).fighters:
        yield from turn.take_turn(world)
    elif FIGHT in world[Engaged]:
        world.emit(TurnBegan(FIGHT))
        lead = yield from (breath.exchange if with_breath else attack.exchange)(world)
        world.strip(FIGHT, Engaged, BetterGambit)
        ending.after_exchange(world, lead)
        if FIGHT not in world[Result] and not with_breath:
            turn.after_tie(world)
    elif with_gambits and undecided:
        yield from (breath.pick if with_breath else gambits.pick)(world, undecided[0])
    else:
        # A step of its own, so that no later Choice has a secret in its checkpoint.
        number = world.fact(Round).number + 1
        world.put(FIGHT, Round(number), Engaged())
        world.emit(RoundBegan(FIGHT, number))
        if with_gambits:
            yield from (breath.show if with_breath else gambits.show)(world)
