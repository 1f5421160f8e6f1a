"""The house rule `footwork`: a shove, and the ground that is given in a bloodless melee."""

from dataclasses import replace
from enum import StrEnum

from game.engine.body import Base, place
from game.engine.dice import D6
from game.engine.events import Cast, Modifier, Struck
from game.engine.questions import Rule
from game.engine.rolling import roll
from game.engine.world import Entity
from game.modes.common import treading
from game.modes.common.contact import foes, lock
from game.modes.common.marks import danger
from game.modes.common.moving import Moves
from game.modes.common.spectacle.favour.tokens import crowd_modifiers, reward
from game.modes.common.spectacle.footwork.cornering import cornering
from game.modes.common.spectacle.footwork.shoving import aimed_from, give_ground
from game.modes.common.spectacle.footwork.table import Slides
from game.modes.warhammer import words
from game.modes.warhammer.components import Footing
from game.modes.warhammer.events import ShoveBegan
from game.modes.warhammer.rules.attack import note_attack
from game.modes.warhammer.rules.injuries import fall_back
from game.modes.warhammer.rules.melee import striking_order
from game.modes.warhammer.rules.movement import advance
from game.modes.warhammer.rules.state import give_up_attacks, profile_of, warrior_of
from game.modes.warhammer.ruleset import WarhammerWorld


class Shove(StrEnum):
    """Each is also the result of the roll."""

    WON = "Sent reeling"
    TIED = "Gives a step"
    LOST = "Stands firm"


def slides_of(world: WarhammerWorld) -> Slides:
    """§10.3"""
    assert world.rules.footwork
    return world.rules.footwork.warhammer


def casts_of(world: WarhammerWorld, shover: Entity, foe: Entity) -> tuple[Cast, Cast]:
    """§10.2 The shover's roll, and the foe's."""
    rules, resisting = world.rules.shoving, warrior_of(world, foe)
    own = [Modifier(profile_of(world, shover).s, "S"), *cornering(world, shover, foe)]
    theirs = [Modifier(resisting.profile.s, "S")]
    own += crowd_modifiers(world, shover)
    # spectacle §3.5 A cheer is for attacking, and does not help to stand firm.
    theirs += [part for part in crowd_modifiers(world, foe) if part.amount < 0]
    if rules.charging and world[Footing][shover].charging:
        own.append(Modifier(rules.charging, words.CHARGING))
    if resisting.stunned or resisting.down or resisting.net:
        footing = Modifier(rules.helpless, words.HELPLESS)
    else:
        footing = Modifier(rules.braced, words.BRACED)
    if footing.amount:
        theirs.append(footing)
    return Cast(shover, D6, tuple(own)), Cast(foe, D6, tuple(theirs))


def roll_shove(world: WarhammerWorld, shover: Entity, foe: Entity) -> Rule[Shove]:
    """§10.2"""

    def read(own: int, theirs: int) -> Shove:
        return Shove.WON if own > theirs else Shove.TIED if own == theirs else Shove.LOST

    casts = casts_of(world, shover, foe)
    return roll(world, words.SHOVE, casts, read, need="higher", succeeds=Shove.LOST.__ne__)


def shove(world: WarhammerWorld, shover: Entity, foe: Entity, degrees: int) -> Rule[None]:
    """§10.2, §10.3, §10.4, §10.8 It is rolled at once, in place of the round's attacks."""
    # The charge may have led through something that leaves no shove to make.
    if foe not in foes(world, shover) or not warrior_of(world, shover).may_attack:
        return
    note_attack(world, shover)
    give_up_attacks(world, shover)
    world.emit(ShoveBegan(shover, foe))
    result = yield from roll_shove(world, shover, foe)
    world.emit(Struck(shover, foe, "clashes" if result is Shove.LOST else "barges"))
    origin, slides = aimed_from(world, shover, foe, degrees), slides_of(world)
    if result is Shove.WON:
        world.put(foe, replace(world[Footing][foe], staggered=True))
        force = max(1, profile_of(world, shover).s + world.rules.shoving.slam)
        yield from fall_back(world, shover, foe, origin, slides.shove, force=force)
    elif result is Shove.TIED:
        yield from fall_back(world, shover, foe, origin, slides.stalemate_shove, force=0)
        yield from _follow_up(world, shover, foe, slides.stalemate_shove)
    else:
        world.put(shover, replace(world[Footing][shover], off_balance=True))


def _follow_up(world: WarhammerWorld, shover: Entity, foe: Entity, inches: float) -> Rule[None]:
    """§10.4 Back into the lock. Nobody follows out of another lock, or on to a mark."""
    if shover not in world[Base] or foe not in world[Base]:
        return
    moves = Moves(world, shover, inches)
    path = moves.way_to_touch(place(world, foe), world[Base][foe].radius, inches + moves.radius)
    if path is None or (len(path) > 1 and foes(world, shover)):
        return
    here, there = (set(danger(world, at)) for at in (path[0], path[-1]))
    if there <= here:
        advance(world, shover, path)
        lock(world, shover, foe)
        yield from treading.after_walk(world, shover, path)


def travel(world: WarhammerWorld) -> None:
    """§10.6 Where two have traded blows and neither is injured, the first to strike drives on.

    spectacle §3.2 The crowd eggs both on.
    """
    if not is_stalemate(world):
        return
    level = [fighter for fighter in striking_order(world) if _is_level(world[Footing][fighter])]
    egged_on: dict[Entity, Entity] = {}
    for number, attacker in enumerate(level):
        for defender in foes(world, attacker):
            if defender in level[number:]:
                give_ground(world, attacker, defender, slides_of(world).driven_back)
                egged_on |= {attacker: defender, defender: attacker}
    for fighter, foe in egged_on.items():
        reward(world, fighter, foe, "stalemate")


def is_stalemate(world: WarhammerWorld) -> bool:
    """§10.6 Whether any two have struck in this round, and are uninjured."""
    return bool(world.rules.footwork) and sum(map(_is_level, world[Footing].values())) > 1


def _is_level(footing: Footing) -> bool:
    return footing.attacked and not (footing.spent or footing.injured)
