"""What happens only in the modes that have terrain."""

from game.engine.stored import stored
from game.engine.world import Event, Namer


@stored("common.PortcullisJammed")
class PortcullisJammed(Event):
    def line(self, name: Namer) -> str:
        return "The portcullis cannot close on a body."

    def caption(self) -> str:
        return "Jammed"


@stored("common.TerrainLaid")
class TerrainLaid(Event):
    def line(self, name: Namer) -> str:
        return f"New on the sand: {name(self.who).lower()}."


@stored("common.TerrainGone")
class TerrainGone(Event):
    def line(self, name: Namer) -> str:
        return f"The {name(self.who).lower()} is gone."


@stored("common.TerrainActs")
class TerrainActs(Event):
    """The steps of this piece follow."""
