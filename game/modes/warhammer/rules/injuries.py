"""What a blow leaves: an injury, a shove, and a fall on to a hazard."""

from typing import Any

from game.board.geometry import clearance
from game.board.terrain import Terrain
from game.engine.body import Base, name_of, place
from game.engine.events import Blocked, Fell
from game.engine.point import Point
from game.engine.questions import Hit, Rule
from game.engine.values import replace
from game.engine.world import Entity
from game.modes.common import treading
from game.modes.common.beasts import words as beast_words
from game.modes.common.beasts.state import beast_row, is_beast, provoke
from game.modes.common.contact import leave_the_fight
from game.modes.common.sides import on_one_side
from game.modes.common.slides import drive_back
from game.modes.common.spectacle.favour.tokens import reward
from game.modes.common.spectacle.footwork.pitfalls import falls_in, wary_of
from game.modes.common.spectacle.reprieve.sparing import is_reprieved
from game.modes.common.steps import moments
from game.modes.common.steps.interpreter import follow, trigger
from game.modes.common.steps.rows import Triggered
from game.modes.common.steps.vocabulary import Context
from game.modes.common.terrain import kind_of
from game.modes.warhammer import words
from game.modes.warhammer.blows import Landing, Link
from game.modes.warhammer.components import Beaten, Footing, Health, Tally
from game.modes.warhammer.events import AttackBegan, HitTaken, Injured, InjuryIgnored, Slammed
from game.modes.warhammer.rows import Hazard, Injury
from game.modes.warhammer.rules.aimed_blows import disable
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.favour import move_favour, trick_comes_off
from game.modes.warhammer.rules.state import warrior_of, write_back
from game.modes.warhammer.rules.target_numbers import needs_of_hazard, needs_once_hit
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld
from game.modes.warhammer.spectacle.events import CriticalStruck
from game.modes.warhammer.spectacle.tables import Critical
from game.modes.warhammer.traits import wares_with_steps

_DEFENCES = (Link.DODGE, Link.PARRY, Link.SAVE, Link.STEP_ASIDE)


def take_blow(
    world: WarhammerWorld, by: Entity, victim: Entity, landing: Landing, weapon: str
) -> Rule[None]:
    """§3.8, §11.9 What a fighter's blow or shot does."""
    yield from take_injury(world, by, victim, landing, weapon)
    yield from follow_critical(world, by, victim, landing)


def take_injury(
    world: WarhammerWorld,
    by: Entity,
    victim: Entity,
    landing: Landing,
    weapon: str,
    shove: float = 0,
) -> Rule[None]:
    """§3.8 All but a critical hit's steps. It drives the victim back `shove` inches."""
    if critical := critical_of(world.rules, landing):
        world.emit(CriticalStruck(victim, critical.name))
    injury = _apply_landing(world, by, victim, landing)
    harmed = injury is not None and injury.harms
    if harmed and landing.disables and victim in world[Base]:
        yield from disable(world, by, victim, landing.disables)
    if landing.reached(Link.SAVE):
        yield from after_a_hit(world, by, victim, weapon, harmed)
    if harmed:
        yield from trigger(world, "wounded", victim, None if by == victim else by)
    down = injury is not None and injury.leaves == "knocked_down"
    if victim in world[Base] and (down or shove):
        yield from fall_back(world, by, victim, place(world, by), shove, down)


def follow_critical(
    world: WarhammerWorld, by: Entity, victim: Entity, landing: Landing
) -> Rule[None]:
    """§11.9"""
    critical = critical_of(world.rules, landing)
    if critical and critical.steps and victim in world[Base]:
        yield from follow(world, critical.steps, Context(victim, by, source=critical.name))


def critical_of(rules: Ruleset, landing: Landing) -> Critical | None:
    """§11.8"""
    if landing.critical is None:
        return None
    kind, rolled = landing.critical
    return rules.warhammer.criticals[kind].chart[rolled]


def after_a_hit(
    world: WarhammerWorld, by: Entity, victim: Entity, weapon: str, harmed: bool = False
) -> Rule[None]:
    """§8.2 The striker's moments."""
    tables = world.rules.warhammer
    wares = wares_with_steps(tables, warrior_of(world, by).kit, weapon) if tables.with_steps else ()
    gear: list[Triggered[Any, Any]] = [tables.with_steps[ware] for ware in wares]
    gear += [beast_row(world, by)] if is_beast(world, by) else []
    yield from trigger(world, "hits", by, victim, gear)
    if harmed:
        yield from trigger(world, "wounds", by, victim, gear)
    if victim not in world[Base]:
        yield from trigger(world, "kills", by, victim, gear)


def suffer(world: WarhammerWorld, by: Entity, victim: Entity, landing: Landing) -> Rule[None]:
    """§6.1, §8.2 What a blow that nobody strikes does. It moves nobody."""
    injury = _apply_landing(world, by, victim, landing)
    if injury and injury.harms:
        yield from trigger(world, "wounded", victim, None if by == victim else by)


def lose_wounds(
    world: WarhammerWorld, by: Entity, victim: Entity, wounds: int, cause: str
) -> Rule[None]:
    """§8.4 With no save, and no roll for injury."""
    injury = Injury.model_construct(
        name=cause or words.HURT, told=words.hurt_by(cause), wounds=wounds
    )
    _injure(world, by, victim, warrior_of(world, victim), injury)
    yield from trigger(world, "wounded", victim, None if by == victim else by)


def take_a_hit(
    world: WarhammerWorld, by: Entity, victim: Entity, strength: int, cause: str
) -> Rule[None]:
    """§8.4 It cannot miss, or be dodged or parried."""
    needs = needs_once_hit(warrior_of(world, victim), strength)
    world.emit(HitTaken(victim, victim, needs, cause=cause))
    yield from suffer(world, by, victim, (yield from roll_chain(world, by, victim, needs)))


def hazard_blow(world: WarhammerWorld, by: Entity, victim: Entity, terrain: Entity) -> Rule[None]:
    """§6.1 It counts for whoever brought it about, and moves nobody."""
    hazard: Hazard = getattr(world.rules.warhammer.hazards, str(kind_of(world, terrain).hazard))
    needs = needs_of_hazard(name_of(world, terrain), hazard, warrior_of(world, victim))
    reward(world, by, victim, "hazard")
    world.emit(AttackBegan(terrain, victim, needs))
    yield from suffer(world, by, victim, (yield from roll_chain(world, by, victim, needs)))


def stun_by_flurry(world: WarhammerWorld, attacker: Entity, victim: Entity, trick: str) -> None:
    """schools §6.1 It needs no wound, and no helmet stops it."""
    warrior = warrior_of(world, victim)
    if not warrior.stunned:
        trick_comes_off(world, attacker, trick)
        write_back(world, victim, warrior.with_stun())
        world.emit(Injured(victim, attacker, *words.FLURRY_STUN, losses="", harmed=True))


def leave_beaten(world: WarhammerWorld, fighter: Entity, yielded: bool = False) -> None:
    """§5.2 The fighter is out, and waits for the verdict."""
    leave_the_fight(world, fighter)
    world.put(fighter, Beaten(yielded))


def _apply_landing(
    world: WarhammerWorld, by: Entity, victim: Entity, landing: Landing
) -> Injury | None:
    """§4.2 Gives the injury that took effect, if any did."""
    if landing.link in _DEFENCES:
        world.emit(Blocked(victim, words.LINKS[landing.link].passed))
    if landing.injury is None:
        return None
    injury, warrior = world.rules.warhammer.injuries[landing.injury], warrior_of(world, victim)
    if means := warrior.ignores(landing.injury):
        world.emit(InjuryIgnored(victim, injury.name, means))
        if world.rules.with_favour and landing.injury in warrior.traits().ignored_by_skill():
            trick_comes_off(world, victim, means)
        return None
    _injure(world, by, victim, warrior, injury)
    return injury


def _injure(
    world: WarhammerWorld, by: Entity, victim: Entity, before: Warrior, injury: Injury
) -> None:
    """§4.2, schools §7.3 Only harm to an enemy is counted, and wins Favour."""
    after, hostile = before.injured(injury), not on_one_side(world, by, victim)
    write_back(world, victim, after)
    if injury.harms:
        provoke(world, victim, by)
    if injury.harms and world.rules.footwork:
        world.put(victim, replace(world[Footing][victim], injured=True))
    if injury.leaves == "knocked_down":
        world.put(victim, replace(world[Health][victim], prone=True))
    losses = words.losses(after.kit.profile.changes_from(before.kit.profile))
    world.emit(Injured(victim, by, injury.name, words.suffers(injury), losses, injury.harms))
    if after.reprieves < before.reprieves:
        is_reprieved(world, victim)
    if hostile and injury.harms:
        tally = world[Tally][by]
        world.put(by, Tally(tally.felled + after.out, tally.injuries + 1, tally.parries))
        move_favour(world, by, world.rules.warhammer.bout.favour.injury, words.FOR_AN_INJURY)
    if after.out:
        leave_beaten(world, victim)
        how = beast_words.SLAIN if is_beast(world, victim) else words.falls(after.kit.profile.w)
        world.emit(Fell(victim, by, how))
        reward(world, by, victim, "kill")
    elif injury.wounds or after.reprieves < before.reprieves:
        reward(world, by, victim, "wound")


def fall_back(
    world: WarhammerWorld,
    attacker: Entity,
    victim: Entity,
    origin: Point,
    shove: float,
    down: bool = False,
    force: int | None = None,
) -> Rule[None]:
    """§7.3, schools §6.6, §6.1 The slide of a heavy blow or a barge, and what it ends against.

    §10.3 With a `force`, a wall is a hit of that Strength, and with 0 it does nothing.
    """
    tables, fallen_on = world.rules.warhammer, dict[Entity, Entity]()
    heavy, hits = down and world.rules.with_heavy_blows, tuple[Hit, ...]()
    if heavy or shove:
        inches = max(shove, tables.house.heavy_blows.slide) if heavy else shove
        hits = yield from drive_back(world, attacker, victim, origin, inches)
        for fighter, against in hits:
            if against and kind_of(world, against).pitfall:
                fallen_on[fighter] = against
            elif against and "slides" not in kind_of(world, against).blocks:
                continue
            elif force is not None:
                if force and fighter in world[Base]:
                    world.emit(Slammed(fighter, against))
                    yield from take_a_hit(world, attacker, fighter, force, words.SLAM)
            elif not down and fighter == victim and tables.attack.slam:
                world.emit(Slammed(victim, against))
                yield from suffer(world, attacker, victim, Landing(Link.INJURY, tables.attack.slam))
                break
    if (
        down
        and victim in world[Base]
        and victim not in fallen_on
        and (pitfall := pitfall_near(world, victim))
    ):
        fallen_on[victim] = pitfall
    for fighter, terrain in fallen_on.items():
        if fighter in world[Base] and falls_in(world, fighter, terrain):
            yield from hazard_blow(world, attacker, fighter, terrain)
    yield from treading.after_slide(world, attacker, hits)
    if heavy or shove:
        yield from moments.make_contact(world, victim)


def pitfall_near(world: WarhammerWorld, fighter: Entity) -> Entity | None:
    """§6.1 The spike pit or brazier that the fighter would fall on, if knocked down here."""
    at, reach = (
        place(world, fighter),
        world[Base][fighter].radius + world.rules.warhammer.hazards.reach,
    )
    gaps = {
        terrain: gap
        for terrain, piece in world[Terrain].items()
        if kind_of(world, terrain).pitfall and (gap := clearance(piece.footprint, at)) <= reach
        if fighter not in wary_of(world, terrain)
    }
    return min(gaps, key=gaps.__getitem__, default=None)
