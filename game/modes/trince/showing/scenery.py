"""What the window shows of the scenery."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.SceneryShown")
class SceneryShown:
    pass


def show(world: TrinceWorld) -> SceneryShown | None:
    return None
