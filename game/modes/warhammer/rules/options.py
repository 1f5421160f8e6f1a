"""What a fighter is offered on their turn, and why some of it is barred."""

from collections.abc import Iterator
from math import inf

from game.engine.body import Base, enemies, name_of, place
from game.engine.events import inches
from game.engine.questions import END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, enemies_in_contact, foes, gap
from game.modes.common.moving import LEAST_MOVE, Moves, walk
from game.modes.common.slides import why_blocked
from game.modes.common.spectacle.favour.spending import CHEER, favour_options, has_fresh_favour
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.steps.effects import prevented_by
from game.modes.common.turns import choice_of_turn
from game.modes.warhammer import words
from game.modes.warhammer.components import Footing, Turn
from game.modes.warhammer.rows import Missile
from game.modes.warhammer.rules import footwork
from game.modes.warhammer.rules.gear import ARMS_LENGTH, at_their_feet, may_fetch, why_not_taken
from game.modes.warhammer.rules.missiles import SHOOT, loaded, missile_of
from game.modes.warhammer.rules.movement import charge_range, inches_left, is_able, is_free
from game.modes.warhammer.rules.state import opponents, warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.spectacle.words import NO_BLOW_LEFT, PICK_UP

BREAK_AWAY, REACH = "break_away", "reach"
_MARGIN = 5 * TOUCH  # beyond an enemy's charge, for one who means to stay out of it


def can_act(world: WarhammerWorld, turn: Turn) -> bool:
    """§2.7 The locked have a turn only if there is something to do in it."""
    if not is_able(world, turn.fighter):
        return False
    if (world.rules.footwork and foes(world, turn.fighter)) or _has_favour_to_spend(world, turn):
        return True
    if is_free(world, turn.fighter) or at_their_feet(world, turn.fighter):
        return True
    return any(not trick.refusal for trick in _tricks(world, turn))


def _has_favour_to_spend(world: WarhammerWorld, turn: Turn) -> bool:
    """spectacle §3.5"""
    return not (turn.walked or turn.shot) and has_fresh_favour(world, turn.fighter)


def turn_choice(world: WarhammerWorld) -> Choice:
    """§2.2, §6.2 A move, a charge or a lever, and for some a shot."""
    turn = world.fact(Turn)
    fighter = turn.fighter
    move, charge = inches_left(world, turn)
    moves, options = Moves(world, fighter, move), list(_tricks(world, turn))
    if foes(world, fighter):
        prompt, end = words.LOCKED, words.FIGHT_ON
        if world.rules.footwork and (own := list(footwork.in_the_lock(world, moves))):
            options = own + options
            prompt = words.CIRCLE_OR_STRIKE if own[-1].verb == CIRCLE else words.STRIKE_OR_SHOVE
        options += _pick_ups(world, moves)
    else:
        prompt = words.SHOOT_OR_MOVE if options else words.MOVE
        end = words.END_MOVE if turn.walked or turn.shot else words.STAND_FAST
        for enemy in enemies(world, fighter):
            options += [*_toward(world, moves, enemy, charge), *_to_reach(world, moves, enemy)]
        options += [*_into_range(world, moves, options), *_fetches(world, moves)]
        options += [*moves.levers(turn.pulled), *moves.ways_out()]
    options.append(Option(END, END, end))
    options += _favours(world, turn, options)
    return choice_of_turn(world, fighter, prompt.format(name_of(world, fighter)), options, moves)


def _favours(world: WarhammerWorld, turn: Turn, others: list[Option]) -> list[Option]:
    """§7.5 After a shot there is no attack to give up, and a cheer needs a blow to come."""
    fighter = turn.fighter
    if not world.rules.favour:
        return []
    if not turn.shot:
        return favour_options(world, fighter, warrior_of(world, fighter).may_attack)
    can_charge = any(option.verb == "attack" and not option.refusal for option in others)
    no_blow = not (can_charge or opponents(world, fighter))
    return [
        option._replace(refusal=NO_BLOW_LEFT) if no_blow and option.verb == CHEER else option
        for option in favour_options(world, fighter, can_attack=False)
    ]


def _toward(world: WarhammerWorld, moves: Moves, enemy: Entity, charge: float) -> Iterator[Option]:
    """§2.2 A charge or, if that falls short, a move toward the enemy."""
    at, radius, name = place(world, enemy), world[Base][enemy].radius, name_of(world, enemy)
    option = Option(f"attack:{enemy}", "attack", words.CHARGE.format(name), enemy)
    if moves.reaches(option.id, at, radius, charge):
        yield option
        if world.rules.footwork:
            yield from footwork.with_a_charge(world, moves, enemy, charge)
        return
    apart = gap(world, moves.fighter, enemy)
    yield option._replace(refusal=words.charge_falls_short(name, apart, charge))
    if moves.inches:
        yield moves.approach(enemy)
        safe = charge_range(world, enemy) + _MARGIN
        if safe + LEAST_MOVE < apart <= safe + moves.inches:
            moves.heads_for(f"stalk:{enemy}", at, radius + safe)
            yield Option(f"stalk:{enemy}", "stalk", words.STOP_OUTSIDE.format(name), enemy)


def _to_reach(world: WarhammerWorld, moves: Moves, enemy: Entity) -> Iterator[Option]:
    """§8.6 A move, or none, to where a long weapon can strike from out of contact."""
    fighter = moves.fighter
    if not (world.rules.warhammer.with_reach and (reach := warrior_of(world, fighter).reach)):
        return
    label = words.STRIKE_FROM.format(name_of(world, enemy), inches(reach))
    option = Option(f"{REACH}:{enemy}", REACH, label, enemy)
    if moves.reaches(option.id, place(world, enemy), world[Base][enemy].radius + reach):
        trial = world.copy()
        walk(trial, fighter, moves.route(Pick(option.id)))
        if enemy in opponents(trial, fighter) and not enemies_in_contact(trial, fighter):
            yield option


def _tricks(world: WarhammerWorld, turn: Turn) -> Iterator[Option]:
    """schools §6.2, schools §6.5 One shot a turn, and one try at breaking away."""
    fighter = turn.fighter
    if turn.shot or not loaded(world, fighter) or prevented_by(world, fighter, "attacks"):
        return
    yield from _shots(world, fighter)
    pinned = foes(world, fighter) and not (turn.struggled or world[Footing][fighter].charging)
    if pinned and warrior_of(world, fighter).traits().lowest("breaks_away"):
        yield Option(BREAK_AWAY, BREAK_AWAY, words.BREAK_AWAY.title)


def _into_range(world: WarhammerWorld, moves: Moves, options: list[Option]) -> Iterator[Option]:
    """For each enemy, the walk that brings them within the shortest shot."""
    ranges: dict[Entity, float] = {}
    for shot in options:
        if shot.item and shot.target:
            reach = missile_of(world, shot.item).range - _MARGIN
            ranges[shot.target] = max(0.0, min(reach, ranges.get(shot.target, inf)))
    for enemy, reach in ranges.items():
        if reach + _MARGIN < gap(world, moves.fighter, enemy) <= reach + moves.inches:
            moves.heads_for(
                f"range:{enemy}", place(world, enemy), world[Base][enemy].radius + reach
            )
            label = words.GET_IN_RANGE.format(name_of(world, enemy))
            yield Option(f"range:{enemy}", "range", label, enemy)


def _fetches(world: WarhammerWorld, moves: Moves) -> Iterator[Option]:
    """schools §6.4, §11.6"""
    for item in may_fetch(world, moves.fighter):
        label = words.FETCH.format(name_of(world, item).lower())
        option = Option(f"fetch:{item}", "fetch", label, item)
        if refusal := why_not_taken(world, moves.fighter, item):
            yield option._replace(refusal=refusal)
        else:
            yield moves.errand(option, place(world, item), ARMS_LENGTH)


def _pick_ups(world: WarhammerWorld, moves: Moves) -> Iterator[Option]:
    """§11.6 From inside a lock."""
    for item in at_their_feet(world, moves.fighter):
        option = Option(
            f"fetch:{item}", "fetch", PICK_UP.format(name_of(world, item).lower()), item
        )
        yield moves.errand(option, place(world, item), ARMS_LENGTH)


def _shots(world: WarhammerWorld, fighter: Entity) -> Iterator[Option]:
    """schools §6.2"""
    for item in loaded(world, fighter):
        missile = missile_of(world, item)
        if foes(world, fighter) and not missile.in_contact:
            continue
        for enemy in foes(world, fighter) or enemies(world, fighter):
            label = f"{missile.verb} {name_of(world, enemy)}"
            refusal = _why_no_shot(world, fighter, missile, enemy)
            yield Option(f"{SHOOT}:{item}:{enemy}", SHOOT, label, enemy, item, refusal)


def _why_no_shot(world: WarhammerWorld, shooter: Entity, missile: Missile, target: Entity) -> str:
    if (apart := gap(world, shooter, target)) > missile.range:
        return words.out_of_range(name_of(world, target), apart, missile)
    return why_blocked(world, shooter, target)
