"""A blow from a fighter or from the terrain, and the injury that it leaves."""

from game.board.geometry import clearance
from game.board.terrain import Terrain
from game.engine.body import Base, Fighter, name_of, place
from game.engine.events import Announced, Blocked, Fell, Outcome, Struck, signed
from game.engine.questions import Rule
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import leave_the_fight, unlock
from game.modes.common.slides import slide
from game.modes.warhammer.blows import Landing, Link
from game.modes.warhammer.components import (
    Beaten,
    Footing,
    Health,
    LastAttack,
    Rerolls,
    Riposte,
    Striking,
)
from game.modes.warhammer.events import AttackBegan, Injured
from game.modes.warhammer.fighters import credit, warrior_of
from game.modes.warhammer.kit import Profile
from game.modes.warhammer.rules.chain import roll_chain
from game.modes.warhammer.rules.favour import applaud, sway
from game.modes.warhammer.rules.striking import aftermath, aim, riposte_after
from game.modes.warhammer.rules.target_numbers import needs_of_hazard
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerWorld
from game.modes.warhammer.tables import Hazard, Injury

_PITFALLS = ("spike_pit", "brazier")
_SWINGS: dict[Link, Outcome] = {
    Link.HIT: "misses",
    Link.DODGE: "misses",
    Link.PARRY: "clashes",
    Link.SAVE: "clashes",
    Link.WOUND: "clashes",
    Link.STEP_ASIDE: "misses",
    Link.INJURY: "lands",
}
_DEFENCES = {
    Link.DODGE: "Dodged",
    Link.PARRY: "Parried",
    Link.SAVE: "Saved",
    Link.STEP_ASIDE: "Stepped aside",
}


def attack(world: WarhammerWorld, striking: Striking, victim: Entity) -> Rule[Landing]:
    """The next of the striker's attacks."""
    attacker, hand = striking.fighter, striking.attacks[striking.made]
    warrior, target = warrior_of(world, attacker), warrior_of(world, victim)
    weapon = warrior.weapons[hand]
    blow = aim(warrior, target, hand, bool(striking.answers))
    needs = blow.needs
    name, count = warrior.tables.gear[weapon].name, len(striking.attacks)
    if striking.answers:
        name = "Riposte"
    world.emit(AttackBegan(attacker, victim, needs, name, striking.made + 1, count))
    landing = yield from roll_chain(world, attacker, victim, needs)
    after = aftermath(blow, landing)
    if after.spends_reroll:
        world.put(attacker, Rerolls(warrior.rerolls - 1))
    if after.spends_parry:
        world.change(victim, Footing, parried=world[Footing][victim].parried + 1)
    if landing.link is Link.PARRY:
        credit(world, victim, "parries")
    traits, shove = warrior.traits(weapon), after.shove
    swing = "barges" if shove else _SWINGS[landing.link]
    world.emit(Struck(attacker, victim, swing, off_hand=bool(hand)))
    if (
        landing.injury
        and (hook := traits.cause("ignores_shields"))
        and target.traits().from_shields()
    ):
        applaud(world, attacker, hook)
    if striking.answers and landing.reached(Link.SAVE):
        applaud(world, attacker, "Riposte")
    if shove:
        applaud(world, attacker, traits.parts("drives_back")[0].why)
    yield from receive(world, attacker, victim, landing, shove)
    if after.adds_to_flurry:
        world.change(attacker, Footing, landed=warrior.landed + 1)
    if after.dazes and victim in world[Base] and (flurry := traits.lowest("flurry")):
        _daze(world, attacker, victim, flurry.why)
    if riposte := riposte_after(after, attacker, victim):
        world.put(FIGHT, Riposte(riposte))
    return landing


def note_attack(world: WarhammerWorld, fighter: Entity) -> None:
    world.put(FIGHT, LastAttack(world.fact(Round).number))
    if not world[Footing][fighter].attacked:
        world.change(fighter, Footing, attacked=True)


def receive(
    world: WarhammerWorld, by: Entity, victim: Entity, landing: Landing, shove: float = 0
) -> Rule[None]:
    """What a fighter's blow or shot does. `shove` is the inches that it drives the victim back."""
    injury = take_effect(world, by, victim, landing)
    down = injury is not None and injury.leaves == "knocked_down"
    if victim in world[Base] and (down or shove):
        yield from _go_sprawling(world, by, victim, down, shove)


def _daze(world: WarhammerWorld, attacker: Entity, victim: Entity, trick: str) -> None:
    before = warrior_of(world, victim)
    if (after := before.dazed()) != before:
        applaud(world, attacker, trick)
        world.change(victim, Health, stunned=after.stunned)
        world.emit(Injured(victim, attacker, "Stunned", "reels, stunned", "", True))


def endure(world: WarhammerWorld, by: Entity, victim: Entity, terrain: Entity) -> Rule[None]:
    """A hazard's blow, to the credit of whoever brought it about. It sends nobody sprawling."""
    hazard: Hazard = getattr(world.rules.tables.hazards, world[Terrain][terrain].kind)
    needs = needs_of_hazard(name_of(world, terrain), hazard, warrior_of(world, victim))
    world.emit(AttackBegan(terrain, victim, needs))
    take_effect(world, by, victim, (yield from roll_chain(world, by, victim, needs)))


def bow_out(world: WarhammerWorld, fighter: Entity, yielded: bool = False) -> None:
    leave_the_fight(world, fighter)
    world.put(fighter, Beaten(yielded))


def take_effect(
    world: WarhammerWorld, by: Entity, victim: Entity, landing: Landing
) -> Injury | None:
    """Gives the injury that took effect, if any did."""
    if landing.link in _DEFENCES:
        world.emit(Blocked(victim, _DEFENCES[landing.link]))
    if landing.injury is None:
        return None
    injury = world.rules.tables.injuries[landing.injury]
    warrior = warrior_of(world, victim)
    if means := warrior.ignores(landing.injury):
        words = f"{means}: {name_of(world, victim)} ignores “{injury.name.lower()}”."
        world.emit(Announced(victim, words, f"{means}!"))
        if world.rules.with_favour and landing.injury in warrior.traits().knacks():
            applaud(world, victim, means)
        return None
    _suffer(world, by, victim, warrior, injury)
    return injury


def _suffer(
    world: WarhammerWorld, by: Entity, victim: Entity, before: Warrior, injury: Injury
) -> None:
    after = before.injured(injury)
    profile = after.kit.profile
    prone = world[Health][victim].prone or injury.leaves == "knocked_down"
    world.put(victim, Health(profile, after.stunned, after.down, prone))
    hostile = world[Fighter][by].side != world[Fighter][victim].side
    if hostile and injury.harms:
        credit(world, by, "injuries")
    told = injury.told or f"suffers “{injury.name.lower()}”"
    world.emit(
        Injured(victim, by, injury.name, told, _losses(before.kit.profile, profile), injury.harms)
    )
    if hostile and injury.harms:
        sway(world, by, world.rules.tables.bout.favour.injury, "an injury")
    if after.out:
        if hostile:
            credit(world, by, "felled")
        bow_out(world, victim)
        world.emit(Fell(victim, by, "is out of the fight" if profile.w else "has no W left"))


def _losses(before: Profile, after: Profile) -> str:
    changes = zip(Profile._fields, before, after, strict=True)
    return ", ".join(
        f"{signed(new - old)} {stat.upper()}" for stat, old, new in changes if new != old
    )


def _go_sprawling(
    world: WarhammerWorld, attacker: Entity, victim: Entity, down: bool, shove: float
) -> Rule[None]:
    tables, fallen_on = world.rules.tables, dict[Entity, Entity]()
    heavy = down and world.rules.with_heavy_blows
    if heavy or shove:
        unlock(world, attacker, victim)
        inches = max(shove, tables.house.heavy_blows.slide * heavy)
        end = place(world, victim).toward(place(world, attacker), -inches)
        for fighter, against in (yield from slide(world, victim, end)):
            if against and world[Terrain][against].kind in _PITFALLS:
                fallen_on[fighter] = against
            elif shove and not down and fighter == victim and tables.attack.slam:
                what = name_of(world, against).lower() if against else "wall"
                words = f"{name_of(world, victim)} is dashed against the {what}."
                world.emit(Announced(victim, words, "Slam!"))
                take_effect(world, attacker, victim, Landing(Link.INJURY, tables.attack.slam))
                break
    if down and victim not in fallen_on and (pitfall := pitfall_near(world, victim)):
        fallen_on[victim] = pitfall
    for fighter, terrain in fallen_on.items():
        yield from endure(world, attacker, fighter, terrain)


def pitfall_near(world: WarhammerWorld, fighter: Entity) -> Entity | None:
    """The spike pit or brazier that the fighter would fall on, if knocked down here."""
    at, reach = (
        place(world, fighter),
        world[Base][fighter].radius + world.rules.tables.hazards.reach,
    )
    gaps = {
        terrain: gap
        for terrain, piece in world[Terrain].items()
        if piece.kind in _PITFALLS and (gap := clearance(piece.footprint, at)) <= reach
    }
    return min(gaps, key=gaps.__getitem__, default=None)
