"""What a fighter may do next on their turn, and why not the rest."""

from collections.abc import Iterator

from game.engine.body import Base, enemies, name_of, place
from game.engine.gear import on_the_sand
from game.engine.questions import ANYWHERE, END, Choice, Option
from game.modes.common.contact import foes
from game.modes.common.moving import Moves
from game.modes.common.turns import choice_of_turn
from game.modes.ott import words
from game.modes.ott.components import Turn
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.attack import attack_option, can_brawl
from game.modes.ott.rules.gear import fetch_option
from game.modes.ott.rules.throwing import throwable, why_no_throw
from game.modes.ott.ruleset import OttWorld


def turn_choice(world: OttWorld) -> Choice:
    """§2.1 Only a fighter who is not in a brawl may move."""
    turn = world.fact(Turn)
    fighter, name = turn.fighter, name_of(world, turn.fighter)
    if foes(world, fighter):
        options = list(_while_brawling(world, turn))
        return choice_of_turn(world, fighter, words.IN_A_BRAWL.format(name), options, None)
    moves = Moves(world, fighter, turn.inches)
    options = [
        *_attacks(world, turn, moves),
        *_throws(world, turn),
        *_items_and_levers(world, turn, moves),
        *moves.ways_out(),
        Option(END, END, words.END_TURN),
    ]
    return choice_of_turn(world, fighter, words.YOUR_TURN.format(name), options, moves)


def _while_brawling(world: OttWorld, turn: Turn) -> Iterator[Option]:
    """§2.3 They roll against one opponent of their choice, and do nothing else."""
    name = name_of(world, turn.fighter)
    for enemy in enemies(world, turn.fighter):
        if turn.brawled:
            yield attack_option(world, enemy, words.ONE_BRAWL)
        elif enemy in foes(world, turn.fighter):
            yield attack_option(world, enemy)
        else:
            yield attack_option(world, enemy, words.CANNOT_LEAVE.format(name))
    yield Option("throw", "throw", words.THROW, refusal=words.CANNOT_THROW.format(name))
    yield Option(ANYWHERE, "move", words.MOVE, refusal=words.CANNOT_WALK.format(name))
    must_roll = "" if turn.brawled else words.CANNOT_PASS.format(name)
    yield Option(END, END, words.END_TURN, refusal=must_roll)


def _attacks(world: OttWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    """§2.2 Any enemy whose base can be reached, or §4.4 is touched already. §2.3 Once a turn."""
    for enemy in enemies(world, turn.fighter):
        if turn.brawled:
            yield attack_option(world, enemy, words.ONE_BRAWL)
        elif not can_brawl(world, turn.fighter, enemy):
            yield attack_option(world, enemy, words.BOTH_ARMLESS)
        elif moves.reaches(f"attack:{enemy}", place(world, enemy), world[Base][enemy].radius):
            yield attack_option(world, enemy)
        else:
            yield attack_option(world, enemy, words.OUT_OF_REACH.format(name_of(world, enemy)))
            if turn.inches:
                yield moves.approach(enemy)


def _throws(world: OttWorld, turn: Turn) -> Iterator[Option]:
    """§7.5 One throw a turn, at any time in the move."""
    weapons = throwable(world, turn.fighter)
    if turn.thrown or not weapons:
        yield Option("throw", "throw", words.THROW, refusal=_why_nothing_to_throw(world, turn))
        return
    for enemy in enemies(world, turn.fighter):
        refusal = why_no_throw(world, turn.fighter, enemy)
        for weapon in weapons:
            label = words.THROW_AT.format(words.noun(world, weapon), name_of(world, enemy))
            yield Option(f"throw:{weapon}:{enemy}", "throw", label, enemy, weapon, refusal)


def _why_nothing_to_throw(world: OttWorld, turn: Turn) -> str:
    if not world.rules.with_extra("throwing"):
        return words.THROWING_IS_OFF
    if turn.thrown:
        return words.ONE_THROW
    if weapons_of(world, turn.fighter):
        return words.NOT_THROWABLE
    return words.NO_WEAPON.format(name_of(world, turn.fighter))


def _items_and_levers(world: OttWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    """§2.7, §8.3 Either takes an arm, and costs only the walk."""
    refusal = words.TAKES_AN_ARM if armless(world, turn.fighter) else ""
    for item in on_the_sand(world):
        option = fetch_option(world, item)
        if refusal:
            yield option._replace(refusal=refusal)
        else:
            yield moves.errand(option, place(world, item), world.rules.fight.item_reach)
    yield from moves.levers(turn.pulled, refusal)
