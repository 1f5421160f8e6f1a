"""What the crowd gives and takes."""

from game.engine.events import counted, signed
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer

TOKEN = "favour token"  # never just "favour", which is also the schools' track


@stored("spectacle.FavourGained")
class FavourGained(Event):
    amount: int
    why: str  # "for a limb"
    giver: Entity | None = None  # a voice in the stands

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} gains {counted(self.amount, TOKEN)} {self.why}."

    def caption(self) -> str:
        return f"{counted(self.amount, 'token')} {self.why}"


@stored("spectacle.FavourLost")
class FavourLost(Event):
    amount: int
    why: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} loses {counted(self.amount, TOKEN)} {self.why}."

    def caption(self) -> str:
        return f"Booed {self.why}"


@stored("spectacle.FavourSpent")
class FavourSpent(Event):
    amount: int
    on: str  # "a cheer"

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} spends {counted(self.amount, TOKEN)} on {self.on}."


@stored("spectacle.CheeredOn")
class CheeredOn(Event):
    bonus: int  # in all
    giver: Entity | None = None

    def line(self, name: Namer) -> str:
        who = name(self.giver) if self.giver else "The crowd"
        return f"{who} cheers {name(self.who)} on: {signed(self.bonus)} to their next roll."

    def caption(self) -> str:
        return f"Cheered on: {signed(self.bonus)}"


@stored("spectacle.Flourished")
class Flourished(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} plays to the crowd."


@stored("spectacle.GiftThrown")
class GiftThrown(Event):
    """The item flies from the stands to the feet of `who`."""

    item: Entity
    giver: Entity | None = None

    def line(self, name: Namer) -> str:
        who = name(self.giver) if self.giver else "The crowd"
        return f"{who} throws the {name(self.item).lower()} to {name(self.who)}."
