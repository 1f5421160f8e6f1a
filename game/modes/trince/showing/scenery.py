"""What the window shows of the scenery."""

from game.board.geometry import disc
from game.engine.appearance import Footprint
from game.engine.scene import Fixture
from game.engine.stored import stored
from game.modes.trince import grid
from game.modes.trince.arena import scenery_of
from game.modes.trince.rules.floor.scenery import kind_of, lever_wait, pieces_working_as
from game.modes.trince.ruleset import TrinceWorld
from game.modes.trince.spectacle.scenery.components import Piece
from game.modes.trince.spectacle.scenery.table import LAYOUTS

_RUNS = ("west", "east"), ("north", "south")  # a portcullis lines up with its neighbours


@stored("trince.SceneryShown")
class SceneryShown:
    name: str
    help: str
    lever_ready_in: int  # turns


def show(world: TrinceWorld) -> SceneryShown | None:
    scenery = scenery_of(world)
    layout = scenery and world.rules.tables[LAYOUTS].get(scenery.layout)
    return SceneryShown(layout.name, layout.help, lever_wait(world)) if layout else None


def fixtures(world: TrinceWorld) -> tuple[Fixture, ...]:
    scenery = scenery_of(world)
    return tuple(_fixture(world, piece) for piece in scenery.pieces) if scenery else ()


def _fixture(world: TrinceWorld, piece: Piece) -> Fixture:
    kind = kind_of(world, piece)
    works = pieces_working_as(world, "portcullis") if kind.mechanism == "lever" else []
    footprint = disc(piece.at, kind.radius)
    if kind.mechanism == "portcullis":
        hanging = {other.at for other in pieces_working_as(world, "portcullis")}
        sides = max(_RUNS, key=lambda run: sum(grid.onward(piece.at, to) in hanging for to in run))
        ends = [grid.onward(piece.at, side, 0.5) for side in sides]
        footprint = Footprint(ends[0], ends[1], kind.radius)
    return Fixture(
        piece.entity,
        kind.name,
        piece.kind,
        footprint,
        raised=kind.mechanism == "portcullis" or (bool(works) and not lever_wait(world)),
        help=kind.help,
        works=tuple(portcullis.entity for portcullis in works),
        art=kind.art,
        flat=kind.flat,
        underfoot=not kind.is_solid,
    )
