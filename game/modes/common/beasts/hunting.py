"""Whom a beast goes for, and its way there."""

from collections.abc import Sequence

from game.engine.body import Base, people, place
from game.engine.point import Path
from game.engine.questions import Pick
from game.engine.world import Entity
from game.modes.common.beasts.events import BeastHunts
from game.modes.common.beasts.state import BeastWorld, Wild, beast_row
from game.modes.common.contact import foes, gap
from game.modes.common.moving import Moves

_PREY = Pick("prey")


def prey_of(world: BeastWorld, beast: Entity, among: Sequence[Entity] = ()) -> Entity | None:
    """ott §11.2 As things stand. One that is locked in combat picks among its foes."""
    if beast not in world[Base]:
        return None
    hunts, harm = beast_row(world, beast).hunts, world.rules.harm_suffered

    def appeal(fighter: Entity) -> tuple[float, float]:
        apart = round(gap(world, beast, fighter), 1)
        wanted = {
            "nearest": 0,
            "furthest": apart,
            "most_hurt": harm(world, fighter),
            "least_hurt": -harm(world, fighter),
            "last_to_hurt_it": fighter == world[Wild][beast].hurt_by,
        }
        return wanted[hunts], -apart

    return max(among or foes(world, beast) or people(world), key=appeal, default=None)


def set_off(world: BeastWorld, beast: Entity, inches: float) -> Path:
    """Announces its prey, and gives the walk that gets to them, or as far toward them as it can."""
    prey = prey_of(world, beast)
    if prey is None or foes(world, beast) or not inches:
        return ()
    world.emit(BeastHunts(beast, prey))
    moves, goal = Moves(world, beast, inches), (place(world, prey), world[Base][prey].radius)
    if not moves.reaches(_PREY.id, *goal):
        moves.heads_for(_PREY.id, *goal)
    return moves.route(_PREY)
