"""What the world knows of a beast, and what beasts ask of a mode's rules."""

from typing import Any

from game.engine.body import Base, missing
from game.engine.values import replace
from game.engine.world import AnyWorld, Entity, World, component
from game.modes.common.beasts.table import BEASTS, Beast
from game.modes.common.steps.vocabulary import StepRules

NO_SIDE = -1  # every fighter's enemy, and no other beast's


@component("common.Wild")
class Wild:
    """A beast is a Fighter with no seat and no limbs."""

    kind: str
    wounds_lost: int = 0  # in a mode that has no count of its own
    hurt_by: Entity | None = None  # the last fighter to do so


class BeastRules(StepRules):
    """The rules of a mode that beasts can enter."""

    def fit_out_beast(self, world: World[Any], beast: Entity, row: Beast) -> None:
        """Gives a new beast the components that the mode keeps on every fighter."""

    def harm_suffered(self, world: World[Any], fighter: Entity) -> int:
        """By which a beast tells who is most hurt."""
        return len(missing(world, fighter))


BeastWorld = World[BeastRules]


def is_beast(world: AnyWorld, entity: Entity | None) -> bool:
    return entity in world[Wild]


def beasts(world: AnyWorld) -> list[Entity]:
    """Those alive, in the order that they came in."""
    return [beast for beast in world[Wild] if beast in world[Base]]


def beast_row(world: BeastWorld, beast: Entity) -> Beast:
    return world.rules.tables[BEASTS][world[Wild][beast].kind]


def provoke(world: AnyWorld, victim: Entity, by: Entity) -> None:
    """A beast remembers who has hurt it. For any other victim, this does nothing."""
    if is_beast(world, victim) and not is_beast(world, by):
        world.put(victim, replace(world[Wild][victim], hurt_by=by))
