"""What happens only in the modes that have terrain."""

from game.engine.stored import stored
from game.engine.world import Event, Namer


@stored("common.PortcullisJammed")
class PortcullisJammed(Event):
    def line(self, name: Namer) -> str:
        return "The portcullis cannot close on a body."

    def caption(self) -> str:
        return "Jammed"
