"""How far a warrior has come."""

from game.engine.world import component


@component("trince.Standing")
class Standing:
    """On an arena: the rank of its run, and what its warrior brought from earlier runs."""

    rank: int = 1
    level: int | None = None  # with none, every boon is open
    experience: int | None = None
    won: int = 0  # the highest rank
