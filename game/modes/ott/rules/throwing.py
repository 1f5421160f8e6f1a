"""Throwing a weapon."""

from game.board.terrain import open_sand, tall_things
from game.engine.body import Base, name_of, place
from game.engine.events import Blocked, ItemFell, ItemThrown, inches
from game.engine.gear import lay_down
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.contact import gap
from game.modes.common.slides import MISSILE_RADIUS, fly, why_blocked
from game.modes.ott.components import PickedUp
from game.modes.ott.fighters import weapons_of
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld


def throwable(world: OttWorld, fighter: Entity) -> list[Entity]:
    book, weapons = world.rules, weapons_of(world, fighter)
    if not book.with_extra("throwing"):
        return []
    if len(weapons) > 1 or book.with_house_rule("throw_any"):
        return weapons
    return [weapon for weapon in weapons if weapon in world[PickedUp]]


def why_no_throw(world: OttWorld, thrower: Entity, target: Entity) -> str:
    """Empty if the target is in range and the line may be chosen."""
    book, apart = world.rules, gap(world, thrower, target)
    if apart > book.fight.throw_range:
        reach = inches(book.fight.throw_range)
        return f"{name_of(world, target)} is {inches(apart)} away, and a throw carries {reach}."
    return "" if book.with_house_rule("wild_throws") else why_blocked(world, thrower, target)


def throw(world: OttWorld, thrower: Entity, weapon: Entity, target: Entity) -> Rule[Entity | None]:
    """Gives who won the roll against the target: the thrower, the target, or nobody."""
    book, at = world.rules, place(world, thrower)
    reach = world[Base][thrower].radius + book.fight.throw_range
    end = at.toward(place(world, target), reach)
    passed, verdict = [thrower], None
    while True:
        course = yield from fly(world, weapon, at, end, tall_things(world, *passed))
        met = course.hits[0].against if course.hits else None
        winner = (yield from _aim(world, thrower, met)) if met and met in world[Base] else None
        verdict = winner if met == target else verdict
        lay_down(world, weapon, open_sand(world, course.end, MISSILE_RADIUS))
        world.emit(ItemThrown(thrower, weapon, (at, place(world, weapon))))
        if met is None or met not in world[Base]:
            return verdict
        if winner == thrower:
            yield from _strike(world, Blow(thrower, met, place(world, thrower)), weapon)
            return verdict
        world.emit(Blocked(met, "Dodged" if winner else "Missed"))
        if not book.with_house_rule("wild_throws"):
            return verdict
        passed.append(met)
        at = course.end


def _aim(world: OttWorld, thrower: Entity, target: Entity) -> Rule[Entity | None]:
    results = {thrower: "A hit", target: f"{name_of(world, target)} dodges", None: "A miss"}
    return contest(world, "Throw", thrower, target, world.rules.fight.winning_lead, results)


def _strike(world: OttWorld, blow: Blow, weapon: Entity) -> Rule[None]:
    stood, lay = place(world, blow.victim), place(world, weapon)
    yield from wound(world, blow, [weapon])
    stands = place(world, blow.victim)
    if stands != stood:  # it lands touching the target, even one that it knocked back
        carried = lay.shifted(stands.x - stood.x, stands.y - stood.y)
        lay_down(world, weapon, open_sand(world, carried, MISSILE_RADIUS))
        world.emit(ItemFell(blow.victim, weapon, lay))
