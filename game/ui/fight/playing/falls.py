"""Who felled whom, and with what, in words."""

from collections.abc import Mapping

from game.engine.events import Fell, Struck
from game.engine.scene import Scene
from game.engine.world import Entity, Event
from game.modes.falls import Causes
from game.modes.warhammer.events import Judged, Yielded


class Falls:
    def __init__(self) -> None:
        self.told: dict[Entity, str] = {}  # how each fighter's fight ended, to go under their name
        self._causes = Causes()

    def hear(self, event: Event, scene: Scene, names: Mapping[Entity, str]) -> str:
        """Gives the event's line for the log, with the credit if it is a fall."""
        line, causes = event.line(names.__getitem__), self._causes
        causes.hear(event, names.__getitem__, {piece.name for piece in scene.fixtures}.__contains__)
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
            case Struck() if striker := scene.figure(event.who):
                hands = {stat.label: stat.value for stat in striker.stats}
                if held := hands.get("Left hand" if event.off_hand else "Right hand"):
                    causes.latest = causes.latest._replace(means=held)
        return line

    def is_by_the_arena(self, scene: Scene) -> bool:
        """Whether a fall just now is the work of a peril, a hazard or a beast."""
        cause = self._causes.latest
        dealer = scene.figure(cause.dealer)
        return cause.kind in ("terrain", "peril") or bool(dealer and dealer.cry)

    def _credit(self, fall: Fell, scene: Scene, names: Mapping[Entity, str]) -> str:
        by = names[fall.by] if fall.by != fall.who and scene.figure(fall.by) else ""
        means = self._causes.latest.means.lower()
        if means and self._causes.latest.kind in ("terrain", "peril"):
            return f"Felled by the {means}" + (f", thanks to {by}." if by else ".")
        culprit = f"{by} ({means})" if by and means else by or means
        return f"Felled by {culprit}." if culprit else ""
