"""The ways that a bout ends."""

from game.engine.body import name_of, seat_of
from game.engine.rules import Result, Round, end_fight
from game.engine.world import Entity
from game.modes.almurzani import words
from game.modes.almurzani.components import Beaten, Slain, duellists, foe_of
from game.modes.almurzani.events import Floored, StopAgreed, Surrendered
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.ruleset import AlmurzaniWorld


def after_exchange(world: AlmurzaniWorld, lead: Lead) -> None:
    """§3.7 A death ends the bout. So do §3.3, §3.4 a victory, and §3.10 too many exchanges."""
    living = [fighter for fighter in duellists(world) if fighter not in world[Slain]]
    if not living:
        end_fight(world, Result((), words.NOBODY_WINS, words.BOTH_DEAD), ())
    elif len(living) == 1:
        _win(world, living[0], words.IS_DEAD.format(name_of(world, foe_of(world, living[0]))))
    elif lead.winner and lead.major:
        _win(world, lead.winner, words.MAJOR_VICTORY)
    elif lead.winner:
        loser = foe_of(world, lead.winner)
        world.put(loser, Beaten("victory"))
        world.emit(Floored(loser, lead.winner))
        _win(world, lead.winner, words.VICTORY)
    elif world.fact(Round).number >= world.rules.tables.bout.round_cap:
        end_fight(world, Result((), words.DRAW, words.CALLED_OFF, capped=True), ())


def surrender(world: AlmurzaniWorld, fighter: Entity) -> None:
    """§3.2"""
    world.put(fighter, Beaten("surrender"))
    world.emit(Surrendered(fighter))
    _win(world, foe_of(world, fighter), words.SURRENDERS.format(name_of(world, fighter)))


def agree_to_stop(world: AlmurzaniWorld, fighter: Entity) -> None:
    """§3.8 An agreed stop is a draw."""
    world.emit(StopAgreed(fighter))
    end_fight(world, Result((), words.DRAW, words.STOPPED), ())


def _win(world: AlmurzaniWorld, winner: Entity, reason: str) -> None:
    headline = words.WINS.format(name_of(world, winner))
    end_fight(world, Result((seat_of(world, winner),), headline, reason), (winner,))
