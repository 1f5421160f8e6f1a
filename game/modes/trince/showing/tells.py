"""What the window shows of the tells."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.TellsShown")
class TellsShown:
    pass


def show(world: TrinceWorld) -> TellsShown | None:
    return None
