"""The state that aimed blows and missiles add."""

from game.engine.world import component
from game.modes.warhammer.spectacle.tables import LimbId


@component("warhammer.Aiming")
class Aiming:
    """It lasts until the fighter is next asked."""

    aim: str


@component("warhammer.Disabled")
class Disabled:
    limbs: tuple[LimbId, ...]


@component("warhammer.Untangling")
class Untangling:
    """On one who is spending this round on getting out of a net."""


@component("warhammer.Loose")
class Loose:
    """On gear on the sand that anyone may take up."""
