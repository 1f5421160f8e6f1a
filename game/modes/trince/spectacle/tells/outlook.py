"""What will hit whom if the warrior's phase ends now. `rules/tells/outlook.py` works it out."""

from typing import Literal, NamedTuple

from game.engine.point import Path, Point
from game.engine.world import Entity


class Victim(NamedTuple):
    who: Entity
    harm: int  # 0 for a plain attack, which the dice settle
    fatal: bool = False  # with all else that lands on it


class Threat(NamedTuple):
    """A great blow, a thing thrown by the crowd, a plain attack, or a monster that waits."""

    source: Entity  # FIGHT for the crowd
    kind: Literal["blow", "thrown", "strike", "wait"]
    name: str
    help: str
    art: str
    squares: tuple[Point, ...] = ()
    victims: tuple[Victim, ...] = ()
    harm: int = 0  # before armour
    attacks: int = 0  # of a plain attack
    path: Path = ()  # of a charge or a lunge, from where the monster stands
    lobbed: bool = False  # aimed at a square, over all that is between


class Outlook(NamedTuple):
    threats: tuple[Threat, ...] = ()
    drift: Point | None = None  # where the warrior will drift to
    drift_direction: str = ""  # as rolled, even if the way is barred

    @property
    def marks(self) -> frozenset[Point]:
        """The squares on which something will land with no roll."""
        sure = [threat for threat in self.threats if threat.kind != "strike"]
        return frozenset([square for threat in sure for square in threat.squares])

    def against(self, who: Entity) -> list[Threat]:
        return [threat for threat in self.threats if any(hit.who == who for hit in threat.victims)]

    def harm_to(self, who: Entity) -> int:
        """What is certain. Plain attacks come on top."""
        return sum(
            [hit.harm for threat in self.threats for hit in threat.victims if hit.who == who]
        )

    def strikers(self, who: Entity) -> list[Entity]:
        return [threat.source for threat in self.against(who) if threat.kind == "strike"]
