"""What happened, as typed facts that the window animates and the log puts into words."""

from typing import Literal, NamedTuple

from game.engine.dice import Dice, Faces
from game.engine.point import Path, Point
from game.engine.questions import Track
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer

Outcome = Literal["lands", "clashes", "misses", "barges"]


def inches(length: float) -> str:
    return f"{round(length, 1):g}″"


def counted(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


class Modifier(NamedTuple):
    amount: int
    why: str


class Cast(NamedTuple):
    """One party's dice in a roll."""

    by: Entity
    dice: Dice
    modifiers: tuple[Modifier, ...] = ()

    @property
    def bonus(self) -> int:
        bonus = 0
        for modifier in self.modifiers:
            bonus += modifier.amount
        return bonus

    def total(self, faces: Faces) -> int:
        return self.dice.total(faces) + self.bonus

    def __str__(self) -> str:
        return " ".join([str(self.dice), *self.reasons()])

    def reasons(self) -> list[str]:
        return [f"{signed(part.amount)} ({part.why})" for part in self.modifiers if part.amount]


@stored("engine.Rolled")
class Rolled(Event):
    title: str
    casts: tuple[Cast, ...]
    faces: tuple[Faces, ...] | None  # None when rolled face down
    need: str
    result: str
    success: bool | None = None

    def line(self, name: Namer) -> str:
        if self.faces is None:
            return f"{self.title}, rolled face down: {self.result}."
        sums = []
        for cast, faces in zip(self.casts, self.faces, strict=True):
            words = [str(cast.dice.total(faces)), *cast.reasons()]
            sums.append(" ".join([name(cast.by), *words] if len(self.casts) > 1 else words))
        need = f" (needs {self.need})" if self.need and self.success is not None else ""
        return f"{self.title}{need}: {', '.join(sums)}. {self.result}."


@stored("engine.Announced")
class Announced(Event):
    """Something that needs saying but not animating."""

    words: str
    shout: str = ""

    def line(self, name: Namer) -> str:
        return self.words

    def caption(self) -> str:
        return self.shout


@stored("engine.Entered")
class Entered(Event):
    """Fighters come in together, each from a gate. `who` is FIGHT."""

    tracks: tuple[Track, ...]


@stored("engine.RoundBegan")
class RoundBegan(Event):
    round: int
    called: str = "Round"

    def line(self, name: Namer) -> str:
        return f"{self.called} {self.round}"


@stored("engine.TurnBegan")
class TurnBegan(Event):
    pass


@stored("engine.Walked")
class Walked(Event):
    path: Path
    distance: float

    def line(self, name: Namer) -> str:
        if not round(self.distance, 1):
            return f"{name(self.who)} shifts their feet."
        return f"{name(self.who)} moves {inches(self.distance)}."


@stored("engine.Struck")
class Struck(Event):
    """A swing, whatever comes of it."""

    victim: Entity
    outcome: Outcome
    off_hand: bool = False


@stored("engine.Blocked")
class Blocked(Event):
    """`who` turned a blow aside with this."""

    means: str

    def caption(self) -> str:
        return f"{self.means}!"


@stored("engine.Pushed")
class Pushed(Event):
    """`who` slid back, and anyone with a later track was shoved on."""

    tracks: tuple[Track, ...]

    def line(self, name: Namer) -> str:
        path = self.tracks[0].path
        distance = path[0].distance(path[-1])
        if round(distance, 1) == 0:
            return f"{name(self.who)} has nowhere to go."
        others = " and ".join(name(track.entity) for track in self.tracks[1:])
        into = f", shoving {others} on" if others else ""
        return f"{name(self.who)} is driven back {inches(distance)}{into}."


@stored("engine.ItemThrown")
class ItemThrown(Event):
    item: Entity
    path: Path


@stored("engine.ItemFell")
class ItemFell(Event):
    """It left `who`, or the spot where it lay, and skittered to where the scene shows it."""

    item: Entity
    start: Point


@stored("engine.ItemTaken")
class ItemTaken(Event):
    item: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} takes up the {name(self.item).lower()}."


@stored("engine.LimbLost")
class LimbLost(Event):
    limb: Entity
    by: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}’s {name(self.limb)} flies off."


@stored("engine.Fell")
class Fell(Event):
    """`who` is out of the fight."""

    by: Entity
    how: str  # follows the name: "is impaled"

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} {self.how}."


@stored("engine.LeverPulled")
class LeverPulled(Event):
    lever: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} pulls the lever."


@stored("engine.PortcullisMoved")
class PortcullisMoved(Event):
    raised: bool

    def line(self, name: Namer) -> str:
        return "A portcullis rises." if self.raised else "A portcullis slams down."


@stored("engine.FightEnded")
class FightEnded(Event):
    champions: tuple[Entity, ...]
    words: str

    def line(self, name: Namer) -> str:
        return self.words
