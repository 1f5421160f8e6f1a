"""The shape of `rules/ott/spectacle.yaml`."""

from game.content.schema import Row, Settings
from game.modes.common.arenas import Inches


class Spectacle(Row):
    step_after_shove: Inches
    """With `footwork`, the inches that a fighter may move after winning a shove on their turn."""


SPECTACLE = Settings("ott/spectacle", Spectacle)
