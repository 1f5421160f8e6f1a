"""A fighter's turn: a move or a charge, and any shot."""

from collections.abc import Iterator
from math import inf

from game.board.terrain import Lever, Terrain
from game.engine.body import Base, Position, enemies, name_of, place, seat_of
from game.engine.dice import D6
from game.engine.events import Announced, Cast, inches
from game.engine.questions import END, Choice, Option, Pick, Rule
from game.engine.rolling import at_least
from game.engine.world import FIGHT, Entity
from game.modes.common import levers
from game.modes.common.contact import TOUCH, foes, gap, unlock
from game.modes.common.moving import LEAST_MOVE, Moves
from game.modes.warhammer.components import Ammunition, Footing, Turn
from game.modes.warhammer.fighters import warrior_of
from game.modes.warhammer.rules import missiles
from game.modes.warhammer.rules.attack import endure
from game.modes.warhammer.rules.favour import applaud
from game.modes.warhammer.rules.missiles import SHOOT
from game.modes.warhammer.rules.movement import (
    advance,
    charge_range,
    inches_left,
    is_able,
    is_free,
    make_contact,
    plain_charge,
    room_of,
)
from game.modes.warhammer.ruleset import WarhammerWorld

TURN, BREAK_AWAY = "turn", "break_away"
_ARMS_LENGTH = 0.5  # inches beyond the base, from which a thing is picked up
_MARGIN = 5 * TOUCH  # beyond an enemy's charge, for one who means to stay out of it


def can_act(world: WarhammerWorld, turn: Turn) -> bool:
    """The locked have a turn only if there is something to do in it."""
    if not is_able(world, turn.fighter):
        return False
    return is_free(world, turn.fighter) or any(not each.refusal for each in _tricks(world, turn))


def act(world: WarhammerWorld) -> Rule[None]:
    """One part of a move."""
    turn = world.fact(Turn)
    fighter, choice = turn.fighter, world.at_outset(turn_choice)
    pick: Pick = yield choice
    option = choice.option(pick) or Option(pick.id, "move", "Move")
    if option.verb == SHOOT and option.item and option.target:
        world.change(FIGHT, Turn, shot=True)
        yield from missiles.shoot(world, fighter, option.item, option.target)
        return
    if option.verb == BREAK_AWAY:
        yield from break_away(world, fighter)
        return
    assert choice.roaming
    path = choice.roaming.route(pick)
    if option.verb == "attack":
        assert option.target
        words = f"{name_of(world, fighter)} charges {name_of(world, option.target)}."
        world.emit(Announced(fighter, words, "Charge!"))
    walked = advance(world, fighter, path)
    if walked or option.verb == "attack":
        make_contact(world, fighter)
    world.change(FIGHT, Turn, walked=round(turn.walked + walked, 3))
    if option.verb == "attack" and option.target:
        _run_down(world, fighter, option.target)
    if option.verb == "fetch" and option.target:
        missiles.take_up(world, fighter, option.target)
    elif option.verb == "pull" and option.target:
        world.change(FIGHT, Turn, pulled=(*turn.pulled, option.target))
        yield from levers.pull(
            world, fighter, option.target, lambda gate, victim: endure(world, fighter, victim, gate)
        )
    elif not walked and option.verb != "move":
        # Ending the turn, or setting out for somewhere and getting nowhere.
        end_turn(world)


def end_turn(world: WarhammerWorld) -> None:
    turn = world[Turn].get(FIGHT)
    world.strip(FIGHT, Turn)
    walked = turn and turn.walked and turn.fighter in world[Base]
    if turn and walked and room_of(world, turn.fighter) > turn.began_apart + LEAST_MOVE:
        world.change(turn.fighter, Footing, gave_ground=True)


def _run_down(world: WarhammerWorld, fighter: Entity, quarry: Entity) -> None:
    pursuit = warrior_of(world, fighter).traits().lowest("pursues")
    far = world.fact(Turn).walked > plain_charge(world, fighter)
    if pursuit and (far or world[Footing][quarry].gave_ground):
        applaud(world, fighter, pursuit.why)


def break_away(world: WarhammerWorld, fighter: Entity) -> Rule[None]:
    knack, cast = warrior_of(world, fighter).traits().lowest("breaks_away"), Cast(fighter, D6)
    assert knack
    world.change(FIGHT, Turn, struggled=True)
    if (yield from at_least(world, "Break away", cast, knack.amount, "Away", "Held")):
        for foe in foes(world, fighter):
            unlock(world, fighter, foe)
        world.emit(Announced(fighter, f"{name_of(world, fighter)} breaks away.", "Away!"))


def turn_choice(world: WarhammerWorld) -> Choice:
    turn = world.fact(Turn)
    fighter = turn.fighter
    move, charge = inches_left(world, turn)
    moves = Moves(world, fighter, move)
    options, name = list(_tricks(world, turn)), name_of(world, fighter)
    if foes(world, fighter):
        prompt = f"{name} is locked in combat."
        options.append(Option(END, END, "Fight on"))
    else:
        armed = bool(options)
        prompt = f"{name}, {'shoot, ' * armed}move or charge."
        for enemy in enemies(world, fighter):
            options += _toward(world, moves, enemy, charge)
        options += [*_into_range(world, moves, options), *_fetches(world, moves)]
        options += [*_levers(world, turn, moves), *(moves.ways_out() if move else ())]
        options.append(Option(END, END, "End move" if turn.walked or turn.shot else "Stand fast"))
    legal = tuple([option for option in options if not option.refusal])
    barred = tuple([option for option in options if option.refusal])
    return Choice(seat_of(world, fighter), fighter, TURN, prompt, legal, barred, moves)


def _tricks(world: WarhammerWorld, turn: Turn) -> Iterator[Option]:
    fighter = turn.fighter
    if turn.shot or not missiles.loaded(world, fighter):
        return
    yield from missiles.shots(world, fighter)
    pinned = foes(world, fighter) and not (turn.struggled or world[Footing][fighter].charging)
    if pinned and warrior_of(world, fighter).traits().lowest("breaks_away"):
        yield Option(BREAK_AWAY, BREAK_AWAY, "Break away")


def _into_range(world: WarhammerWorld, moves: Moves, options: list[Option]) -> Iterator[Option]:
    """For each enemy, the walk that brings them within the shortest shot."""
    ranges: dict[Entity, float] = {}
    for shot in options:
        if shot.item and shot.target:
            reach = missiles.missile_of(world, shot.item).range - _MARGIN
            ranges[shot.target] = max(0.0, min(reach, ranges.get(shot.target, inf)))
    for enemy, reach in ranges.items():
        if reach + _MARGIN < gap(world, moves.fighter, enemy) <= reach + moves.inches:
            moves.heads_for(
                f"range:{enemy}", place(world, enemy), world[Base][enemy].radius + reach
            )
            yield Option(
                f"range:{enemy}", "range", f"Get in range of {name_of(world, enemy)}", enemy
            )


def _fetches(world: WarhammerWorld, moves: Moves) -> Iterator[Option]:
    for item, ammunition in world[Ammunition].items():
        if ammunition.owner == moves.fighter and item in world[Position]:
            option = Option(f"fetch:{item}", "fetch", f"Fetch {name_of(world, item).lower()}", item)
            yield moves.errand(option, place(world, item), _ARMS_LENGTH)


def _toward(world: WarhammerWorld, moves: Moves, enemy: Entity, charge: float) -> Iterator[Option]:
    at, radius, name = place(world, enemy), world[Base][enemy].radius, name_of(world, enemy)
    option = Option(f"attack:{enemy}", "attack", f"Charge {name}", enemy)
    if moves.reaches(option.id, at, radius, charge):
        yield option
        return
    apart = gap(world, moves.fighter, enemy)
    why = f"{name} is {inches(apart)} away" if apart > charge else f"The way to {name} is longer"
    yield option._replace(refusal=f"{why}, and this charge can go {inches(charge)}.")
    if moves.inches:
        moves.heads_for(f"approach:{enemy}", at, radius)
        yield Option(f"approach:{enemy}", "approach", f"Close on {name}", enemy)
        safe = charge_range(world, enemy) + _MARGIN
        if safe + LEAST_MOVE < apart <= safe + moves.inches:
            moves.heads_for(f"stalk:{enemy}", at, radius + safe)
            yield Option(f"stalk:{enemy}", "stalk", f"Stop outside {name}’s charge", enemy)


def _levers(world: WarhammerWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    for lever in world[Lever]:
        option = Option(f"pull:{lever}", "pull", "Pull the lever", lever)
        footprint = world[Terrain][lever].footprint
        if lever in turn.pulled:
            yield option._replace(refusal="A lever is pulled once a turn.")
        else:
            yield moves.errand(option, footprint.start, footprint.radius)
