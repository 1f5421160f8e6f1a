"""A blow from a fighter or from the terrain, and the injury that it leaves."""

from game.board.geometry import clearance
from game.board.terrain import Terrain
from game.engine.body import Base, Fighter, name_of, place
from game.engine.events import Announced, Blocked, Fell, Outcome, Struck, signed
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.contact import leave_the_fight, unlock
from game.modes.common.slides import slide
from game.modes.warhammer.book import BoutWorld
from game.modes.warhammer.chain import Landing, Link, roll_chain
from game.modes.warhammer.components import Beaten, Footing, Health, Rerolls, Striking
from game.modes.warhammer.events import AttackBegan, Injured
from game.modes.warhammer.fighters import credit, warrior_of
from game.modes.warhammer.kit import Profile
from game.modes.warhammer.needs import size_up, size_up_hazard
from game.modes.warhammer.tables import Hazard, Injury
from game.modes.warhammer.warrior import Spell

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


def attack(world: BoutWorld, striking: Striking, victim: Entity) -> Rule[Landing]:
    """The next of the striker's attacks."""
    attacker, hand = striking.fighter, striking.attacks[striking.made]
    warrior = warrior_of(world, attacker)
    weapon = warrior.weapons[hand]
    needs = size_up(warrior, warrior_of(world, victim), weapon)
    name, count = warrior.book.gear[weapon].name, len(striking.attacks)
    world.emit(AttackBegan(attacker, victim, needs, name, striking.made + 1, count))
    landing = yield from roll_chain(world, attacker, victim, needs)
    if landing.rerolled and not warrior.traits(weapon).cause("reroll_misses"):
        world.put(attacker, Rerolls(warrior.rerolls - 1))
    if needs.parry and landing.reached(Link.PARRY):
        world.change(victim, Footing, parried=world[Footing][victim].parried + 1)
    if landing.link is Link.PARRY:
        credit(world, victim, "parries")
    world.emit(Struck(attacker, victim, _SWINGS[landing.link], off_hand=bool(hand)))
    injury = _receive(world, attacker, victim, landing)
    if injury and injury.leaves == "knocked_down" and victim in world[Base]:
        yield from _go_sprawling(world, attacker, victim)
    return landing


def endure(world: BoutWorld, by: Entity, victim: Entity, terrain: Entity) -> Rule[None]:
    """A hazard's blow, to the credit of whoever brought it about. It sends nobody sprawling."""
    hazard: Hazard = getattr(world.rules.book.hazards, world[Terrain][terrain].kind)
    needs = size_up_hazard(name_of(world, terrain), hazard, warrior_of(world, victim))
    world.emit(AttackBegan(terrain, victim, needs))
    _receive(world, by, victim, (yield from roll_chain(world, by, victim, needs)))


def bow_out(world: BoutWorld, fighter: Entity, yielded: bool = False) -> None:
    leave_the_fight(world, fighter)
    world.put(fighter, Beaten(yielded))


def _receive(world: BoutWorld, by: Entity, victim: Entity, landing: Landing) -> Injury | None:
    """Gives the injury that took effect, if any did."""
    if landing.link in _DEFENCES:
        world.emit(Blocked(victim, _DEFENCES[landing.link]))
    if landing.injury is None:
        return None
    injury = world.rules.book.injuries[landing.injury]
    if means := warrior_of(world, victim).traits().ignored().get(landing.injury):
        words = f"{means}: {name_of(world, victim)} ignores “{injury.name.lower()}”."
        world.emit(Announced(victim, words, f"{means}!"))
        return None
    _suffer(world, by, victim, injury)
    return injury


def _suffer(world: BoutWorld, by: Entity, victim: Entity, injury: Injury) -> None:
    before = world[Health][victim]
    profile = before.profile._replace(w=max(0, before.profile.w - injury.wounds))
    for stat, amount in injury.lowers.items():
        profile = profile.changed(stat, -amount)
    world.change(victim, Health, profile=profile)
    if injury.leaves == "knocked_down":
        world.change(victim, Health, down=Spell.FRESH, prone=True)
    elif injury.leaves == "stunned" and not before.stunned:
        world.change(victim, Health, stunned=Spell.FRESH)
    hostile = world[Fighter][by].side != world[Fighter][victim].side
    if hostile and injury.harms:
        credit(world, by, "injuries")
    told = injury.told or f"suffers “{injury.name.lower()}”"
    world.emit(
        Injured(victim, by, injury.name, told, _losses(before.profile, profile), injury.harms)
    )
    if injury.leaves == "incapacitated" or not profile.w:
        if hostile:
            credit(world, by, "felled")
        bow_out(world, victim)
        world.emit(Fell(victim, by, "is out of the fight" if profile.w else "has no W left"))


def _losses(before: Profile, after: Profile) -> str:
    changes = zip(Profile._fields, before, after, strict=True)
    return ", ".join(
        f"{signed(new - old)} {stat.upper()}" for stat, old, new in changes if new != old
    )


def _go_sprawling(world: BoutWorld, attacker: Entity, victim: Entity) -> Rule[None]:
    fallen_on: dict[Entity, Entity] = {}
    if world.rules.with_heavy_blows:
        unlock(world, attacker, victim)
        inches = world.rules.book.house.heavy_blows.slide
        end = place(world, victim).toward(place(world, attacker), -inches)
        for fighter, against in (yield from slide(world, victim, end)):
            if against and world[Terrain][against].kind in _PITFALLS:
                fallen_on[fighter] = against
    if victim not in fallen_on and (pitfall := pitfall_near(world, victim)):
        fallen_on[victim] = pitfall
    for fighter, terrain in fallen_on.items():
        yield from endure(world, attacker, fighter, terrain)


def pitfall_near(world: BoutWorld, fighter: Entity) -> Entity | None:
    """The spike pit or brazier that the fighter would fall on, if knocked down here."""
    at, reach = place(world, fighter), world[Base][fighter].radius + world.rules.book.hazards.reach
    gaps = {
        terrain: gap
        for terrain, piece in world[Terrain].items()
        if piece.kind in _PITFALLS and (gap := clearance(piece.footprint, at)) <= reach
    }
    return min(gaps, key=gaps.__getitem__, default=None)
