"""Who felled whom, and with what, worked out from the events that led up to it."""

from collections.abc import Mapping

from game.engine.events import Fell, ItemThrown, Pushed, Rolled, Struck, TurnBegan
from game.engine.scene import Scene
from game.engine.world import Entity, Event
from game.modes.trince.events import Hurt
from game.modes.warhammer.events import AttackBegan, Judged, Yielded

_WALL = "Wall"  # the title of a roll for being slammed into the arena's own wall


class Falls:
    def __init__(self) -> None:
        self.told: dict[Entity, str] = {}  # how each fighter's fight ended, to go under their name
        self._means = ""  # of the blow that is being struck: "axe"
        self._terrain = ""  # the name of what deals it, if no weapon does

    def hear(self, event: Event, scene: Scene, names: Mapping[Entity, str]) -> str:
        """Gives the event's line for the log, with the credit if it is a fall."""
        line = event.line(names.__getitem__)
        match event:
            case Fell():
                credit = self._credit(event, scene, names)
                self.told[event.who] = f"{event.how[:1].upper()}{event.how[1:]}. {credit}".strip()
                line = f"{line} {credit}".strip()
            case Yielded():
                self.told[event.who] = "Yields."
            case Judged():
                thumbs = "Thumbs up." if event.spared else "Thumbs down."
                self.told[event.who] = f"{self.told.get(event.who, '')} {thumbs}".strip()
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
                self._with(event.cause)
            case TurnBegan() | Pushed():
                self._with("")
        return line

    def _with(self, means: str) -> None:
        self._means, self._terrain = means.lower(), ""

    def _credit(self, fall: Fell, scene: Scene, names: Mapping[Entity, str]) -> str:
        by = names[fall.by] if fall.by != fall.who and scene.figure(fall.by) else ""
        if self._terrain:
            return f"Felled by the {self._terrain.lower()}" + (f", thanks to {by}." if by else ".")
        culprit = f"{by} ({self._means})" if by and self._means else by or self._means
        return f"Felled by {culprit}." if culprit else ""
