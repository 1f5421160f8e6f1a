"""What perils do."""

from game.engine.appearance import Footprint
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


@stored("common.PerilMarked")
class PerilMarked(Event):
    """`who` is the mark."""

    due: str  # "after 2 turns"
    by: Entity | None = None  # who chose the place

    def line(self, name: Namer) -> str:
        chosen = f", where {name(self.by)} wants it" if self.by else ""
        return f"Marked on the sand{chosen}: {name(self.who).lower()}. It strikes {self.due}."


@stored("common.PerilStruck")
class PerilStruck(Event):
    """`who` is the mark, which has left the scene."""

    footprint: Footprint
    art: str
    sound: str
    caught: tuple[Entity, ...]

    def line(self, name: Namer) -> str:
        caught = " and ".join(map(name, self.caught)) or "nobody"
        return f"The {name(self.who).lower()} catches {caught}."


@stored("common.PerilActs")
class PerilActs(Event):
    """The steps of this mark's peril follow, for one whom it has caught."""

    victim: Entity
