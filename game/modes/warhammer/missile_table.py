"""The shape of a `missile` in the table of gear."""

from typing import Annotated

from pydantic import Field

from game.content.schema import Art, Parts, Row, Text
from game.modes.common.arenas import Inches
from game.modes.warhammer.modifiers import Amount, Face, Modifiers


class Snare(Row):
    """What a net does to the one whom it holds, who also cannot move."""

    name: Text
    escape: Face
    """The roll that gets free, at the start of each round."""
    modifiers: Modifiers = ()
    """They count for whoever is held."""


class Missile(Row):
    name: Text
    verb: Text = "Throw at"
    """The words on its button, before the target's name."""
    range: Inches
    """Inches, from base to base."""
    strength: int | None = Field(default=None, ge=1, le=20)
    """Without one, it has the Strength of whoever throws it."""
    injury: Amount = 0
    """Added to injury rolls."""
    shots: int = Field(default=1, ge=1, le=100)
    """In the whole bout."""
    volley: int = Field(default=1, ge=1, le=3)
    """How many fly in one turn."""
    stays_in_hand: bool = False
    """As a bow does. Otherwise the last shot is the gear itself, which can be fetched."""
    in_contact: bool = False
    """It can be used from inside a lock."""
    snare: Snare | None = None
    """It holds its target, and does not wound."""
    art: Annotated[Art, Parts("gear")] | None = None
    """What is seen to fly, if that is not the gear."""
