"""What is kept of a bout that was settled at once, for its result card."""

from typing import Any, NamedTuple

from game.careers.career import CareerRules
from game.careers.stories import Entry
from game.engine.body import name_of
from game.engine.events import Fell, Rolled
from game.engine.questions import Bout
from game.engine.recording import Recording
from game.engine.world import Entity, Event, World
from game.modes.warhammer.events import Judged, MercyAsked
from game.ui.careers.journal import Line


class DecidingDice:
    """Hears a bout, and keeps each roll for mercy and the roll that ended it."""

    def __init__(self) -> None:
        self.pleas: list[MercyAsked] = []
        self.mercy: list[Rolled] = []
        self.last: Rolled | None = None
        self._last_by: dict[Entity, Rolled] = {}

    def hear(self, event: Event, world: World[Any]) -> None:
        if isinstance(event, Rolled) and event.faces:
            self.last = event
            self._last_by.update({cast.by: event for cast in event.casts})
        elif isinstance(event, MercyAsked):
            self.pleas.append(event)
        elif isinstance(event, Judged) and self.last:
            self.mercy.append(self.last)
        elif isinstance(event, Fell):  # where both struck at once, the loser may have rolled later
            self.last = self._last_by.get(event.by, self.last)


class Settled(NamedTuple):
    bout: Bout
    recording: Recording
    end: World[Any]  # the bout's
    dice: DecidingDice
    replay: str
    stories: tuple[str, ...]  # by seat, the line that it left in that fighter's story
    prizes: tuple[Line, ...]


def stories_of(bout: Bout, before: World[Any], after: World[CareerRules]) -> tuple[str, ...]:
    """An entry knows no seat, so it is found by its fighter's name."""
    entries = [entry for key, entry in after[Entry].items() if key not in before[Entry]]
    stories = []
    for seat in bout.setup.seats:
        theirs = [entry for entry in entries if name_of(after, entry.fighter) == seat.name]
        stories.append(entries.pop(entries.index(theirs[0])).words if theirs else "")
    return tuple(stories)
