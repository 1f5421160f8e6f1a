"""What the floor does."""

from game.engine.point import Point
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


@stored("trince.FloorChanged")
class FloorChanged(Event):
    name: str
    help: str

    def line(self, name: Namer) -> str:
        return f"The floor changes: {self.name}. {self.help}"


@stored("trince.Swallowed")
class Swallowed(Event):
    at: Point

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} goes over the edge."


@stored("trince.PortcullisDropped")
class PortcullisDropped(Event):
    """`who` has thrown the lever. Each portcullis falls, and is wound up again at once."""

    lever: Entity
    squares: tuple[Point, ...]

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} throws the lever, and the portcullis slams down."
