"""What a fighter may do next on their turn, and why not the rest."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.board.terrain import Lever
from game.engine.body import LEGS, Base, Limb, Name, enemies, limbs, name_of, place
from game.engine.gear import Held, Item, on_the_sand
from game.engine.questions import ANYWHERE, END, Choice, Option, Pick
from game.engine.world import Entity, reads
from game.modes.common.contact import TOUCH, enemies_in_contact, foes, gap
from game.modes.common.moving import Moves
from game.modes.common.spectacle.favour.spending import favour_options
from game.modes.common.spectacle.footwork import places, shoving
from game.modes.common.turns import choice_of_turn
from game.modes.ott import words
from game.modes.ott.components import Turn
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.attack import attack_option, can_brawl, push_of, why_no_attack
from game.modes.ott.rules.gear import fetch_option, why_not_take
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import is_clear_from, reach_of
from game.modes.ott.rules.throwing import range_of, throwable, why_no_throw
from game.modes.ott.ruleset import OttWorld

CLOSE = "close"  # begins the id of a brawl in contact, where a blow from afar is offered too
_END_TURN = Option(END, END, words.END_TURN)


def turn_choice(world: OttWorld) -> Choice:
    """§2.1 Only a fighter who is not in a brawl may move."""
    turn = world.fact(Turn)
    fighter, name = turn.fighter, name_of(world, turn.fighter)
    if foes(world, fighter):
        return _in_a_brawl(world, turn)
    moves = Moves(world, fighter, turn.inches)
    options = [
        *_attacks(world, turn, moves),
        *(_footwork(world, turn, moves, enemies(world, fighter)) if world.rules.footwork else ()),
        *_throws(world, turn),
        *_items_and_levers(world, turn, moves),
        *moves.ways_out(),
        _END_TURN,
        *_favours(world, turn),
    ]
    steps = world.rules.footwork and turn.brawled and turn.inches
    prompt = words.STEP_OR_END if steps else words.YOUR_TURN
    return choice_of_turn(world, fighter, prompt.format(name), options, moves)


def why_no_brawl(world: OttWorld, turn: Turn) -> str:
    """§2.3 There is one a turn, §10.7 unless an effect prevents it."""
    return words.ONE_BRAWL if turn.brawled else why_no_attack(world, turn.fighter)


def _in_a_brawl(world: OttWorld, turn: Turn) -> Choice:
    """§12.1 With footwork they have no move either, but may go round their foe."""
    fighter, options, moves = turn.fighter, list(_while_brawling(world, turn)), None
    prompt = words.IN_A_BRAWL
    if world.rules.footwork and not why_no_brawl(world, turn):
        moves = Moves(world, fighter, 0)
        options += _footwork(world, turn, moves, foes(world, fighter))
        blows = words.STRIKE_OR_SHOVE if weapons_of(world, fighter) else words.ONLY_SHOVE
        can_circle = any(option.verb == places.CIRCLE for option in options)
        prompt = (words.CIRCLE_THEN if can_circle else words.NOW).format("{}", blows)
    prompt = prompt.format(name_of(world, fighter))
    return choice_of_turn(world, fighter, prompt, [*options, *_favours(world, turn)], moves)


def _footwork(
    world: OttWorld, turn: Turn, moves: Moves, rivals: Iterable[Entity]
) -> Iterator[Option]:
    """§12.1 The shoves, and the places from which to attack, while the brawl is still to come."""
    fighter = turn.fighter
    if why_no_brawl(world, turn):
        return
    targets = [rival for rival in rivals if can_brawl(world, fighter, rival)]
    for target in targets:
        yield from shoving.shoves(world, moves, target, push_of(world.rules))
    if set(enemies_in_contact(world, fighter)) <= set(targets) and move_of(world, fighter):
        yield from places.circling(world, moves, len(limbs(world, fighter, LEGS)))
    for target in targets if moves.inches else ():
        yield from places.arriving(world, moves, target)


def _favours(world: OttWorld, turn: Turn) -> list[Option]:
    """spectacle §3.5 Before the turn's dice."""
    if not world.rules.favour or turn.brawled or turn.thrown:
        return []
    return favour_options(world, turn.fighter, not why_no_attack(world, turn.fighter))


def _while_brawling(world: OttWorld, turn: Turn) -> Iterator[Option]:
    """§2.3 They roll against one opponent of their choice, and do nothing else."""
    name = name_of(world, turn.fighter)
    barred = why_no_brawl(world, turn)
    for enemy in enemies(world, turn.fighter):
        if barred:
            yield attack_option(world, enemy, barred)
        elif enemy in foes(world, turn.fighter):
            yield attack_option(world, enemy)
        else:
            yield attack_option(world, enemy, words.CANNOT_LEAVE.format(name))
    yield _no_throw(words.CANNOT_THROW.format(name))
    yield Option(ANYWHERE, "move", words.MOVE, refusal=words.CANNOT_WALK.format(name))
    must_roll = "" if barred else words.CANNOT_PASS.format(name)
    yield Option(END, END, words.END_TURN, refusal=must_roll)


def _attacks(world: OttWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    """§2.2 Any enemy whose base can be reached, or §4.4 is touched already. §2.3 Once a turn."""
    barred, reach = why_no_brawl(world, turn), reach_of(world, turn.fighter)
    for enemy in enemies(world, turn.fighter):
        if barred:
            yield attack_option(world, enemy, barred)
        elif not can_brawl(world, turn.fighter, enemy):
            yield attack_option(world, enemy, words.BOTH_ARMLESS)
        elif reach and _reaches_from_afar(world, moves, enemy, reach):
            yield from _from_afar_or_close(world, moves, enemy)
        elif moves.reaches(f"attack:{enemy}", place(world, enemy), world[Base][enemy].radius):
            yield attack_option(world, enemy)
        else:
            yield attack_option(world, enemy, words.OUT_OF_REACH.format(name_of(world, enemy)))
            if turn.inches:
                yield moves.approach(enemy)


def _reaches_from_afar(world: OttWorld, moves: Moves, enemy: Entity, reach: float) -> bool:
    """§10.1 The attacker walks no nearer than they must."""
    pick, radius = Pick(f"attack:{enemy}"), world[Base][enemy].radius + reach
    return (
        gap(world, moves.fighter, enemy) > TOUCH
        and moves.reaches(pick.id, place(world, enemy), radius)
        and is_clear_from(world, moves.route(pick)[-1], moves.fighter, enemy)
    )


def _from_afar_or_close(world: OttWorld, moves: Moves, enemy: Entity) -> Iterator[Option]:
    """§10.2 They may still come into contact, to push or to use a shorter weapon."""
    usual = attack_option(world, enemy)
    yield usual._replace(label=words.STRIKE_FROM_AFAR.format(name_of(world, enemy)))
    if moves.reaches(f"{CLOSE}:{enemy}", place(world, enemy), world[Base][enemy].radius):
        yield usual._replace(id=f"{CLOSE}:{enemy}")


def _throws(world: OttWorld, turn: Turn) -> Iterator[Option]:
    """§7.5 One throw a turn, at any time in the move. §12.3 With footwork, not after a brawl."""
    weapons = throwable(world, turn.fighter)
    if turn.thrown or _is_spent(world, turn) or not weapons or why_no_attack(world, turn.fighter):
        yield _no_throw(_why_nothing_to_throw(world, turn))
        return
    for enemy in enemies(world, turn.fighter):
        for weapon in weapons:
            refusal = why_no_throw(world, turn.fighter, weapon, enemy)
            label = _throw_label(world, weapon, enemy)
            yield Option(f"throw:{weapon}:{enemy}", "throw", label, enemy, weapon, refusal)


@reads(Name)
def _throw_label(world: OttWorld, weapon: Entity, enemy: Entity) -> str:
    return words.THROW_AT.format(words.noun(world, weapon), name_of(world, enemy))


@lru_cache(maxsize=64)
def _no_throw(refusal: str) -> Option:
    return Option("throw", "throw", words.THROW, refusal=refusal)


def _is_spent(world: OttWorld, turn: Turn) -> bool:
    return turn.brawled and world.rules.footwork is not None


def _why_nothing_to_throw(world: OttWorld, turn: Turn) -> str:
    if not world.rules.with_extra("throwing"):
        return words.THROWING_IS_OFF
    if turn.thrown:
        return words.ONE_THROW
    if _is_spent(world, turn):
        return words.NO_THROW_AFTER
    return why_no_attack(world, turn.fighter) or _why_no_missile(world, turn.fighter)


@reads(Held, Limb, Item, Name)
def _why_no_missile(world: OttWorld, fighter: Entity) -> str:
    if weapons := weapons_of(world, fighter):
        if not any(range_of(world, weapon) for weapon in weapons):
            return words.NEVER_THROWN.format(words.noun(world, weapons[0]))
        return words.NOT_THROWABLE
    return words.NO_WEAPON.format(name_of(world, fighter))


def _items_and_levers(world: OttWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    """§2.7, §8.3 Either takes an arm, and costs only the walk."""
    for item in on_the_sand(world):
        option = fetch_option(world, item)
        if why_not := why_not_take(world, turn.fighter, item):
            yield option._replace(refusal=why_not)
        else:
            yield moves.errand(option, place(world, item), world.rules.fight.item_reach)
    if world[Lever]:
        refusal = words.TAKES_AN_ARM if armless(world, turn.fighter) else ""
        yield from moves.levers(turn.pulled, refusal)
