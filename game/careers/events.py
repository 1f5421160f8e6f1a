"""The base of a career's events, most of which are one sentence in the news."""

from dataclasses import fields
from typing import ClassVar

from game.engine.world import Entity, Event, Namer


class News(Event):
    """Its line is `sentence`, filled in from its fields. An Entity field gives that one's name.

    News with a caption is also proclaimed across the screen, under that heading.
    A prize is also listed on the result card of the bout that it follows.
    """

    sentence: ClassVar[str]
    heading: ClassVar[str] = ""
    is_prize: ClassVar[bool] = False

    def line(self, name: Namer) -> str:
        # Only what the sentence uses is looked up: `who` may be something that has no name.
        used = [field for field in fields(self) if f"{{{field.name}}}" in self.sentence]
        values = {field.name: getattr(self, field.name) for field in used}
        names = {field.name: name(values[field.name]) for field in used if field.type is Entity}
        return self.sentence.format_map(values | names)

    def caption(self) -> str:
        return self.heading
