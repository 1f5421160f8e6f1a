"""Free steps, shoves and collisions."""

from game.engine.events import counted
from game.engine.point import Point
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer
from game.modes.trince.events import Knocked


@stored("trince.Sidestepped")
class Sidestepped(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} steps round, with no escape roll."


@stored("trince.Shoved")
class Shoved(Knocked):
    by: Entity

    def line(self, name: Namer) -> str:
        how_far = f" {counted(self.squares, 'square')}" if self.squares else ""
        return f"{name(self.by)} shoves {name(self.who)}{how_far}."


@stored("trince.Collided")
class Collided(Event):
    against: Entity | None  # a creature, a piece of scenery, or None for the wall
    at: Point

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} slams into {name(self.against) if self.against else 'the wall'}."
