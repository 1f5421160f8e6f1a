"""What the window shows of the trophies."""

from typing import NamedTuple

from game.engine.body import place
from game.engine.scene import Litter, Remains
from game.engine.stored import stored
from game.engine.world import Entity
from game.modes.trince.arena import arena_of
from game.modes.trince.components import Creature
from game.modes.trince.rules.gear import weapons
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.trophies import words
from game.modes.trince.spectacle.trophies.components import FallenWeapon, Losses
from game.modes.trince.spectacle.trophies.table import PARTS


class HeldWeapon(NamedTuple):
    name: str
    help: str
    art: str
    uses: int


@stored("trince.TrophiesShown")
class TrophiesShown:
    weapons: tuple[Litter, ...]  # their art is gear, where that of other litter is a trinket
    held: HeldWeapon | None


def show(world: TrinceWorld) -> TrophiesShown | None:
    if not world.rules.trophies:
        return None
    held = weapons.held(world)
    return TrophiesShown(litter(world), _described(world, held) if held else None)


def litter(world: TrinceWorld) -> tuple[Litter, ...]:
    lying = {weapon: _described(world, weapon) for weapon in weapons.lying(world)}
    return tuple(
        Litter(weapon, about.name, place(world, weapon), about.art, about.help)
        for weapon, about in lying.items()
    )


def remains(world: TrinceWorld) -> tuple[Remains, ...]:
    return tuple(
        Remains(severed.entity, severed.at, owner, world.rules.tables[PARTS][severed.part].drawn_as)
        for owner, losses in world[Losses].items()
        if world[Creature][owner].arena == arena_of(world)
        for severed in losses.parts
    )


def _described(world: TrinceWorld, weapon: Entity) -> HeldWeapon:
    row, uses = weapons.row_of(world, weapon), world[FallenWeapon][weapon].uses
    return HeldWeapon(row.name, words.describe(row, uses), row.art, uses)
