"""What the window shows of the tells."""

from typing import NamedTuple

from game.engine.point import Point
from game.engine.stored import stored
from game.engine.world import Entity
from game.modes.trince.components import Turn
from game.modes.trince.rules.floor.marks import monsters_tell
from game.modes.trince.rules.run import champions
from game.modes.trince.rules.tells.losses import sure_losses
from game.modes.trince.rules.tells.outlook import outlook
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.champions.table import Champion
from game.modes.trince.spectacle.tells.outlook import Threat, Victim


class ChampionShown(NamedTuple):
    who: Entity
    title: str
    phase: int  # from 1
    phase_name: str
    thresholds: tuple[int, ...]  # the wounds at which its second and later phases begin


@stored("trince.TellsShown")
class TellsShown:
    threats: tuple[Threat, ...] = ()
    drift: Point | None = None  # where the warrior will drift to
    drift_direction: str = ""  # as rolled, even if the way is barred
    champions: tuple[ChampionShown, ...] = ()
    losses: tuple[Victim, ...] = ()  # that ending the warrior's phase now is sure to bring


def show(world: TrinceWorld) -> TellsShown | None:
    if not monsters_tell(world):
        return None
    present = [_champion(world, who, row) for who, row in champions.present(world).items()]
    losses = sure_losses(world) if world.fact(Turn).phase == "warrior" else ()
    return TellsShown(*outlook(world), tuple(present), losses)


def _champion(world: TrinceWorld, who: Entity, row: Champion) -> ChampionShown:
    index = champions.phase_index(world, who, row)
    thresholds = tuple(champions.threshold(world, who, phase) for phase in row.phases[1:])
    return ChampionShown(who, row.title, index + 1, row.phases[index].name, thresholds)
