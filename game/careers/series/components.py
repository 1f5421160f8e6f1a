"""The contenders, and the rack from which they draft."""

from game.engine.world import Entity, component


@component("series.Contender")
class Contender:
    seat: int
    drafted: tuple[str, ...] = ()
    wins: int = 0
    felled: int = 0


@component("series.Lot")
class Lot:
    """One thing on the rack."""

    thing: str
    taken_by: Entity | None = None
    spoiled: bool = False  # taken only to keep it from the others


@component("series.Draft")
class Draft:
    fight: int = 0  # that it is for
    order: tuple[Entity, ...] = ()  # all who are in that fight
    turns: tuple[Entity, ...] = ()  # the picks that are still to come
