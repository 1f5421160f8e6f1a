"""The moments at which gear, builds and effects follow steps of their own."""

from typing import Any

from game.engine.body import Base
from game.engine.gear import held_by, worn_by
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.beasts.state import beast_row, beasts, is_beast
from game.modes.common.steps import interpreter, moments
from game.modes.common.steps.inches import Moment
from game.modes.common.steps.rows import Triggered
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
    if (moment in world.rules.moments or is_beast(world, who)) and who in world[Base]:
        gear = rows_of(world, who, weapon) if weapon else None
        yield from interpreter.trigger(world, moment, who, other, gear)


def after_moving(world: OttWorld, mover: Entity) -> Rule[None]:
    """§10.9 A walk or a slide may end in contact."""
    if "contact" in world.rules.moments or beasts(world):
        yield from moments.make_contact(world, mover)


def rows_of(
    world: OttWorld, who: Entity, weapon: Entity | None = None
) -> list[Triggered[Any, Any]]:
    """§10.9 What they hold and wear, and their build."""
    if is_beast(world, who):
        return [beast_row(world, who)]
    items = held_by(world, who)
    if weapon:
        items = [weapon, *[item for item in items if not is_weapon(world, item)]]
    gear = [gear_of(world, item) for item in items + worn_by(world, who)]
    return [*gear, build_of(world, who)]
