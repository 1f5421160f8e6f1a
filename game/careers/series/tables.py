"""The shape of the table in `rules/series/`."""

from typing import Annotated

from pydantic import Field

from game.content.schema import Id, Ref, Row, Settings

OttId = Annotated[Id, Ref("ott/weapons", "ott/protection", "ott/builds", or_removed=True)]
WarhammerId = Annotated[Id, Ref("warhammer/gear", "warhammer/skills", or_removed=True)]


class Limit(Row):
    for_each_win: int = Field(ge=1, le=8)
    """Fights, for each win that is needed."""
    more: int = Field(ge=0, le=20)
    """Fights that are added to those."""


class Series(Row):
    wins: int = Field(ge=1, le=20)
    """How many take the series, unless the players choose otherwise."""
    limit: Limit
    """After this many fights, the most wins take the series."""
    most_picks: int = Field(ge=8, le=16)
    """In one draft, by all the players together. With many players, each has fewer."""
    spare: int = Field(ge=0, le=2)
    """Things on the rack beyond one for each pick."""


class Rack(Row):
    picks: int = Field(ge=1, le=4)
    """For each player, before each fight."""
    copies: int = Field(ge=1, le=8)
    """Of each thing but a weapon, in the stock that the rack is drawn from."""


class OttRack(Rack):
    left_out: tuple[OttId, ...] = ()
    """Never on the rack. Every other weapon, shield, armour and unusual build may be."""


class WarhammerRack(Rack):
    left_out: tuple[WarhammerId, ...] = ()
    """Never on the rack. All other gear and skills that are for sale may be."""


SERIES = Settings("series/series", Series)
OTT_RACK = Settings("series/ott_rack", OttRack)
WARHAMMER_RACK = Settings("series/warhammer_rack", WarhammerRack)
