"""Throwing a weapon."""

from collections.abc import Sequence

from game.board.terrain import tall_things
from game.engine.body import Base, Limb, name_of, place
from game.engine.events import Blocked, ItemThrown, Modifier, inches
from game.engine.gear import Held, Item
from game.engine.questions import Rule
from game.engine.world import Entity, reads
from game.modes.common.contact import gap
from game.modes.common.slides import come_to_rest, drop, fly, why_blocked
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.common.spectacle.footwork.throws import note_thrown
from game.modes.ott import words
from game.modes.ott.components import PickedUp
from game.modes.ott.fighters import style_of, weapon_row, weapons_of
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld


@reads(Held, Limb, Item, PickedUp)
def throwable(world: OttWorld, fighter: Entity) -> Sequence[Entity]:
    """§7.1 A weapon that was picked up, §7.4 either of two, or §7.8 any."""
    if not world.rules.with_extra("throwing"):
        return []
    weapons = weapons_of(world, fighter)
    any_held = len(weapons) > 1 or world.rules.with_house_rule("throw_any")
    allowed = [weapon for weapon in weapons if any_held or weapon in world[PickedUp]]
    return [weapon for weapon in allowed if weapon_row(world, weapon).throw_range != 0]


def range_of(world: OttWorld, weapon: Entity) -> float:
    """§7.1 The usual range, or §10.4 the weapon's own."""
    own = weapon_row(world, weapon).throw_range
    return world.rules.fight.throw_range if own is None else own


def why_no_throw(world: OttWorld, thrower: Entity, weapon: Entity, target: Entity) -> str:
    """§7.5 Empty if the target is in range from base to base, and §7.7 the line is clear."""
    reach, apart = range_of(world, weapon), gap(world, thrower, target)
    if apart > reach:
        return words.OUT_OF_RANGE.format(name_of(world, target), inches(apart), inches(reach))
    return "" if world.rules.with_house_rule("wild_throws") else why_blocked(world, thrower, target)


def throw(world: OttWorld, thrower: Entity, weapon: Entity, target: Entity) -> Rule[Entity | None]:
    """§7.2 Gives who won the roll against the target: the thrower, the target, or nobody.

    §7.3 The weapon lands against whatever it meets. §7.9 A wild miss flies on from there.
    """
    at = place(world, thrower)
    reach = world[Base][thrower].radius + range_of(world, weapon)
    end = at.toward(place(world, target), reach)
    passed, result = [thrower], None
    note_thrown(world, thrower, weapon)
    while True:
        course = yield from fly(world, weapon, at, end, tall_things(world, *passed))
        met = next((hit.against for hit in course.hits if hit.against in world[Base]), None)
        winner = (yield from _roll_to_hit(world, thrower, weapon, met)) if met else None
        if met == target:
            result = winner
        come_to_rest(world, weapon, course.end)
        world.emit(ItemThrown(thrower, weapon, (at, place(world, weapon))))
        if met is None:
            return result
        if winner == thrower:
            reward(world, thrower, met, "thrown_hit")
            yield from _strike(world, Blow(thrower, met, place(world, thrower)), weapon)
            return result
        world.emit(Blocked(met, words.DODGED if winner else words.MISSED))
        if not world.rules.with_house_rule("wild_throws"):
            return result
        passed.append(met)
        at = course.end


def balance_of(world: OttWorld, weapon: Entity) -> tuple[Modifier, ...]:
    """What §12.13 footwork and §12.7 its style add to the roll to hit."""
    rules = world.rules
    added = (
        Modifier(rules.spectacle.throw if rules.footwork else 0, words.SEEN_COMING),
        Modifier(style_of(world, weapon).throw, words.noun(world, weapon)),
    )
    return tuple(modifier for modifier in added if modifier.amount)


def _roll_to_hit(
    world: OttWorld, thrower: Entity, weapon: Entity, target: Entity
) -> Rule[Entity | None]:
    """§7.2 As a brawl, but a target who wins has only dodged, and §7.6 a stalemate misses."""
    dodges = words.DODGES.format(name_of(world, target))
    results = {thrower: words.A_HIT, target: dodges, None: words.A_MISS}
    lead = world.rules.fight.winning_lead
    return contest(
        world,
        words.THROW,
        thrower,
        target,
        lead,
        results.__getitem__,
        a_adds=balance_of(world, weapon),
    )


def _strike(world: OttWorld, blow: Blow, weapon: Entity) -> Rule[None]:
    """§7.6 One roll on its chart. §7.3 It lands touching a target that it knocks back, too."""
    stood, lay = place(world, blow.victim), place(world, weapon)
    yield from wound(world, blow, [weapon])
    stands = place(world, blow.victim)
    if stands != stood:
        drop(world, blow.victim, weapon, lay, lay.shifted(stands.x - stood.x, stands.y - stood.y))
