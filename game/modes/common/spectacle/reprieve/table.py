"""The shape of `rules/spectacle/reprieve.yaml`."""

from pydantic import Field

from game.content.schema import Row, Settings
from game.modes.mode import Switch

MOST_REPRIEVES = 3


class ReprieveInWarhammer(Row):
    wounds: int = Field(ge=1, le=10)
    """The W that a reprieved fighter is left on, if they had as many."""


class ReprieveRule(Switch):
    count: int = Field(ge=1, le=MOST_REPRIEVES)
    """How many each fighter has."""
    lapse: bool
    """Whether the first fighter to be put out ends everybody's."""
    warhammer: ReprieveInWarhammer
    """What it does in Warhammer-stat. In OTT it costs a limb."""


REPRIEVE = Settings("spectacle/reprieve", ReprieveRule)
