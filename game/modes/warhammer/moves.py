"""A fighter's move or charge, and the guards who drive the timid together."""

from collections.abc import Iterator
from functools import partial
from math import inf

from game.board.geometry import cut, length
from game.board.terrain import Lever, Terrain
from game.engine.body import Base, enemies, name_of, place, seat_of, standing
from game.engine.events import Announced, inches
from game.engine.point import Path
from game.engine.questions import END, Choice, Option, Pick, Rule
from game.engine.world import FIGHT, Entity
from game.modes.common import levers
from game.modes.common.contact import TOUCH, enemies_in_contact, foes, gap, lock
from game.modes.common.moving import LEAST_MOVE, Moves, walk
from game.modes.warhammer.blows import endure
from game.modes.warhammer.book import BoutWorld
from game.modes.warhammer.components import Footing, Health, Turn
from game.modes.warhammer.fighters import get_up
from game.modes.warhammer.melee import lock_all_in_contact

TURN = "turn"
_MARGIN = 5 * TOUCH  # beyond an enemy's charge, for one who means to stay out of it


def is_free(world: BoutWorld, fighter: Entity) -> bool:
    return (
        fighter in world[Base] and not foes(world, fighter) and not world[Health][fighter].stunned
    )


def charge_range(world: BoutWorld, fighter: Entity) -> float:
    return world[Health][fighter].profile.m * world.rules.book.bout.charge_multiple


def inches_left(world: BoutWorld, turn: Turn) -> tuple[float, float]:
    """Of the move, and of a charge, which counts what has been walked already."""
    move = world[Health][turn.fighter].profile.m - turn.walked
    charge = max(0.0, charge_range(world, turn.fighter) - turn.walked)
    return move if move >= LEAST_MOVE else 0.0, charge


def could_charge(world: BoutWorld, fighter: Entity, path: Path) -> list[Entity]:
    """The enemies whose charge would reach the fighter at the end of this walk."""
    trial = world.copy()
    walk(trial, fighter, path)
    at, radius = place(trial, fighter), trial[Base][fighter].radius
    return [
        enemy
        for enemy in enemies(trial, fighter)
        if is_free(trial, enemy)
        and Moves(trial, enemy, charge_range(trial, enemy)).reaches("charge", at, radius)
    ]


def act(world: BoutWorld) -> Rule[None]:
    """One part of a move."""
    turn = world.fact(Turn)
    fighter, choice = turn.fighter, turn_choice(world, turn)
    pick: Pick = yield choice
    option = choice.option(pick) or Option(pick.id, "move", "Move")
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
    if option.verb == "pull" and option.target:
        world.change(FIGHT, Turn, pulled=(*turn.pulled, option.target))
        yield from levers.pull(
            world, fighter, option.target, lambda gate, victim: endure(world, fighter, victim, gate)
        )
    elif not walked and option.verb != "move":
        # Ending the turn, or setting out for somewhere and getting nowhere.
        world.strip(FIGHT, Turn)


def advance(world: BoutWorld, fighter: Entity, path: Path) -> float:
    if len(path) > 1:
        get_up(world, fighter)
    return walk(world, fighter, path)


def make_contact(world: BoutWorld, fighter: Entity) -> None:
    """Any move of one's own that ends against an enemy is a charge."""
    for enemy in enemies_in_contact(world, fighter):
        lock(world, fighter, enemy)
        world.change(fighter, Footing, charging=True)
        world.change(enemy, Footing, charged=True)


def turn_choice(world: BoutWorld, turn: Turn) -> Choice:
    fighter = turn.fighter
    move, charge = inches_left(world, turn)
    moves = Moves(world, fighter, move)
    options = [
        *(
            each
            for enemy in enemies(world, fighter)
            for each in _toward(world, moves, enemy, charge)
        ),
        *_levers(world, turn, moves),
        *(moves.ways_out() if move else ()),
        Option(END, END, "End move" if turn.walked else "Stand fast"),
    ]
    legal = tuple([option for option in options if not option.refusal])
    barred = tuple([option for option in options if option.refusal])
    prompt = f"{name_of(world, fighter)}, move or charge."
    return Choice(seat_of(world, fighter), fighter, TURN, prompt, legal, barred, moves)


def _toward(world: BoutWorld, moves: Moves, enemy: Entity, charge: float) -> Iterator[Option]:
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


def _levers(world: BoutWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    for lever in world[Lever]:
        option = Option(f"pull:{lever}", "pull", "Pull the lever", lever)
        footprint = world[Terrain][lever].footprint
        if lever in turn.pulled:
            yield option._replace(refusal="A lever is pulled once a turn.")
        else:
            yield moves.errand(option, footprint.start, footprint.radius)


def drive_together(world: BoutWorld) -> None:
    """Each who is not locked meets the nearest enemy half way. Nobody has charged."""
    if all(foes(world, fighter) for fighter in standing(world)):
        return
    world.emit(Announced(FIGHT, "The guards drive the fighters together.", "The guards!"))
    for fighter in standing(world):
        nearest = min(enemies(world, fighter), key=partial(gap, world, fighter))
        for driven, share in ((fighter, 0.5), (nearest, 1), (fighter, 1)):
            if not foes(world, driven):
                path = _way_to_the_nearest(world, driven)
                advance(world, driven, cut(path, share * length(path)))
                lock_all_in_contact(world)


def _way_to_the_nearest(world: BoutWorld, fighter: Entity) -> Path:
    moves = Moves(world, fighter, inf)
    for enemy in sorted(enemies(world, fighter), key=partial(gap, world, fighter)):
        if moves.reaches("driven", place(world, enemy), world[Base][enemy].radius):
            return moves.route(Pick("driven"))
    return (place(world, fighter),)
