"""What aimed blows, missiles and criticals bring about."""

from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer
from game.modes.warhammer.spectacle.tables import LimbId


@stored("warhammer.LimbDisabled")
class LimbDisabled(Event):
    by: Entity
    limb: LimbId

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}’s {self.limb.replace('_', ' ')} is out of use."

    def caption(self) -> str:
        return "Lamed!" if self.limb == "leg" else f"{self.limb.replace('_', ' ').capitalize()}!"


@stored("warhammer.Disarmed")
class Disarmed(Event):
    item: Entity

    def line(self, name: Namer) -> str:
        return f"The {name(self.item).lower()} flies from {name(self.who)}’s hand."


@stored("warhammer.CriticalStruck")
class CriticalStruck(Event):
    """`who` is the victim."""

    critical: str  # its name

    def caption(self) -> str:
        return f"{self.critical}!"


@stored("warhammer.UntanglingBegan")
class UntanglingBegan(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} spends the round on the net."

    def caption(self) -> str:
        return "Struggling"


@stored("warhammer.Untangled")
class Untangled(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} throws off the net."

    def caption(self) -> str:
        return "Free!"
