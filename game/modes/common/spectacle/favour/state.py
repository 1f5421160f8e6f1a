"""What the world knows of favour, and what the crowd asks of a mode's rules."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.engine.questions import Rule
from game.engine.world import Entity, World, component
from game.modes.common.beasts.state import BeastRules
from game.modes.common.spectacle.favour.table import FavourRule


@component("spectacle.Tokens")
class Tokens:
    count: int
    fresh: bool = False  # one has come since the fighter's last turn
    won: int = 0  # in this fight, spent or not


@component("spectacle.Cheered")
class Cheered:
    bonus: int


@component("spectacle.Conduct")
class Conduct:
    """What the crowd has seen of a fighter since their last turn began."""

    began_apart: float  # from the nearest enemy
    busy: bool = False
    flourished: bool = False


class Gift(NamedTuple):
    """Something that the crowd could throw in."""

    id: str
    name: str
    is_weapon: bool


class CrowdRules(BeastRules):
    """The rules of a mode whose crowd takes part."""

    favour: FavourRule | None

    def gifts(self, world: World[Any], fighter: Entity) -> Sequence[Gift]:
        """The weapons and shields that the fighter has the arms to hold."""
        return ()

    def has_room_for(self, world: World[Any], fighter: Entity, item: Entity) -> bool:
        """Whether they could take it up and drop nothing."""
        return False

    def take_up(self, world: World[Any], fighter: Entity, item: Entity) -> Rule[None]:
        """From the sand, even in a brawl. It may ask what to drop."""
        yield from ()

    def threat_range(self, world: World[Any], fighter: Entity) -> float:
        """The inches from their base within which they could attack on their next turn."""
        return 0

    @abstractmethod
    def can_place_peril(self, world: World[Any], by: Entity) -> bool: ...

    @abstractmethod
    def place_peril(self, world: World[Any], by: Entity) -> Rule[None]:
        """Asks their player where the next one goes."""


CrowdWorld = World[CrowdRules]
