"""A career's news in words. It is saved with the career, so a load changes none of it."""

from collections import deque
from typing import Any, Literal, NamedTuple

from game.careers.career import CareerRules
from game.careers.stories import Entry
from game.engine.body import name_of
from game.engine.events import Announced, Rolled, RoundBegan
from game.engine.snapshot import dump, load
from game.engine.world import FIGHT, Event, World

MOST_LINES = 1000
NO_EVENT = Event(FIGHT)  # stands in the news where a card is to be shown
_RECALLED = 12  # entries of the fighters' stories


class Line(NamedTuple):
    words: str
    seat: int | None = None  # whose business it is
    kind: Literal["heading", "roll", "news"] = "news"


class Journal:
    def __init__(self) -> None:
        self.lines = deque[Line](maxlen=MOST_LINES)

    def write(self, event: Event, world: World[CareerRules]) -> Line:
        words = event.line(lambda entity: name_of(world, entity))
        line = Line(words, None if event.who == FIGHT else world.rules.owner(world, event.who))
        if isinstance(event, Rolled):
            line = line._replace(kind="roll")
        elif isinstance(event, RoundBegan):
            line = line._replace(kind="heading")
        if words:
            self.lines.append(line)
        return line

    def recall(self, world: World[CareerRules]) -> None:
        """For a save that holds no news: the latest of the fighters' stories."""
        entries = list(world[Entry].values())
        owned = [entry for entry in entries if world.rules.owner(world, entry.fighter) is not None]
        for entry in (owned or entries)[-_RECALLED:]:
            words = f"{name_of(world, entry.fighter)}, {entry.bout}: {entry.words}"
            self.write(Announced(entry.fighter, words), world)

    def dump(self) -> Any:
        return dump(list(self.lines), list[Line])

    def load(self, data: object) -> None:
        self.lines.extend(load(data, list[Line]))
