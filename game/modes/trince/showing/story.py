"""What the window shows of the story."""

from game.engine.stored import stored
from game.modes.trince.ruleset import TrinceWorld


@stored("trince.StoryShown")
class StoryShown:
    pass


def show(world: TrinceWorld) -> StoryShown | None:
    return None
