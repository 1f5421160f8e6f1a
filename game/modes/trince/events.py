"""What happens in a run, beyond what happens in any fight."""

from game.content.faults import listed
from game.engine.events import Entered, Pushed, Struck, Walked, counted, signed
from game.engine.point import Point
from game.engine.questions import Track
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


def _owing_to(cause: str) -> str:
    return f" ({cause.lower()})" if cause else ""


@stored("trince.Released")
class Released(Entered):
    number: int | None  # None for an extra monster

    def line(self, name: Namer) -> str:
        monsters = listed([name(track.entity) for track in self.tracks])
        return f"Release {self.number}: {monsters}." if self.number else f"Let in: {monsters}."


@stored("trince.WaveCleared")
class WaveCleared(Event):
    number: int
    victory: bool

    def line(self, name: Namer) -> str:
        return f"Release {self.number} is cleared.{' Victory!' if self.victory else ''}"


@stored("trince.Stepped")
class Stepped(Walked):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} moves {counted(len(self.path) - 1, 'square')}."


@stored("trince.Marched")
class Marched(Event):
    """Creatures move at the same time, of their own will or adrift. `who` is FIGHT."""

    tracks: tuple[Track, ...]


@stored("trince.Swung")
class Swung(Struck):
    """A blow from one square to another."""


@stored("trince.Knocked")
class Knocked(Pushed):
    squares: int

    def line(self, name: Namer) -> str:
        if not self.squares:
            return f"{name(self.who)} has nowhere to go."
        return f"{name(self.who)} is knocked {counted(self.squares, 'square')}."


@stored("trince.Flew")
class Flew(Event):
    """Something flies to a square: from `start`, or else from the stands."""

    art: str
    end: Point
    start: Point | None = None


@stored("trince.Landed")
class Landed(Event):
    """`who` is an item."""

    def line(self, name: Namer) -> str:
        item = name(self.who).lower()
        return f"The {item} {'land' if item.endswith('s') else 'lands'} on the sand."


@stored("trince.Used")
class Used(Event):
    """An item, a spell or a piece of showing off."""

    words: str  # follows the name
    art: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} {self.words}."


@stored("trince.ItemGone")
class ItemGone(Event):
    """`who` is the item."""

    words: str = ""
    broken_at: Point | None = None

    def line(self, name: Namer) -> str:
        return self.words

    def uses_up(self) -> tuple[Entity, ...]:
        return (self.who,)


@stored("trince.Hurt")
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


@stored("trince.Healed")
class Healed(Event):
    wounds: int
    cause: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} gains {counted(self.wounds, 'wound')}{_owing_to(self.cause)}."

    def caption(self) -> str:
        return signed(self.wounds)


@stored("trince.HazardShown")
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


@stored("trince.TumbledIn")
class TumbledIn(Event):
    at: Point

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} lands in the arena, and cannot get out."


@stored("trince.Offered")
class Offered(Event):
    """The guild's offer, which the scene describes."""

    words: str

    def line(self, name: Namer) -> str:
        return self.words


@stored("trince.CrowdStirred")
class CrowdStirred(Event):
    points: int
    why: str

    def line(self, name: Namer) -> str:
        mood = "excited" if self.points > 0 else "bored"
        return f"{self.why}: the crowd is {mood} ({signed(self.points)})."


@stored("trince.HitWithoutRoll")
class HitWithoutRoll(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} is hit without a roll."


@stored("trince.Frightened")
class Frightened(Event):
    def caption(self) -> str:
        return "Afraid!"


@stored("trince.Pinned")
class Pinned(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} is pinned."

    def caption(self) -> str:
        return "Pinned!"


@stored("trince.KeptWaiting")
class KeptWaiting(Event):
    monsters: int

    def line(self, name: Namer) -> str:
        return f"No room for {counted(self.monsters, 'monster')} at the gates."


@stored("trince.ExtraWoundsLost")
class ExtraWoundsLost(Event):
    def line(self, name: Namer) -> str:
        return "The wounds gained beyond the starting number are gone."


@stored("trince.GiftLost")
class GiftLost(Event):
    def line(self, name: Namer) -> str:
        return "The sand is so littered that nothing more can be found."


@stored("trince.GiftWithheld")
class GiftWithheld(Event):
    def line(self, name: Namer) -> str:
        return "The restless crowd keeps its gift, and howls for a monster."


@stored("trince.Bought")
class Bought(Event):
    item: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} buys the {self.item.lower()}."
