"""What steps announce. Files know these by the name of the first mode to have them."""

from game.engine.stored import stored
from game.engine.world import Event, Namer
from game.modes.common.steps.general import Mood


@stored("trince.Happened")
class Happened(Event):
    """An event from the table, as it appears to be."""

    id: str
    name: str
    text: str
    mood: Mood
    art: str | None

    def line(self, name: Namer) -> str:
        return f"{self.name}: {self.text}"


@stored("trince.EffectBegan")
class EffectBegan(Event):
    name: str
    help: str
    mood: Mood
    art: str | None

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}: {self.name}. {self.help}".rstrip()

    def caption(self) -> str:
        return self.name


@stored("trince.EffectEnded")
class EffectEnded(Event):
    name: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}: “{self.name}” is over."
