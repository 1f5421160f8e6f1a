"""What happens only in an OTT fight."""

from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


@stored("ott.LostWithoutRoll")
class LostWithoutRoll(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} has no arms, and loses without a roll."

    def caption(self) -> str:
        return "Helpless"


@stored("ott.HadNothingToLose")
class HadNothingToLose(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} has nothing of the kind left to lose."


@stored("ott.Disarmed")
class Disarmed(Event):
    item: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}’s {name(self.item).lower()} is knocked away."

    def caption(self) -> str:
        return "Disarmed"


@stored("ott.LostTurn")
class LostTurn(Event):
    effect: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} loses the turn: {self.effect.lower()}."

    def caption(self) -> str:
        return "Loses the turn"


@stored("ott.CrowdWillPick")
class CrowdWillPick(Event):
    why: str

    def line(self, name: Namer) -> str:
        return f"{self.why} The crowd will pick the champion."
