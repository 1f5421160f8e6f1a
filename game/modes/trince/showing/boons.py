"""What the window shows of the boons."""

from typing import NamedTuple

from game.engine.stored import stored
from game.modes.trince.arena import arena_of, score_of, warrior_of
from game.modes.trince.components import Profile
from game.modes.trince.rules.between_waves.boons import goes_with
from game.modes.trince.rules.run.spending import CROWD
from game.modes.trince.rules.steps.boon_limits import is_spent
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons


class BoonShown(NamedTuple):
    id: str
    name: str
    help: str
    art: str | None
    family: str
    own: bool  # to this warrior
    rare: bool
    goes_with: tuple[str, ...]  # the names of boons held
    spent: bool = False  # for this turn or this wave


class CallShown(NamedTuple):
    option: str
    name: str
    help: str
    art: str
    cost: int


@stored("trince.BoonsShown")
class BoonsShown:
    held: tuple[BoonShown, ...]
    offered: tuple[BoonShown, ...]
    points: int
    redraw_cost: int
    avert_cost: int
    calls: tuple[CallShown, ...]


def show(world: TrinceWorld) -> BoonsShown | None:
    if not (rule := world.rules.boons):
        return None
    boons = world[Boons][arena_of(world)]
    return BoonsShown(
        tuple(
            describe(world, boon, boons.held)._replace(spent=is_spent(world, boon))
            for boon in boons.held
        ),
        tuple(describe(world, boon, boons.held) for boon in boons.offered),
        score_of(world).excited,
        rule.redraw,
        rule.avert,
        tuple(
            CallShown(f"{CROWD}:{call_id}", row.name, row.help, row.art, row.cost)
            for call_id, row in world.rules.calls.items()
        ),
    )


def knacks(world: TrinceWorld) -> tuple[BoonShown, ...]:
    """The warrior's, which are shown among the boons."""
    rules = world.rules
    rows = {
        key: rules.effects[key] for key in rules.knacks_of(world[Profile][warrior_of(world)].id)
    }
    return tuple(
        BoonShown(key, row.name, row.help, row.art, "", True, False, ())
        for key, row in rows.items()
    )


def describe(world: TrinceWorld, boon_id: str, held: tuple[str, ...]) -> BoonShown:
    rows = world.rules.boon_list
    row, others = rows[boon_id], tuple(rows[boon].name for boon in goes_with(world, boon_id, held))
    family, own = ", ".join(row.families), bool(row.warrior)
    return BoonShown(boon_id, row.name, row.help, row.art, family, own, row.rare, others)
