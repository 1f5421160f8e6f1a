"""The marks of perils, as footwork reckons with them."""

from typing import Any

from game.engine.scene import Mark
from game.engine.world import World


def marks_in(world: World[Any]) -> tuple[Mark, ...]:
    return tuple(world[Mark].values())
