"""A champion's entrance, and its changes of phase."""

from game.engine.stored import stored
from game.engine.world import Event, Namer


@stored("trince.ChampionEntered")
class ChampionEntered(Event):
    title: str
    words: str

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}, {self.title}. {self.words}"


@stored("trince.PhaseBegan")
class PhaseBegan(Event):
    number: int  # from 1
    name: str
    words: str

    def line(self, name: Namer) -> str:
        return self.words

    def caption(self) -> str:
        return f"{self.name}!"
