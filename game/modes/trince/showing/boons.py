"""What the window shows of the boons."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.BoonsShown")
class BoonsShown:
    pass


def show(world: TrinceWorld) -> BoonsShown | None:
    return None
