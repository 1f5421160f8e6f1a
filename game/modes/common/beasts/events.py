"""What beasts do, and what befalls them."""

from game.engine.events import counted
from game.engine.point import Point
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


@stored("common.BeastReleased")
class BeastReleased(Event):
    gate: Point | None  # None for one that comes up through the sand where it stands

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} is let into the arena."


@stored("common.BeastHunts")
class BeastHunts(Event):
    prey: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} goes for {name(self.prey)}."


@stored("common.BeastWounded")
class BeastWounded(Event):
    by: Entity
    wounds: int

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} loses {counted(self.wounds, 'wound')}."

    def caption(self) -> str:
        return f"−{self.wounds}"
