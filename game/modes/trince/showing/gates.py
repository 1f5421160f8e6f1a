"""What the window shows of the gates."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.GatesShown")
class GatesShown:
    pass


def show(world: TrinceWorld) -> GatesShown | None:
    return None
