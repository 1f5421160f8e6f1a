"""What happens under `choose_the_gate`."""

from game.engine.stored import stored
from game.engine.world import Event, Namer


@stored("trince.GatesOffered")
class GatesOffered(Event):
    """The scene describes them."""


@stored("trince.GateChosen")
class GateChosen(Event):
    side: str
    name: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} points to the {self.side} gate: {self.name.lower()}."


@stored("trince.PrizeWon")
class PrizeWon(Event):
    name: str
    art: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} wins the gate’s prize: {self.name.lower()}."

    def caption(self) -> str:
        return f"{self.name}!"


@stored("trince.PrizeLost")
class PrizeLost(Event):
    name: str
    art: str

    def line(self, name: Namer) -> str:
        return f"That took too long, and the gate’s prize is lost: {self.name.lower()}."

    def caption(self) -> str:
        return "Too slow!"
