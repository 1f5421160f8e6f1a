"""The state that only OTT has."""

from game.engine.world import Entity, component


@component("ott.Built")
class Built:
    build: str


@component("ott.Tally")
class Tally:
    """What the crowd counts, in the order that it cares."""

    kills: int = 0
    limbs: int = 0
    brawls: int = 0


@component("ott.Slain")
class Slain:
    by: Entity


@component("ott.PickedUp")
class PickedUp:
    """The item is not one that its holder came in with, so it may be thrown."""


@component("ott.TurnOrder")
class TurnOrder:
    fighters: tuple[Entity, ...]
    to_play: tuple[Entity, ...] = ()  # still to have a turn in this round


@component("ott.Turn")
class Turn:
    fighter: Entity
    inches: float
    brawled: bool = False
    thrown: bool = False
    pulled: tuple[Entity, ...] = ()


@component("ott.LastHarm")
class LastHarm:
    """The round in which a limb or a life was last lost."""

    round: int = 0
