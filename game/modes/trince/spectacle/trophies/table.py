"""The shape of `trophies.yaml`, `parts.yaml`, `bodies.yaml` and `weapons.yaml`."""

from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.schema import Art, Entries, Id, Parts, Ref, Row, Settings, Table, Text
from game.modes.common.steps.general import Trinket
from game.modes.mode import Switch

PartId = Annotated[Id, Ref("trince/parts")]
WeaponId = Annotated[Id, Ref("trince/weapons")]


class TrophiesRule(Switch):
    usual_parts: tuple[PartId, ...] = Field(max_length=12)
    """Those of a monster that has no entry in `bodies`, under its id or its art."""
    points: int = Field(ge=0, le=20)
    """The crowd's, for a part taken from a monster that lives."""
    most_lying: int = Field(ge=1, le=20)
    """When more weapons than this lie on the sand, the oldest is raked away."""


class Part(Row):
    name: Text
    help: Text
    """What a monster loses with it."""
    drawn_as: Literal["arm", "leg", "wing", "sting", "head"]
    """The part of the miniature that comes off."""
    attacks: int = Field(default=0, ge=0, le=10)
    """Attacks lost. The last one stays, and a point of strength goes in its place."""
    halves_move: bool = False
    """Rounded up."""
    grounds: bool = False
    """It no longer flies."""
    holds_weapon: bool = False
    """The monster is disarmed."""
    traits: tuple[Annotated[Id, Ref("trince/effects", or_removed=True)], ...] = ()
    """Traits that go with it."""


class Body(Row):
    parts: tuple[PartId, ...] = Field(default=(), max_length=12)
    """In the order in which they are taken."""
    weapon: WeaponId | None = None
    """It falls when the monster is disarmed or killed."""


class Weapon(Row):
    name: Text
    art: Annotated[Art, Parts("gear")] = "sword"
    """On the sand, and in the warrior's hand."""
    reach: int = Field(default=1, ge=1, le=12)
    """Squares. Above 1 it serves only at a distance, and its owner's reach goes with it."""
    missile: Trinket | None = None
    """What flies when it is used from afar."""
    damage: int = Field(default=0, ge=-10, le=10)
    """Added to the damage of the warrior's attacks with it."""
    uses: int = Field(ge=1, le=100)
    """It breaks after this many attacks and throws."""
    thrown: int = Field(ge=0, le=100)
    """The wounds that it takes when thrown, whatever the toughness and armour."""


RULE = Settings("trince/trophies", TrophiesRule)
PARTS = Entries("trince/parts", Part)
BODIES = Entries("trince/bodies", Body)
WEAPONS = Entries("trince/weapons", Weapon)
TABLES: tuple[Table[Any], ...] = (RULE, PARTS, BODIES, WEAPONS)
