"""A fighter: built from a SPEC, and looked up in the world."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.engine.appearance import BodyPart
from game.engine.body import ARMS, LEGS, Base, Body, Fighter, Limb, Name, Position, grow_body, limbs
from game.engine.gear import Held, Item, Worn, held_by, worn_by
from game.engine.point import Point
from game.engine.setup import BadSetup, Spec
from game.engine.world import Entity, reads
from game.modes.common.beasts.releasing import spawn_beast
from game.modes.common.beasts.state import Wild, is_beast
from game.modes.common.steps.components import ActiveEffect, Effects, gained
from game.modes.mode import require
from game.modes.ott.components import Built, Tally
from game.modes.ott.ruleset import OttWorld, Ruleset
from game.modes.ott.spectacle import Style
from game.modes.ott.tables import Build, Protection, Weapon

LIMBS = ARMS + LEGS
_NO_BUILD = Build.model_construct(name="Beast")


class Kit(NamedTuple):
    """All that matters about a fighter in a brawl on open sand."""

    build: str
    held: tuple[str, ...]
    worn: tuple[str, ...] = ()
    arms: int = len(ARMS)
    legs: int = len(LEGS)
    effects: tuple[str, ...] = ()
    beast: str = ""  # its kind, if it is one


def usual_kit(rules: Ruleset) -> Kit:
    """§1.1"""
    return Kit(rules.fight.usual_build, (rules.fight.usual_weapon,))


def weapons_in(rules: Ruleset, item_ids: Iterable[str]) -> tuple[str, ...]:
    return tuple([item_id for item_id in item_ids if item_id in rules.weapons])


def read_spec(rules: Ruleset, spec: Spec) -> Kit:
    """§1.7 A hand holds one thing. Raises BadSetup for a fighter who could not be."""
    known = [*rules.weapons, *rules.protection, *rules.builds]
    for word in spec.ids:
        require(word, known, "weapon, shield, armour or build of OTT")
    for setting, number in spec.settings.items():
        require(setting, ("arms", "legs"), "setting of an OTT fighter")
        if not 0 <= number <= len(ARMS):
            raise BadSetup(f"'{setting}' counts those left: 0, 1 or 2, not {number}.")
    builds = [word for word in spec.ids if word in rules.builds] or [rules.fight.usual_build]
    worn = [word for word in spec.ids if word in rules.protection and rules.protection[word].worn]
    held = [word for word in spec.ids if word not in builds + worn]
    arms, legs = spec.settings.get("arms", len(ARMS)), spec.settings.get("legs", len(LEGS))
    kit = Kit(builds[0], tuple(held), tuple(worn), arms, legs)
    if len(builds) > 1:
        raise BadSetup(f"A fighter has one build, not {' and '.join(builds)}.")
    if len(worn) > 1:
        raise BadSetup(f"A fighter wears one armour, not {' and '.join(worn)}.")
    if len(held) > kit.arms:
        raise BadSetup(f"Each of {', '.join(held)} takes a hand, and this fighter has {kit.arms}.")
    if (hands := rules.hands(held)) > kit.arms:
        need = f"{' and '.join(held)} takes {hands} hands"
        raise BadSetup(f"To hold {need}, and this fighter has {kit.arms}.")
    if not (kit.arms or kit.legs):
        raise BadSetup("A fighter with no arms and no legs is dead.")
    if len(weapons_in(rules, held)) > 1 and not rules.with_extra("two_weapons"):
        raise BadSetup("Two weapons are switched off in this fight.")
    return kit


def spawn_fighter(world: OttWorld, seat_number: int, kit: Kit, at: Point) -> Entity:
    """§1.1"""
    if kit.beast:
        return spawn_beast(world, kit.beast, at)
    rules, seat = world.rules, world.rules.setup.seats[seat_number]
    fighter = world.spawn(
        Name(seat.name),
        Fighter(seat_number, seat.side, seat.look),
        Position(at),
        Base(rules.base_width / 2),
        Built(kit.build),
        Tally(),
    )
    parts: tuple[BodyPart, ...] = ("head", *ARMS[: kit.arms], *LEGS[: kit.legs])
    grow_body(world, fighter, parts)
    for arm, item in zip(limbs(world, fighter, ARMS), kit.held, strict=False):
        world.spawn(Item(item), Name(rules.gear(item).name), Held(arm))
    for item in kit.worn:
        world.spawn(Item(item), Name(rules.gear(item).name), Worn(fighter))
    if kit.effects:
        world.put(fighter, Effects(tuple(map(ActiveEffect, kit.effects))))
    return fighter


def kit_of(world: OttWorld, fighter: Entity) -> Kit:
    if is_beast(world, fighter):
        return Kit(world.rules.fight.usual_build, (), beast=world[Wild][fighter].kind)
    items = world[Item]
    return Kit(
        world[Built][fighter].build,
        tuple([items[item].id for item in held_by(world, fighter)]),
        tuple([items[item].id for item in worn_by(world, fighter)]),
        len(limbs(world, fighter, ARMS)),
        len(limbs(world, fighter, LEGS)),
        tuple(gained(world, fighter)),
    )


def build_of(world: OttWorld, fighter: Entity) -> Build:
    if is_beast(world, fighter):
        return _NO_BUILD
    return world.rules.builds[world[Built][fighter].build]


def gear_of(world: OttWorld, item: Entity) -> Weapon | Protection:
    return world.rules.gear(world[Item][item].id)


def weapon_row(world: OttWorld, weapon: Entity) -> Weapon:
    return world.rules.weapons[world[Item][weapon].id]


def style_of(world: OttWorld, weapon: Entity) -> Style:
    return world.rules.style_of(world[Item][weapon].id)


def hands_for(world: OttWorld, items: Iterable[Entity]) -> int:
    return world.rules.hands([world[Item][item].id for item in items])


def is_weapon(world: OttWorld, item: Entity) -> bool:
    return world[Item][item].id in world.rules.weapons


@reads(Held, Limb, Item)
def weapons_of(world: OttWorld, fighter: Entity) -> Sequence[Entity]:
    return [item for item in held_by(world, fighter) if is_weapon(world, item)]


def protection_among(world: OttWorld, items: Iterable[Entity]) -> list[Protection]:
    return [gear for item in items if isinstance(gear := gear_of(world, item), Protection)]


@reads(Body, Limb, Wild)
def armless(world: OttWorld, fighter: Entity) -> bool:
    return not (limbs(world, fighter, ARMS) or is_beast(world, fighter))


@reads(Body, Limb, Wild)
def limbs_lost(world: OttWorld, fighter: Entity) -> int:
    return 0 if is_beast(world, fighter) else len(LIMBS) - len(limbs(world, fighter, LIMBS))
