"""Reading a SPEC, and putting warriors and monsters into the world."""

from dataclasses import fields, replace
from functools import lru_cache
from itertools import count, product
from string import ascii_uppercase
from typing import Any, NamedTuple

from game.engine.appearance import Look, Outfit
from game.engine.body import Base, Fighter, Name, Position
from game.engine.setup import BadSetup, Spec
from game.engine.world import Entity
from game.modes.common.steps.components import Effects
from game.modes.mode import require
from game.modes.trince import grid, progress, rows
from game.modes.trince.arena import warrior_of
from game.modes.trince.components import Creature, Fears, Profile, Role, Wounds
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.ranks.components import Standing

MONSTERS_SIDE = -1
SAVINGS = "gold"  # the setting that brings in gold from earlier runs

# A setting of a SPEC: the field that it sets, and the least and the most that it may be.
_SETTINGS = {
    "m": ("move", 0, 16),
    "ws": ("weapon_skill", 0, 100),
    "s": ("strength", 0, 100),
    "t": ("toughness", 0, 100),
    "w": ("wounds", 1, 100_000),
    "i": ("initiative", 0, 100),
    "a": ("attacks", 1, 10),
    "armour": ("armour", 0, 100),
    "dice": ("damage_dice", 1, 10),
}


class Kit(NamedTuple):
    profile: Profile
    wares: tuple[str, ...] = ()
    savings: int = 0
    standing: Standing = Standing()


@lru_cache(maxsize=256)
def profile_of(entry: str, row: rows.Creature) -> Profile:
    shared = {field.name for field in fields(Profile)} & type(row).model_fields.keys()
    return Profile(entry, **{name: getattr(row, name) for name in shared})


def read_spec(rules: Ruleset, spec: Spec) -> Kit:
    creatures: dict[str, rows.Creature] = {**rules.warriors, **rules.monsters}
    for entry in spec.ids:
        require(entry, [*creatures, *rules.guild], "warrior, monster or item of the guild")
    named = [entry for entry in spec.ids if entry in creatures]
    wares = tuple(entry for entry in spec.ids if entry in rules.guild)
    if len(named) > 1:
        raise BadSetup(f"Name one creature, not {' and '.join(named)}.")
    if len(set(wares)) < len(wares):
        raise BadSetup("The guild sells nobody the same item twice.")
    changes: dict[str, Any] = {}
    for name, value in spec.settings.items():
        if (
            require(name, [*_SETTINGS, SAVINGS, *progress.SETTINGS], "setting of trince")
            in _SETTINGS
        ):
            field, least, most = _SETTINGS[name]
            if not least <= value <= most:
                raise BadSetup(f"'{name}' is from {least} to {most}, not {value}.")
            changes[field] = value
        elif name == SAVINGS and value < 0:
            raise BadSetup(f"'{SAVINGS}' is 0 or more, not {value}.")
    profile = profile_of(named[0], creatures[named[0]]) if named else Profile()
    bought = [rules.guild[ware].effect for ware in wares]
    traits = dict.fromkeys([*profile.traits, *rules.knacks_of(profile.id), *bought])
    profile = replace(profile, traits=tuple(traits), **changes)
    return Kit(profile, wares, spec.settings.get(SAVINGS, 0), progress.read_standing(rules, spec))


def warrior_outfit(rules: Ruleset, warrior_id: str, look: Look) -> Outfit:
    row = rules.warriors.get(warrior_id)
    if row is None:
        return Outfit(look, right_hand="sword")
    return Outfit(look, row.physique, right_hand=row.weapon, worn=(row.clothes,))


def spawn(
    world: TrinceWorld,
    name: str,
    profile: Profile,
    creature: Creature,
    at: grid.Square,
    seat: int | None = None,
) -> Entity:
    return world.spawn(
        Name(name),
        Fighter(seat, _side(world, creature.role, seat), creature.outfit.look),
        creature,
        profile,
        Position(at),
        Base(grid.BASE_RADIUS),
        Wounds(profile.wounds),
        Effects(),
        Fears(),
    )


def unused_name(world: TrinceWorld, arena: Entity, name: str) -> str:
    """`Goblin`, then `Goblin B`: a number would be read as its wounds."""
    creatures = world[Creature]
    used = {world[Name][who].text for who in creatures if creatures[who].arena == arena}
    letters = (
        "".join(spelling) for size in count(1) for spelling in product(ascii_uppercase, repeat=size)
    )
    names = (name if letter == "A" else f"{name} {letter}" for letter in letters)
    return next(candidate for candidate in names if candidate not in used)


def _side(world: TrinceWorld, role: Role, seat: int | None) -> int:
    if role == "spectator":
        return world[Fighter][warrior_of(world)].side
    return MONSTERS_SIDE if seat is None else seat
