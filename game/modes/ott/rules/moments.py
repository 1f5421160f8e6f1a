"""The moments at which gear, builds and effects follow steps of their own."""

from collections.abc import Container, Sequence
from typing import Any

from game.engine.body import Base, Limb
from game.engine.gear import Held, Item, Worn, held_by, worn_by
from game.engine.questions import Rule
from game.engine.world import Entity, reads
from game.modes.common.beasts.state import Wild, beast_row, beasts, is_beast
from game.modes.common.steps import interpreter, moments
from game.modes.common.steps.components import Effects, gained
from game.modes.common.steps.inches import Moment
from game.modes.common.steps.rows import Triggered
from game.modes.ott.components import Built
from game.modes.ott.fighters import build_of, gear_of, is_weapon
from game.modes.ott.ruleset import OttWorld


def at_moment(
    world: OttWorld,
    moment: Moment,
    who: Entity,
    other: Entity | None = None,
    weapon: Entity | None = None,
) -> Rule[None]:
    """§10.9 With a `weapon`, no other weapon has a part in it."""
    if who in world[Base] and moment in _moments_of(world, who):
        gear = rows_of(world, who, weapon) if weapon else None
        yield from interpreter.trigger(world, moment, who, other, gear)


@reads(Held, Worn, Limb, Item, Built, Wild, Effects)
def _moments_of(world: OttWorld, who: Entity) -> Container[str]:
    effects = [world.rules.effects[effect] for effect in gained(world, who)]
    return {moment for row in (*rows_of(world, who), *effects) for moment in row.when}


def after_moving(world: OttWorld, mover: Entity) -> Rule[None]:
    """§10.9 A walk or a slide may end in contact."""
    if "contact" in world.rules.moments or beasts(world):
        yield from moments.make_contact(world, mover)


@reads(Held, Worn, Limb, Item, Built, Wild)
def rows_of(
    world: OttWorld, who: Entity, weapon: Entity | None = None
) -> Sequence[Triggered[Any, Any]]:
    """§10.9 What they hold and wear, and their build."""
    if is_beast(world, who):
        return [beast_row(world, who)]
    items = held_by(world, who)
    if weapon:
        items = [weapon, *[item for item in items if not is_weapon(world, item)]]
    gear = [gear_of(world, item) for item in (*items, *worn_by(world, who))]
    return [*gear, build_of(world, who)]
