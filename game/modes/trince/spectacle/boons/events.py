"""What happens under `boons`."""

from game.engine.events import counted
from game.engine.stored import stored
from game.engine.world import Event, Namer


@stored("trince.BoonTaken")
class BoonTaken(Event):
    boon: str
    name: str
    art: str | None

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} takes a boon: {self.name}."


@stored("trince.BoonFired")
class BoonFired(Event):
    """Its steps are about to be followed."""

    boon: str
    name: str
    art: str | None

    def caption(self) -> str:
        return f"{self.name}!"


@stored("trince.BoonsOffered")
class BoonsOffered(Event):
    """The scene describes them."""

    names: tuple[str, ...]

    def line(self, name: Namer) -> str:
        return f"Boons on offer: {', '.join(self.names)}."


@stored("trince.PointsSpent")
class PointsSpent(Event):
    points: int
    why: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} spends {counted(self.points, 'excited point')} {self.why}."
