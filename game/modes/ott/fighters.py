"""A fighter: built from a spec, and what limbs and gear make of them."""

from typing import NamedTuple

from game.engine.appearance import BodyPart
from game.engine.body import ARMS, LEGS, Base, Fighter, Name, Position, grow_body, limbs
from game.engine.events import Modifier
from game.engine.gear import Held, Item, Worn, held_by, worn_by
from game.engine.point import Point
from game.engine.setup import BadSetup, Seat, Spec
from game.engine.world import Entity
from game.modes.mode import require
from game.modes.ott.components import Built, Tally
from game.modes.ott.ruleset import OttWorld, Ruleset
from game.modes.ott.tables import Build, Protection, Weapon

LIMBS = ARMS + LEGS


class Kit(NamedTuple):
    """All that matters about a fighter in a brawl on open sand."""

    build: str
    held: tuple[str, ...]
    worn: tuple[str, ...] = ()
    arms: int = len(ARMS)
    legs: int = len(LEGS)

    @property
    def spec(self) -> Spec:
        return Spec((self.build, *self.held, *self.worn), {"arms": self.arms, "legs": self.legs})


def read_spec(book: Ruleset, spec: Spec) -> Kit:
    """Raises BadSetup for a fighter who could not be."""
    for each in spec.ids:
        known = [*book.weapons, *book.protection, *book.builds]
        require(each, known, "weapon, shield, armour or build of OTT")
    for setting, number in spec.settings.items():
        require(setting, ("arms", "legs"), "setting of an OTT fighter")
        if not 0 <= number <= len(ARMS):
            raise BadSetup(f"'{setting}' counts those left: 0, 1 or 2, not {number}.")
    builds = [each for each in spec.ids if each in book.builds] or [book.fight.usual_build]
    worn = tuple(
        each for each in spec.ids if each in book.protection and book.protection[each].worn
    )
    held = tuple(each for each in spec.ids if each not in (*builds, *worn))
    kit = Kit(builds[0], held, worn, **spec.settings)
    if len(builds) > 1:
        raise BadSetup(f"A fighter has one build, not {' and '.join(builds)}.")
    if len(worn) > 1:
        raise BadSetup(f"A fighter wears one armour, not {' and '.join(worn)}.")
    if len(held) > kit.arms:
        raise BadSetup(f"Each of {', '.join(held)} takes a hand, and this fighter has {kit.arms}.")
    if not (kit.arms or kit.legs):
        raise BadSetup("A fighter with no arms and no legs is dead.")
    if sum(each in book.weapons for each in held) > 1 and not book.with_extra("two_weapons"):
        raise BadSetup("Two weapons are switched off in this fight.")
    return kit


def spawn_fighter(world: OttWorld, number: int, seat: Seat, kit: Kit, at: Point) -> Entity:
    book = world.rules
    fighter = world.spawn(
        Name(seat.name),
        Fighter(number, seat.side, seat.look),
        Position(at),
        Base(book.fight.base_width / 2),
        Built(kit.build),
        Tally(),
    )
    parts: tuple[BodyPart, ...] = ("head", *ARMS[: kit.arms], *LEGS[: kit.legs])
    grow_body(world, fighter, parts)
    for arm, item in zip(limbs(world, fighter, ARMS), kit.held, strict=False):
        world.spawn(Item(item), Name(book.gear(item).name), Held(arm))
    for item in kit.worn:
        world.spawn(Item(item), Name(book.gear(item).name), Worn(fighter))
    return fighter


def kit_of(world: OttWorld, fighter: Entity) -> Kit:
    items = world[Item]
    return Kit(
        world[Built][fighter].build,
        tuple([items[item].id for item in held_by(world, fighter)]),
        tuple([items[item].id for item in worn_by(world, fighter)]),
        len(limbs(world, fighter, ARMS)),
        len(limbs(world, fighter, LEGS)),
    )


def build_of(world: OttWorld, fighter: Entity) -> Build:
    return world.rules.builds[world[Built][fighter].build]


def gear_of(world: OttWorld, item: Entity) -> Weapon | Protection:
    return world.rules.gear(world[Item][item].id)


def is_weapon(world: OttWorld, item: Entity) -> bool:
    return world[Item][item].id in world.rules.weapons


def weapons_of(world: OttWorld, fighter: Entity) -> list[Entity]:
    return [item for item in held_by(world, fighter) if is_weapon(world, item)]


def armless(world: OttWorld, fighter: Entity) -> bool:
    return not limbs(world, fighter, ARMS)


def move_of(world: OttWorld, fighter: Entity) -> float:
    book, legs = world.rules, len(limbs(world, fighter, LEGS))
    if not legs:
        crawls = book.with_house_rule("crawl") and not armless(world, fighter)
        return book.house.crawl.move if crawls else 0.0
    stride = book.fight.move if legs == len(LEGS) else book.fight.move_on_one_leg
    return max(0.0, stride + build_of(world, fighter).move)


def handicap(world: OttWorld, fighter: Entity) -> tuple[Modifier, ...]:
    lost = len(LIMBS) - len(limbs(world, fighter, LIMBS))
    why = "a limb lost" if lost == 1 else f"{lost} limbs lost"
    return (Modifier(lost * world.rules.fight.lost_limb, why),) if lost else ()
