"""What happens only in a Warhammer-stat bout."""

from game.engine.dice import Dice
from game.engine.events import Event, Modifier, Namer, signed
from game.engine.point import Path
from game.engine.stored import stored
from game.engine.world import Entity
from game.modes.warhammer.blows import Needs


@stored("warhammer.AttackBegan")
class AttackBegan(Event):
    """The dice of one blow follow. `who` is a fighter, or the terrain that deals it."""

    victim: Entity
    needs: Needs
    weapon: str = ""  # its name; terrain has none
    number: int = 1
    of: int = 1

    def line(self, name: Namer) -> str:
        if not self.weapon:
            return f"The {name(self.who).lower()} catches {name(self.victim)}."
        count = f", {self.number} of {self.of}" if self.of > 1 else ""
        return f"{name(self.who)} attacks {name(self.victim)} ({self.weapon.lower()}{count})."


@stored("warhammer.ShotBegan")
class ShotBegan(AttackBegan):
    def line(self, name: Namer) -> str:
        count = f", {self.number} of {self.of}" if self.of > 1 else ""
        return f"{name(self.who)} lets fly at {name(self.victim)} ({self.weapon.lower()}{count})."


@stored("warhammer.Loosed")
class Loosed(Event):
    """A missile's flight."""

    target: Entity
    art: str
    path: Path
    strikes: bool


@stored("warhammer.TrickCameOff")
class TrickCameOff(Event):
    trick: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}’s trick comes off: {self.trick.lower()}."


@stored("warhammer.Swayed")
class Swayed(Event):
    """Crowd Favour has moved. Both numbers are as `who` sees them."""

    by: int
    now: int
    why: str

    def line(self, name: Namer) -> str:
        now = signed(self.now) if self.now else "level"
        return f"Favour {signed(self.by)} to {name(self.who)} for {self.why}: now {now}."


@stored("warhammer.Injured")
class Injured(Event):
    by: Entity
    injury: str  # its name
    told: str
    losses: str
    harmed: bool

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} {self.told}{': ' * bool(self.losses)}{self.losses}."

    def caption(self) -> str:
        return self.injury


@stored("warhammer.Yielded")
class Yielded(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} yields."

    def caption(self) -> str:
        return "I yield!"


@stored("warhammer.MercyAsked")
class MercyAsked(Event):
    ld: int
    favour: tuple[Modifier, ...]
    most: int  # the highest total that spares
    dice: Dice
    spread: tuple[tuple[int, float], ...]  # each total that they can show, and its chance

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} raises a finger for mercy."


@stored("warhammer.Judged")
class Judged(Event):
    spared: bool

    def line(self, name: Namer) -> str:
        fate = "up: {} is spared" if self.spared else "down: {} is put to death"
        return f"Thumbs {fate.format(name(self.who))}."
