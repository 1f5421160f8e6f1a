"""What happens only in the modes that have terrain."""

from game.engine.events import Pushed, inches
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


@stored("common.KnockedOn")
class KnockedOn(Pushed):
    """`who` takes up what was left of the slide just before."""

    def line(self, name: Namer) -> str:
        start, end = self.tracks[0].path
        if round(distance := start.distance(end), 1) == 0:
            return f"{name(self.who)} takes the knock, and has nowhere to go."
        return f"{name(self.who)} is knocked on {inches(distance)}."

    def caption(self) -> str:
        return "Knocked on"


@stored("common.DrivenBack")
class DrivenBack(Pushed):
    """`who` gives ground in a stalemate. The second track is the attacker's, who follows."""

    def line(self, name: Namer) -> str:
        (_, (start, end)), (attacker, _) = self.tracks
        ground = inches(start.distance(end))
        return f"{name(self.who)} gives {ground} of ground, and {name(attacker)} follows."
