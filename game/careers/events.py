"""The base of a career's events, most of which are one sentence in the news."""

from dataclasses import fields
from typing import ClassVar

from game.engine.events import Event, Namer
from game.engine.world import FIGHT, Entity


class News(Event):
    """Its line is `sentence`, filled in from its fields. An Entity field gives that one's name.

    News with a caption is also proclaimed across the screen, under that heading.
    """

    sentence: ClassVar[str]
    heading: ClassVar[str] = ""

    def line(self, name: Namer) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        entities = [field.name for field in fields(self) if field.type is Entity]
        names = {field: name(values[field]) for field in entities if values[field] != FIGHT}
        return self.sentence.format_map(values | names)

    def caption(self) -> str:
        return self.heading
