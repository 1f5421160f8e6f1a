"""What the window shows of the trophies."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.TrophiesShown")
class TrophiesShown:
    pass


def show(world: TrinceWorld) -> TrophiesShown | None:
    return None
