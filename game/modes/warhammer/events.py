"""What happens only in a Warhammer-stat bout."""

from game.engine.dice import Dice
from game.engine.events import Modifier, signed
from game.engine.point import Path
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer
from game.modes.warhammer.blows import Needs


@stored("warhammer.Charged")
class Charged(Event):
    target: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} charges {name(self.target)}."

    def caption(self) -> str:
        return "Charge!"


@stored("warhammer.ShoveBegan")
class ShoveBegan(Event):
    target: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} shoves {name(self.target)}."

    def caption(self) -> str:
        return "Shove!"


@stored("warhammer.TurnLost")
class TurnLost(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} is still reeling, and loses the turn."

    def caption(self) -> str:
        return "Reeling"


@stored("warhammer.BrokeAway")
class BrokeAway(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} breaks away."

    def caption(self) -> str:
        return "Away!"


@stored("warhammer.DrivenTogether")
class DrivenTogether(Event):
    def line(self, name: Namer) -> str:
        return "The guards drive the fighters together."

    def caption(self) -> str:
        return "The guards!"


@stored("warhammer.StanceTaken")
class StanceTaken(Event):
    stance: str  # its name

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}’s stance: {self.stance.lower()}."

    def caption(self) -> str:
        return self.stance


@stored("warhammer.AttacksLost")
class AttacksLost(Event):
    stunned: bool  # or else knocked down

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} is {'stunned' if self.stunned else 'down'}, and cannot strike."


@stored("warhammer.AttackBegan")
class AttackBegan(Event):
    """The dice of one blow follow. `who` is a fighter, or the terrain that deals it."""

    victim: Entity
    needs: Needs
    weapon: str = ""  # its name; terrain has none
    number: int = 1
    of: int = 1
    aim: str = ""  # the name of the part, if it is not a plain blow

    def line(self, name: Namer) -> str:
        if not self.weapon:
            return f"The {name(self.who).lower()} catches {name(self.victim)}."
        count = f", {self.number} of {self.of}" if self.of > 1 else ""
        victim = f"{name(self.victim)}’s {self.aim.lower()}" if self.aim else name(self.victim)
        return f"{name(self.who)} attacks {victim} ({self.weapon.lower()}{count})."


@stored("warhammer.ShotBegan")
class ShotBegan(AttackBegan):
    def line(self, name: Namer) -> str:
        count = f", {self.number} of {self.of}" if self.of > 1 else ""
        return f"{name(self.who)} lets fly at {name(self.victim)} ({self.weapon.lower()}{count})."


@stored("warhammer.HitTaken")
class HitTaken(AttackBegan):
    """An automatic hit that a step deals. `who` is the victim too."""

    cause: str = ""

    def line(self, name: Namer) -> str:
        return f"{name(self.victim)} takes a hit{f' ({self.cause.lower()})' if self.cause else ''}."


@stored("warhammer.Healed")
class Healed(Event):
    wounds: int
    cause: str

    def line(self, name: Namer) -> str:
        cause = f" ({self.cause.lower()})" if self.cause else ""
        return f"{name(self.who)} is healed{cause}: {self.caption()}."

    def caption(self) -> str:
        return f"{signed(self.wounds)} W"


@stored("warhammer.NetCast")
class NetCast(Event):
    net: str  # its name

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} casts the {self.net.lower()}."

    def caption(self) -> str:
        return f"{self.net}!"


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
        losses = f": {self.losses}" if self.losses else ""
        return f"{name(self.who)} {self.told}{losses}."

    def caption(self) -> str:
        return self.injury


@stored("warhammer.InjuryIgnored")
class InjuryIgnored(Event):
    injury: str  # its name
    means: str

    def line(self, name: Namer) -> str:
        return f"{self.means}: {name(self.who)} ignores “{self.injury.lower()}”."

    def caption(self) -> str:
        return f"{self.means}!"


@stored("warhammer.Slammed")
class Slammed(Event):
    against: Entity | None  # None for the wall

    def line(self, name: Namer) -> str:
        what = name(self.against).lower() if self.against else "wall"
        return f"{name(self.who)} is dashed against the {what}."

    def caption(self) -> str:
        return "Slam!"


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
