"""The numbers of the house rule `footwork`."""

from typing import Annotated, Any

from pydantic import Field

from game.content.schema import Row, Settings
from game.engine.world import World
from game.modes.common.arenas import Inches
from game.modes.common.slides import FOOTWORK
from game.modes.mode import Switch


class Slides(Row):
    shove: Inches
    """Inches that a won shove slides the foe."""
    stalemate_shove: Inches
    """Inches that a shove slides the foe in a stalemate."""
    driven_back: Inches
    """Inches that the defender gives, in a stalemate between two who both try to wound."""


class Footwork(Switch):
    places: int = Field(ge=4, le=24)
    """How many places there are to stand, evenly spaced round a foe's base."""
    circle: int = Field(ge=0, le=180)
    """Degrees that a fighter may go round a foe, either way, once a turn."""
    circle_on_one_leg: int = Field(ge=0, le=180)
    """Degrees."""
    aims: tuple[Annotated[int, Field(ge=1, le=80)], ...] = Field(max_length=4)
    """Degrees to either side of straight back, at which a shove may also be aimed."""
    cornered_within: Inches
    """A fighter is cornered by a wall, a pillar or a hazard this near behind them."""
    cornered_bonus: int = Field(ge=0, le=6)
    """Added to a roll against a cornered fighter."""
    opposite_from: int = Field(ge=60, le=180)
    """Two enemies are on opposite sides of a fighter when this many degrees apart, or more."""
    ott: Slides
    """In Gladiator OTT."""
    warhammer: Slides
    """In Warhammer-stat."""


FOOTWORK_TABLE = Settings("spectacle/footwork", Footwork)


def footwork_of(world: World[Any]) -> Footwork | None:
    """None unless the house rule is on."""
    if FOOTWORK not in world.rules.setup.house_rules:
        return None
    row: Footwork = world.rules.tables[FOOTWORK_TABLE]
    return row
