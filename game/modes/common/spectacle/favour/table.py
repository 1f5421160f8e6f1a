"""The shape of `rules/spectacle/favour.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.schema import Row, Settings
from game.modes.mode import Switch

MOST_TOKENS = 6  # as many as fit on a name plate
Tokens = Annotated[int, Field(ge=0, le=MOST_TOKENS)]
Cost = Annotated[int, Field(ge=1, le=MOST_TOKENS)]
Deed = Literal["limb", "wound", "kill", "hazard", "thrown_hit", "flourish", "stalemate"]


class Earnings(Row):
    limb: Tokens
    """For taking or disabling a foe's limb."""
    wound: Tokens
    """In Warhammer-stat, for an injury that costs a foe W."""
    kill: Tokens
    """For putting a foe or a beast out of the fight."""
    hazard: Tokens
    """For putting a foe in a hazard or a peril."""
    thrown_hit: Tokens
    """For a throw or a shot that hits a foe."""
    flourish: Tokens
    """For giving up an attack to play to the crowd."""
    stalemate: Tokens
    """In Warhammer-stat with `footwork`, to each of two who trade blows and draw no blood."""


class Costs(Row):
    cheer: Cost
    """Of a bonus to a roll."""
    gift: Cost
    """Of a weapon or a shield from the crowd."""
    peril: Cost
    """Of placing the next peril."""


class FavourRule(Switch):
    at_first: Tokens
    """The tokens that each fighter starts with."""
    most: Cost
    """The most that a fighter can hold."""
    earns: Earnings
    """The tokens that the crowd gives."""
    hanging_back: Tokens
    """The tokens lost for a turn spent hanging back."""
    off_guard: int = Field(ge=0, le=6)
    """Taken from the rolls of one who has played to the crowd, until their next turn."""
    costs: Costs
    """In tokens."""
    cheer: int = Field(ge=1, le=6)
    """What one cheer adds to a roll."""
    loudest: int = Field(ge=1, le=36)
    """No cheer is sold to a fighter who has this much waiting already."""


FAVOUR = Settings("spectacle/favour", FavourRule)
