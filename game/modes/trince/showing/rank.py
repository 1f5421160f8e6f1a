"""What the window shows of the rank."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.RankShown")
class RankShown:
    pass


def show(world: TrinceWorld) -> RankShown | None:
    return None
