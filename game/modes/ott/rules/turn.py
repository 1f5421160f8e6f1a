"""One action of a fighter's turn."""

from functools import partial

from game.engine.body import Base, place
from game.engine.point import Path
from game.engine.questions import ANYWHERE, END, Option, Pick, Rule
from game.engine.values import replace
from game.engine.world import FIGHT, Entity
from game.modes.common import levers, treading
from game.modes.common.contact import TOUCH, enemies_in_contact, foes, gap, lock
from game.modes.common.moving import LEAST_MOVE, walk
from game.modes.common.spectacle.favour.spending import FAVOUR_VERBS, FLOURISH, use_favour
from game.modes.common.spectacle.favour.tokens import judge_turn, note_effort
from game.modes.common.spectacle.footwork.places import CIRCLE, note_place_taken
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of
from game.modes.common.turns import picked
from game.modes.ott import words
from game.modes.ott.components import Tally, Turn
from game.modes.ott.rules.asking import ask
from game.modes.ott.rules.attack import attack_option, brawl, can_brawl, why_no_attack
from game.modes.ott.rules.gear import take_up, why_not_take
from game.modes.ott.rules.moments import after_moving, at_moment
from game.modes.ott.rules.movement import move_after_push, move_of
from game.modes.ott.rules.options import turn_choice, why_no_brawl
from game.modes.ott.rules.reach import reach_of, strikes_from_afar
from game.modes.ott.rules.shoves import crush
from game.modes.ott.rules.throwing import throw
from game.modes.ott.ruleset import OttWorld

_STRAYED = Option(ANYWHERE, "move", words.MOVE)


def act(world: OttWorld) -> Rule[None]:
    """§2.1 Asks what the fighter does next, and plays it: a throw, or a walk and what follows."""
    turn, choice = world.fact(Turn), world.at_outset(turn_choice)
    pick: Pick = yield choice
    option = picked(choice, pick)
    if option.verb == END:
        yield from end_turn(world)
    elif option.verb in FAVOUR_VERBS:
        yield from use_favour(world, turn.fighter, option)
        if option.verb == FLOURISH:
            yield from end_turn(world)
    elif option.verb == "throw":
        assert option.item and option.target
        world.put(FIGHT, replace(turn, thrown=True))
        note_effort(world, turn.fighter)
        yield from throw(world, turn.fighter, option.item, option.target)
    else:
        path = choice.roaming.route(pick) if choice.roaming else ()
        yield from _move(world, turn, option, path)
        # Steps on the way may have felled the fighter, or thrown them off their course.
        if turn.fighter in world[Base]:
            strayed = bool(path) and place(world, turn.fighter).distance(path[-1]) > TOUCH
            yield from _on_arrival(world, turn.fighter, _STRAYED if strayed else option)


def end_turn(world: OttWorld) -> Rule[None]:
    """§10.9, spectacle §3.4"""
    fighter = world.fact(Turn).fighter
    world.strip(FIGHT, Turn)
    if world.rules.favour:
        judge_turn(world, fighter, could_move=move_of(world, fighter) > 0)
    yield from at_moment(world, "turn_end", fighter)


def _move(world: OttWorld, turn: Turn, option: Option, path: Path) -> Rule[None]:
    """§2.5 A move is taken in parts. §2.2 Contact starts a brawl, but §4.2 never a second."""
    circles = option.verb == CIRCLE and option.target in enemies_in_contact(world, turn.fighter)
    walked = walk(world, turn.fighter, path)
    # A fighter who sets out for somewhere and gets nowhere has done with moving.
    stuck = not walked and option.verb in ("approach", "retreat", "cover")
    left = turn.inches if circles else round(turn.inches - walked, 3)
    world.put(FIGHT, replace(turn, inches=0.0 if stuck or left < LEAST_MOVE else left))
    if not walked:
        return
    yield from treading.after_walk(world, turn.fighter, path)
    yield from after_moving(world, turn.fighter)
    if turn.fighter in world[Base] and not why_no_brawl(world, turn):
        for enemy in enemies_in_contact(world, turn.fighter):
            if can_brawl(world, turn.fighter, enemy):
                lock(world, turn.fighter, enemy)


def _on_arrival(world: OttWorld, fighter: Entity, option: Option) -> Rule[None]:
    """§2.6 A brawl is rolled at once. Otherwise §2.7 an item is taken, or §8.3 a lever pulled.

    §12.1 With footwork, one who only came into contact has yet to pick their blow.
    """
    target = option.target
    if option.verb == "attack" and target and _can_strike(world, fighter, target):
        yield from _attack(world, fighter, target)
    elif option.verb == SHOVE and target and _can_shove(world, fighter, target):
        yield from _attack(world, fighter, target, aim_of(option))
    elif foes(world, fighter) and world.rules.footwork:
        note_place_taken(world, fighter)
    elif foes(world, fighter):
        among = {attack_option(world, foe): foe for foe in foes(world, fighter)}
        foe = yield from ask(world, fighter, "opponent", words.WHICH_OPPONENT, among)
        yield from _attack(world, fighter, foe)
    elif option.verb == "fetch" and target and not why_not_take(world, fighter, target):
        note_effort(world, fighter)
        yield from take_up(world, fighter, target)
    elif option.verb == "pull" and target:
        turn = world.fact(Turn)
        world.put(FIGHT, replace(turn, pulled=(*turn.pulled, target)))
        note_effort(world, fighter)
        yield from levers.pull(world, fighter, target, partial(crush, world, fighter))


def _can_strike(world: OttWorld, fighter: Entity, enemy: Entity) -> bool:
    """Steps on the way there may have put an end to that."""
    if enemy not in world[Base] or why_no_attack(world, fighter):
        return False
    within = gap(world, fighter, enemy) <= reach_of(world, fighter) + 2 * TOUCH
    return within and can_brawl(world, fighter, enemy)


def _can_shove(world: OttWorld, fighter: Entity, enemy: Entity) -> bool:
    """§10.2 Never from afar."""
    return _can_strike(world, fighter, enemy) and not strikes_from_afar(world, fighter, enemy)


def _attack(world: OttWorld, fighter: Entity, enemy: Entity, aim: int | None = None) -> Rule[None]:
    """§2.6 A brawl ends the move. §4.1 Winning a push gives another, but §2.4 not to a killer."""
    world.put(FIGHT, replace(world.fact(Turn), inches=0.0, brawled=True))
    kills = world[Tally][fighter].kills
    note_effort(world, fighter)
    result = yield from brawl(world, fighter, enemy, aim=aim)
    pushed = result.winner == fighter and result.pushed
    if pushed and fighter in world[Base] and world[Tally][fighter].kills == kills:
        world.put(FIGHT, replace(world.fact(Turn), inches=move_after_push(world, fighter)))
