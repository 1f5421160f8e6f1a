"""A beat of a fight that is being played, whose scene is not described until it is wanted."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.rules import Rules
from game.engine.scene import Beat, Scene
from game.engine.world import Event, World


@dataclass(eq=False)
class LiveBeat:
    """One blow makes a dozen events, and their scenes would together take longer than a frame."""

    event: Event
    world: World[Rules]  # a copy, as it was just then

    @cached_property
    def scene(self) -> Scene:
        return self.world.rules.public_scene(self.world)


AnyBeat = Beat | LiveBeat
