"""Who felled whom, and with what, worked out from the events that led up to it."""

from collections.abc import Mapping

from game.engine.events import Event, Fell, ItemThrown, Pushed, Rolled, Struck, TurnBegan
from game.engine.scene import Scene
from game.engine.world import Entity
from game.modes.trince.events import Hurt
from game.modes.warhammer.events import AttackBegan, Judged, Yielded

_WALL = "Wall"  # the title of a roll for being slammed into the arena's own wall


class Falls:
    def __init__(self) -> None:
        self.told: dict[Entity, str] = {}  # how each fighter's fight ended
        self._means = ""  # of the blow that is being struck: "with the axe"
        self._terrain = ""  # the name of what deals it, if no weapon does

    def hear(self, event: Event, scene: Scene, names: Mapping[Entity, str]) -> str:
        """Gives the event's line for the log, with the credit if it is a fall."""
        line = event.line(names.__getitem__)
        match event:
            case Fell():
                line = self.told[event.who] = f"{line} {self._credit(event, scene, names)}".strip()
            case Yielded() | Judged():
                self.told[event.who] = f"{self.told.get(event.who, '')} {line}".strip()
            case AttackBegan():
                self._with(event.weapon)
                self._terrain = "" if event.weapon else names[event.who]
            case Rolled() if event.title in (_WALL, *(piece.name for piece in scene.fixtures)):
                self._terrain = event.title
            case Struck() if striker := scene.figure(event.who):
                self._terrain = ""
                hands = {stat.label: stat.value for stat in striker.stats}
                if held := hands.get("Left hand" if event.off_hand else "Right hand"):
                    self._with(held)
            case ItemThrown():
                self._with(f"thrown {names[event.item]}")
            case Hurt():
                self._means = f"({event.cause.lower()})" if event.cause else ""
            case TurnBegan() | Pushed():
                self._with("")
        return line

    def _with(self, weapon: str) -> None:
        self._means, self._terrain = f"with the {weapon.lower()}" if weapon else "", ""

    def _credit(self, fall: Fell, scene: Scene, names: Mapping[Entity, str]) -> str:
        by = names[fall.by] if fall.by != fall.who and scene.figure(fall.by) else ""
        if self._terrain:
            return f"Felled by the {self._terrain.lower()}" + (f", thanks to {by}." if by else ".")
        culprit = " ".join(filter(None, [by, self._means])) if by else self._means.strip("()")
        return f"Felled by {culprit}." if culprit else ""
