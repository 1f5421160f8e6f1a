"""What fells a fighter, worked out from the events that lead up to the fall."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.engine.events import ItemThrown, Rolled, RoundBegan, Struck, TurnBegan, Walked
from game.engine.world import FIGHT, Entity, Event, Namer
from game.modes.common.events import TerrainActs
from game.modes.common.spectacle.perils.events import PerilActs, PerilStruck
from game.modes.common.steps.events import Happened
from game.modes.ott.words import WALL
from game.modes.trince.events import Flew, HazardShown, Hurt
from game.modes.warhammer.events import AttackBegan, HitTaken, ShotBegan, Slammed

Kind = Literal["blow", "throw", "terrain", "peril"]


class Cause(NamedTuple):
    kind: Kind = "blow"
    means: str = ""  # the name of the weapon, the terrain or the poison, if the events give it
    dealer: Entity = FIGHT  # who struck or threw


_UNKNOWN = Cause()


class Causes:
    """Hears a fight's events. When one of them is a fall, `latest` is what brought it about."""

    def __init__(self) -> None:
        self.latest = _UNKNOWN
        self._hazards: set[str] = set()  # those that events have laid, by name
        self._happening = ""  # the name of the last peril, or event from a table

    def hear(self, event: Event, name: Namer, is_terrain: Callable[[str], bool]) -> None:
        # Most events are of these kinds, and `match` is slow.
        if type(event) is Rolled:
            if event.title == WALL or is_terrain(event.title):
                self.latest = Cause("terrain", event.title)
        elif type(event) is TurnBegan:
            self.latest = _UNKNOWN
        elif type(event) not in (Walked, RoundBegan):
            self._hear_another(event, name, is_terrain)

    def _hear_another(self, event: Event, name: Namer, is_terrain: Callable[[str], bool]) -> None:
        match event:
            case Struck():
                announced = self.latest.kind == "blow" and self.latest.dealer == event.who
                self.latest = Cause("blow", self.latest.means if announced else "", event.who)
            case HazardShown():
                self._hazards.add(event.name)
            case Happened():
                self.latest, self._happening = Cause("peril"), event.name
            case PerilStruck() | PerilActs():
                self._happening = name(event.who)
                self.latest = Cause("peril", self._happening)
            case Hurt() | HitTaken():
                if event.cause in self._hazards or is_terrain(event.cause):
                    self.latest = Cause("terrain", event.cause)
                elif event.cause not in ("", self._happening):
                    self.latest = Cause("blow", event.cause)
            case _:
                self.latest = _announced_by(event, name) or self.latest


def _announced_by(event: Event, name: Namer) -> Cause | None:
    match event:
        case ShotBegan():
            return Cause("throw", event.weapon, event.who)
        case AttackBegan() if event.weapon:
            return Cause("blow", event.weapon, event.who)
        case AttackBegan() | TerrainActs():
            return Cause("terrain", name(event.who))
        case Slammed():
            return Cause("terrain", name(event.against) if event.against else WALL)
        case ItemThrown():
            return Cause("throw", f"thrown {name(event.item)}", event.who)
        case Flew() if event.start:
            return Cause("throw", dealer=event.who)
    return None
