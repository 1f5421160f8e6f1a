"""The shape of `rules/spectacle/stands.yaml`."""

from pydantic import Field

from game.content.schema import Settings
from game.modes.common.spectacle.favour.table import Cost
from game.modes.mode import Switch


class StandsRule(Switch):
    least_seats: int = Field(ge=3, le=8)
    """The fewest players of a fight in which the fallen have a voice."""
    favour: Cost
    """The tokens that a voice gives in one turn."""


STANDS = Settings("spectacle/stands", StandsRule)
