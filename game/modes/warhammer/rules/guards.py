"""The guards, who drive together those who will not fight."""

from functools import partial
from math import inf

from game.board.geometry import cut, length
from game.engine.body import Base, enemies, place, standing
from game.engine.point import Path
from game.engine.questions import Pick
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import foes, gap
from game.modes.common.moving import Moves
from game.modes.warhammer.events import DrivenTogether
from game.modes.warhammer.rules.melee import lock_all_in_contact
from game.modes.warhammer.rules.movement import advance
from game.modes.warhammer.ruleset import WarhammerWorld


def drive_together(world: WarhammerWorld) -> None:
    """§2.11 Each who is not locked meets the nearest enemy half way. Nobody has charged."""
    if all(foes(world, fighter) for fighter in standing(world)):
        return
    world.emit(DrivenTogether(FIGHT))
    for fighter in standing(world):
        nearest = min(enemies(world, fighter), key=partial(gap, world, fighter))
        for driven, share in ((fighter, 0.5), (nearest, 1), (fighter, 1)):
            if not foes(world, driven):
                path = _way_to_the_nearest(world, driven)
                advance(world, driven, cut(path, share * length(path)))
                lock_all_in_contact(world)


def _way_to_the_nearest(world: WarhammerWorld, fighter: Entity) -> Path:
    moves = Moves(world, fighter, inf)
    for enemy in sorted(enemies(world, fighter), key=partial(gap, world, fighter)):
        if moves.reaches("driven", place(world, enemy), world[Base][enemy].radius):
            return moves.route(Pick("driven"))
    return (place(world, fighter),)
