"""What a warrior has used of a turn's footwork."""

from game.engine.world import Entity, component


@component("trince.Footing")
class Footing:
    """On a warrior. It counts only in the turn that it names."""

    turn: int
    free_steps: int = 0  # taken, less any that were granted
    shoved: tuple[Entity, ...] = ()
