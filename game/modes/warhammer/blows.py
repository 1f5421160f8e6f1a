"""A blow from a fighter or from the terrain, and the injury that it leaves."""

from game.board.geometry import clearance
from game.board.terrain import Terrain
from game.engine.body import Base, Fighter, name_of, place
from game.engine.events import Announced, Blocked, Fell, Modifier, Outcome, Struck, signed
from game.engine.questions import Rule
from game.engine.rules import Round
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import leave_the_fight, unlock
from game.modes.common.slides import slide
from game.modes.warhammer.book import BoutWorld
from game.modes.warhammer.chain import Landing, Link, roll_chain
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
from game.modes.warhammer.favour import applaud, sway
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
    warrior, target = warrior_of(world, attacker), warrior_of(world, victim)
    weapon = warrior.weapons[hand]
    needs = size_up(warrior, target, weapon)
    name, count = warrior.book.gear[weapon].name, len(striking.attacks)
    if striking.answers:
        name = "Riposte"
    world.emit(AttackBegan(attacker, victim, needs, name, striking.made + 1, count))
    landing = yield from roll_chain(world, attacker, victim, needs)
    if landing.rerolled and not warrior.traits(weapon).cause("reroll_misses"):
        world.put(attacker, Rerolls(warrior.rerolls - 1))
    if needs.parry and landing.reached(Link.PARRY):
        world.change(victim, Footing, parried=world[Footing][victim].parried + 1)
    if landing.link is Link.PARRY:
        credit(world, victim, "parries")
    blow, connects = warrior.traits(weapon), landing.reached(Link.SAVE)
    shove = blow.total("drives_back") if connects else 0
    swing = "barges" if shove else _SWINGS[landing.link]
    world.emit(Struck(attacker, victim, swing, off_hand=bool(hand)))
    if (
        landing.injury
        and (hook := blow.cause("ignores_shields"))
        and target.traits().from_shields()
    ):
        applaud(world, attacker, hook)
    if connects and striking.answers:
        applaud(world, attacker, "Riposte")
    if shove:
        applaud(world, attacker, blow.parts("drives_back")[0].why)
    yield from receive(world, attacker, victim, landing, shove)
    if connects and (flurry := blow.lowest("flurry")):
        _pummel(world, attacker, victim, flurry)
    if landing.link is Link.PARRY and not striking.answers and target.ripostes:
        world.put(FIGHT, Riposte(Striking(victim, (len(target.weapons) - 1,), answers=attacker)))
    return landing


def note_attack(world: BoutWorld, fighter: Entity) -> None:
    world.put(FIGHT, LastAttack(world.fact(Round).number))
    if not world[Footing][fighter].attacked:
        world.change(fighter, Footing, attacked=True)


def receive(
    world: BoutWorld, by: Entity, victim: Entity, landing: Landing, shove: float = 0
) -> Rule[None]:
    """What a fighter's blow or shot does. `shove` is the inches that it drives the victim back."""
    injury = take_effect(world, by, victim, landing)
    down = injury is not None and injury.leaves == "knocked_down"
    if victim in world[Base] and (down or shove):
        yield from _go_sprawling(world, by, victim, down, shove)


def _pummel(world: BoutWorld, attacker: Entity, victim: Entity, flurry: Modifier) -> None:
    landed = world[Footing][attacker].landed + 1
    world.change(attacker, Footing, landed=landed)
    if landed == flurry.amount and victim in world[Base] and not world[Health][victim].stunned:
        applaud(world, attacker, flurry.why)
        world.change(victim, Health, stunned=Spell.FRESH)
        world.emit(Injured(victim, attacker, "Stunned", "reels, stunned", "", True))


def endure(world: BoutWorld, by: Entity, victim: Entity, terrain: Entity) -> Rule[None]:
    """A hazard's blow, to the credit of whoever brought it about. It sends nobody sprawling."""
    hazard: Hazard = getattr(world.rules.book.hazards, world[Terrain][terrain].kind)
    needs = size_up_hazard(name_of(world, terrain), hazard, warrior_of(world, victim))
    world.emit(AttackBegan(terrain, victim, needs))
    take_effect(world, by, victim, (yield from roll_chain(world, by, victim, needs)))


def bow_out(world: BoutWorld, fighter: Entity, yielded: bool = False) -> None:
    leave_the_fight(world, fighter)
    world.put(fighter, Beaten(yielded))


def take_effect(world: BoutWorld, by: Entity, victim: Entity, landing: Landing) -> Injury | None:
    """Gives the injury that took effect, if any did."""
    if landing.link in _DEFENCES:
        world.emit(Blocked(victim, _DEFENCES[landing.link]))
    if landing.injury is None:
        return None
    injury = world.rules.book.injuries[landing.injury]
    traits = warrior_of(world, victim).traits()
    if means := traits.ignored().get(landing.injury):
        words = f"{means}: {name_of(world, victim)} ignores “{injury.name.lower()}”."
        world.emit(Announced(victim, words, f"{means}!"))
        if world.rules.with_favour and landing.injury in traits.knacks():
            applaud(world, victim, means)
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
    if hostile and injury.harms:
        sway(world, by, world.rules.book.bout.favour.injury, "an injury")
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


def _go_sprawling(
    world: BoutWorld, attacker: Entity, victim: Entity, down: bool, shove: float
) -> Rule[None]:
    book, fallen_on = world.rules.book, dict[Entity, Entity]()
    heavy = down and world.rules.with_heavy_blows
    if heavy or shove:
        unlock(world, attacker, victim)
        inches = max(shove, book.house.heavy_blows.slide * heavy)
        end = place(world, victim).toward(place(world, attacker), -inches)
        for fighter, against in (yield from slide(world, victim, end)):
            if against and world[Terrain][against].kind in _PITFALLS:
                fallen_on[fighter] = against
            elif shove and not down and fighter == victim and book.attack.slam:
                what = name_of(world, against).lower() if against else "wall"
                words = f"{name_of(world, victim)} is dashed against the {what}."
                world.emit(Announced(victim, words, "Slam!"))
                take_effect(world, attacker, victim, Landing(Link.INJURY, book.attack.slam))
                break
    if down and victim not in fallen_on and (pitfall := pitfall_near(world, victim)):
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
