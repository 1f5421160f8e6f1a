"""What happens to great blows, and to the things that the crowd throws."""

from game.content.faults import listed
from game.engine.events import Entered, Pushed, counted
from game.engine.point import Point
from game.engine.stored import stored
from game.engine.world import Event, Namer


@stored("trince.WoundUp")
class WoundUp(Event):
    name: str
    art: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} winds up: {self.name.lower()}."


@stored("trince.BlowLanded")
class BlowLanded(Event):
    name: str
    art: str
    squares: tuple[Point, ...]

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} lets loose: {self.name.lower()}."

    def caption(self) -> str:
        return f"{self.name}!"


@stored("trince.Charged")
class Charged(Pushed):
    """A monster runs down the line that it marked."""

    def line(self, name: Namer) -> str:
        return ""


@stored("trince.Crashed")
class Crashed(Event):
    def line(self, name: Namer) -> str:
        return f"{name(self.who)} cannot stop, and crashes."

    def caption(self) -> str:
        return "Crash!"


@stored("trince.Marked")
class Marked(Event):
    """The crowd takes aim."""

    name: str
    art: str
    squares: tuple[Point, ...]

    def line(self, name: Namer) -> str:
        return f"The {self.name.lower()} will land on {counted(len(self.squares), 'square')}."


@stored("trince.ThrowLanded")
class ThrowLanded(Event):
    name: str
    art: str
    squares: tuple[Point, ...]

    def line(self, name: Namer) -> str:
        return f"The {self.name.lower()} comes down."


@stored("trince.Summoned")
class Summoned(Entered):
    """`who` called them."""

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} calls up {listed([name(track.entity) for track in self.tracks])}."
