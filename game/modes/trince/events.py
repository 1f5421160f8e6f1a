"""What happens in a run, beyond what happens in any fight."""

from dataclasses import dataclass

from game.content.faults import listed
from game.engine.events import Entered, Event, Namer, Pushed, Struck, Walked, counted, signed
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.world import Entity
from game.modes.trince.vocabulary import Mood


def _owing_to(cause: str) -> str:
    return f" ({cause.lower()})" if cause else ""


@dataclass(frozen=True, slots=True)
class Happened(Event):
    """An event from the table, as it appears to be."""

    id: str
    name: str
    text: str
    mood: Mood
    art: str | None

    def line(self, name: Namer) -> str:
        return f"{self.name}: {self.text}"


@dataclass(frozen=True, slots=True)
class Released(Entered):
    number: int | None  # None for an extra monster

    def line(self, name: Namer) -> str:
        monsters = listed([name(track.entity) for track in self.tracks])
        return f"Release {self.number}: {monsters}." if self.number else f"Let in: {monsters}."


@dataclass(frozen=True, slots=True)
class WaveCleared(Event):
    number: int
    victory: bool

    def line(self, name: Namer) -> str:
        return f"Release {self.number} is cleared.{' Victory!' if self.victory else ''}"


@dataclass(frozen=True, slots=True)
class Stepped(Walked):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} moves {counted(len(self.path) - 1, 'square')}."


@dataclass(frozen=True, slots=True)
class Marched(Event):
    """Creatures move at the same time, of their own will or adrift. `who` is FIGHT."""

    tracks: tuple[Track, ...]


@dataclass(frozen=True, slots=True)
class Swung(Struck):
    """A blow from one square to another."""


@dataclass(frozen=True, slots=True)
class Knocked(Pushed):
    squares: int

    def line(self, name: Namer) -> str:
        if not self.squares:
            return f"{name(self.who)} has nowhere to go."
        return f"{name(self.who)} is knocked {counted(self.squares, 'square')}."


@dataclass(frozen=True, slots=True)
class Flew(Event):
    """Something flies to a square: from `start`, or else from the stands."""

    art: str
    end: Point
    start: Point | None = None


@dataclass(frozen=True, slots=True)
class Landed(Event):
    """`who` is an item."""

    def line(self, name: Namer) -> str:
        return f"The {name(self.who).lower()} lands on the sand."


@dataclass(frozen=True, slots=True)
class Used(Event):
    """An item, a spell or a piece of showing off."""

    words: str  # follows the name
    art: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} {self.words}."


@dataclass(frozen=True, slots=True)
class ItemGone(Event):
    """`who` is the item."""

    words: str = ""
    broken_at: Point | None = None

    def line(self, name: Namer) -> str:
        return self.words

    def uses_up(self) -> tuple[Entity, ...]:
        return (self.who,)


@dataclass(frozen=True, slots=True)
class Hurt(Event):
    wounds: int
    fire: bool
    cause: str

    def line(self, name: Namer) -> str:
        if not self.wounds:
            return f"{name(self.who)} is unharmed."
        return f"{name(self.who)} loses {counted(self.wounds, 'wound')}{_owing_to(self.cause)}."

    def caption(self) -> str:
        return signed(-self.wounds) if self.wounds else "Unharmed"


@dataclass(frozen=True, slots=True)
class Healed(Event):
    wounds: int
    cause: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} gains {counted(self.wounds, 'wound')}{_owing_to(self.cause)}."

    def caption(self) -> str:
        return signed(self.wounds)


@dataclass(frozen=True, slots=True)
class EffectBegan(Event):
    name: str
    help: str
    mood: Mood
    art: str | None

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}: {self.name}. {self.help}"

    def caption(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class EffectEnded(Event):
    name: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}: “{self.name}” is over."


@dataclass(frozen=True, slots=True)
class HazardShown(Event):
    """A hazard is laid in the open, or a hidden one is sprung by `who`."""

    name: str
    art: str
    squares: tuple[Point, ...]
    sprung: bool

    def line(self, name: Namer) -> str:
        if self.sprung:
            return f"{name(self.who)} finds the {self.name.lower()}."
        return f"{self.name} covers {counted(len(self.squares), 'square')}."


@dataclass(frozen=True, slots=True)
class TumbledIn(Event):
    at: Point

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} lands in the arena, and cannot get out."


@dataclass(frozen=True, slots=True)
class Offered(Event):
    """The guild's offer, which the scene describes."""

    words: str

    def line(self, name: Namer) -> str:
        return self.words


@dataclass(frozen=True, slots=True)
class CrowdStirred(Event):
    points: int
    why: str

    def line(self, name: Namer) -> str:
        mood = "excited" if self.points > 0 else "bored"
        return f"{self.why}: the crowd is {mood} ({signed(self.points)})."
