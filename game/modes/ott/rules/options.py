"""What a fighter may do next on their turn, and why not the rest."""

from collections.abc import Iterator

from game.board.terrain import Lever, Terrain
from game.engine.body import Base, enemies, name_of, place, seat_of
from game.engine.gear import on_the_sand
from game.engine.questions import ANYWHERE, END, Choice, Option
from game.engine.world import Entity
from game.modes.common.contact import foes
from game.modes.common.moving import Moves
from game.modes.ott.components import Turn
from game.modes.ott.fighters import armless, weapons_of
from game.modes.ott.rules.attack import can_brawl
from game.modes.ott.rules.throwing import throwable, why_no_throw
from game.modes.ott.ruleset import OttWorld

TURN = "turn"


def turn_choice(world: OttWorld) -> Choice:
    turn = world.fact(Turn)
    fighter = turn.fighter
    name = name_of(world, fighter)
    moves = None
    if foes(world, fighter):
        prompt, options = f"{name} is in a brawl.", list(_while_brawling(world, turn))
    else:
        moves = Moves(world, fighter, turn.inches)
        prompt = f"{name}, your turn."
        options = [
            *_attacks(world, turn, moves),
            *_throws(world, turn),
            *_errands(world, turn, moves),
            *(moves.ways_out() if turn.inches else ()),
            Option(END, END, "End turn"),
        ]
    legal = tuple([option for option in options if not option.refusal])
    barred = tuple([option for option in options if option.refusal])
    return Choice(seat_of(world, fighter), fighter, TURN, prompt, legal, barred, moves)


def _attack(world: OttWorld, enemy: Entity, refusal: str = "") -> Option:
    label = f"Brawl {name_of(world, enemy)}"
    return Option(f"attack:{enemy}", "attack", label, enemy, refusal=refusal)


def _while_brawling(world: OttWorld, turn: Turn) -> Iterator[Option]:
    held = f"{name_of(world, turn.fighter)} is in a brawl, and cannot"
    for enemy in enemies(world, turn.fighter):
        if turn.brawled:
            yield _attack(world, enemy, "One brawl a turn.")
        else:
            yield _attack(
                world, enemy, "" if enemy in foes(world, turn.fighter) else f"{held} leave."
            )
    yield Option("throw", "throw", "Throw", refusal=f"{held} throw.")
    yield Option(ANYWHERE, "move", "Move", refusal=f"{held} walk away.")
    yield Option(END, END, "End turn", refusal="" if turn.brawled else f"{held} pass: pick a foe.")


def _attacks(world: OttWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    for enemy in enemies(world, turn.fighter):
        at, radius, name = place(world, enemy), world[Base][enemy].radius, name_of(world, enemy)
        if turn.brawled:
            yield _attack(world, enemy, "One brawl a turn.")
        elif not can_brawl(world, turn.fighter, enemy):
            yield _attack(world, enemy, "Two fighters with no arms cannot brawl.")
        elif moves.reaches(f"attack:{enemy}", at, radius):
            yield _attack(world, enemy)
        else:
            yield _attack(world, enemy, f"{name} is out of reach this turn.")
            if turn.inches:
                moves.heads_for(f"approach:{enemy}", at, radius)
                yield Option(f"approach:{enemy}", "approach", f"Close on {name}", enemy)


def _throws(world: OttWorld, turn: Turn) -> Iterator[Option]:
    weapons = throwable(world, turn.fighter)
    if turn.thrown or not weapons:
        yield Option("throw", "throw", "Throw", refusal=_why_nothing_to_throw(world, turn))
        return
    for enemy in enemies(world, turn.fighter):
        refusal = why_no_throw(world, turn.fighter, enemy)
        for weapon in weapons:
            label = f"Throw the {name_of(world, weapon).lower()} at {name_of(world, enemy)}"
            yield Option(f"throw:{weapon}:{enemy}", "throw", label, enemy, weapon, refusal)


def _why_nothing_to_throw(world: OttWorld, turn: Turn) -> str:
    if not world.rules.with_extra("throwing"):
        return "Throwing is switched off in this fight."
    if turn.thrown:
        return "One throw a turn."
    if weapons_of(world, turn.fighter):
        return "Only a weapon that was picked up, or one of two, can be thrown."
    return f"{name_of(world, turn.fighter)} has no weapon to throw."


def _errands(world: OttWorld, turn: Turn, moves: Moves) -> Iterator[Option]:
    """Fetching items and pulling levers."""
    reach = world.rules.fight.item_reach
    errands = [("fetch", "Take", item, place(world, item), reach) for item in on_the_sand(world)]
    for lever in world[Lever]:
        footprint = world[Terrain][lever].footprint
        errands.append(("pull", "Pull", lever, footprint.start, footprint.radius))
    no_arms = armless(world, turn.fighter)
    for verb, word, thing, at, radius in errands:
        name = name_of(world, thing).lower()
        option = Option(f"{verb}:{thing}", verb, f"{word} the {name}", thing)
        if no_arms:
            yield option._replace(refusal="That takes an arm.")
        elif thing in turn.pulled:
            yield option._replace(refusal="A lever is pulled once a turn.")
        else:
            yield moves.errand(option, at, radius)
