"""Parts and weapons changing hands."""

from game.engine.point import Path, Point
from game.engine.stored import stored
from game.engine.world import Entity, Event, Namer


@stored("trince.PartTaken")
class PartTaken(Event):
    by: Entity
    part: str  # as the miniature knows it
    name: str
    remains: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)}’s {self.name.lower()} flies off."

    def caption(self) -> str:
        return f"{self.name} off!"


@stored("trince.WeaponFell")
class WeaponFell(Event):
    weapon: Entity
    art: str
    start: Point
    end: Point

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} drops the {name(self.weapon).lower()}."


@stored("trince.WeaponTaken")
class WeaponTaken(Event):
    weapon: Entity

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} takes up the {name(self.weapon).lower()}."


@stored("trince.WeaponThrown")
class WeaponThrown(Event):
    weapon: Entity
    art: str
    path: Path

    def line(self, name: Namer) -> str:
        return f"{name(self.who)} throws the {name(self.weapon).lower()}."


@stored("trince.WeaponBroke")
class WeaponBroke(Event):
    name: str

    def line(self, name: Namer) -> str:
        return f"The {self.name.lower()} breaks."

    def caption(self) -> str:
        return f"{self.name} breaks"
