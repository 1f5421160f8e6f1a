"""What happens in the Almurzani and in no other mode."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer
from game.modes.almurzani.fighters import Wound
from game.modes.almurzani.tables import Motion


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
        return _picks_line(name, self.picks, self.better)


class Played(NamedTuple):
    fighter: Entity
    name: str
    motion: Motion


@stored("almurzani.GambitsMet")
class GambitsMet(Event):
    """The picks of the house rule Breath are shown, and paid for."""

    played: tuple[Played, ...]
    better: Entity | None

    def line(self, name: Namer) -> str:
        return _picks_line(name, [(pick.fighter, pick.name) for pick in self.played], self.better)


@stored("almurzani.Staggered")
class Staggered(Event):
    poise: int  # lost
    breath: int

    def line(self, name: Namer) -> str:
        winded = f" and {self.breath} breath" if self.breath else ""
        return f"{name(self.who)} loses {self.poise} poise{winded}."

    def caption(self) -> str:
        return f"−{self.poise} poise"


def _picks_line(name: Namer, picks: Sequence[tuple[Entity, str]], better: Entity | None) -> str:
    told = " ".join(f"{name(fighter)}: {pick.lower()}." for fighter, pick in picks)
    return f"{told} {name(better) if better else 'Neither'} has the better of it."
