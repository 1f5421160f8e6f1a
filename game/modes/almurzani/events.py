"""What happens in the Almurzani and in no other mode."""

from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer
from game.modes.almurzani.fighters import Wound


@stored("almurzani.Wounded")
class Wounded(Event):
    wound: Wound

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} takes a {self.wound.severity} wound: {self.wound.words}."

    def caption(self) -> str:
        return self.wound.words[:1].upper() + self.wound.words[1:]


@stored("almurzani.Floored")
class Floored(Event):
    """`who` has lost, and lies at the winner's feet."""

    by: Entity


@stored("almurzani.Spared")
class Spared(Event):
    by: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.by)} spares {name(self.who)}."

    def caption(self) -> str:
        return "Spared!"


@stored("almurzani.Surrendered")
class Surrendered(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} surrenders."

    def caption(self) -> str:
        return "I yield!"


@stored("almurzani.StopOffered")
class StopOffered(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} offers to stop."

    def caption(self) -> str:
        return "Enough?"


@stored("almurzani.StopAgreed")
class StopAgreed(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} agrees."

    def caption(self) -> str:
        return "Enough."


@stored("almurzani.StopRefused")
class StopRefused(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} will not stop."

    def caption(self) -> str:
        return "No!"


@stored("almurzani.WinnerSurvived")
class WinnerSurvived(Event):
    def line(self, name: Namer) -> str:
        return f"Every roll would kill {name(self.who)}, but a winner cannot die."

    def caption(self) -> str:
        return "Too proud to die"


@stored("almurzani.GambitsShown")
class GambitsShown(Event):
    picks: tuple[tuple[Entity, str], ...]
    better: Entity | None

    def line(self, name: Namer) -> str:
        picks = " ".join(f"{name(fighter)}: {pick.lower()}." for fighter, pick in self.picks)
        return f"{picks} {name(self.better) if self.better else 'Neither'} has the better of it."
