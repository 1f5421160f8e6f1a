"""What every mode and career offers to the command line, the bots and the window."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from game.content.faults import did_you_mean
from game.content.schema import Entries, Flaw, Row, Table, Text
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.rules import Procedure, Rules
from game.engine.scene import Scene
from game.engine.setup import BadSetup, Setup, Spec
from game.engine.world import World

SPECTACLE = "spectacle"  # stands for every house rule


class Switch(Row):
    """A rule that players turn on or off before a fight."""

    name: Text
    help: Text
    """What it does, as the set-up screen tells it."""


class Dial(NamedTuple):
    """A number that players set beforehand."""

    name: str
    usual: int
    choices: Sequence[int]


class PageName(NamedTuple):
    """Of a page of the rulebook."""

    id: str
    title: str


class Game(ABC):
    """A mode or a career."""

    id: str
    name: str
    tables: tuple[Table[Any], ...]
    seats: range
    usual_players: tuple[str, ...]  # of `harena play`; `sim` and `shot` seat veterans instead

    @property
    def page(self) -> PageName:
        """Games that have the same rules share one."""
        return PageName(self.id, self.name)

    @abstractmethod
    def rules(self, tables: Tables, setup: Setup) -> Procedure:
        """Raises BadSetup for a fighter or an arena that the tables do not allow."""

    @abstractmethod
    def preview(self, tables: Tables, setup: Setup) -> Scene:
        """The seats' fighters as they would start. Raises BadSetup."""

    @abstractmethod
    def house_rules(self, tables: Tables) -> Mapping[str, Switch]: ...

    @abstractmethod
    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        """The fighters of this game of a run, when nobody has named any."""

    def completed(self, named: Spec, usual: Spec) -> Spec:
        """The fighter that a SPEC on the command line stands for, in a seat with this usual one."""
        return named

    def points_astray(self, tables: Tables, spec: Spec) -> float:
        """How ill one of `usual_specs` fits its budget under a house rule's prices. 0 is well."""
        return 0

    def usual_arena(self, tables: Tables) -> str | None:
        """The id of the arena for a set-up that names none, in a mode that has a choice of them."""
        return None

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        """Optional rules that are on unless switched off."""
        return {}

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {}

    def dials_under(self, tables: Tables, house_rules: Collection[str]) -> Mapping[str, Dial]:
        """As these house rules narrow them. A setting that is left out counts as the usual one."""
        return self.dials(tables)

    def tally(self, world: World[Any]) -> Any:
        """What `summarise` needs of one finished game."""
        return None

    def summarise(self, tables: Tables, tallies: Sequence[Any]) -> dict[str, Any]:
        """The keys that this mode adds to the report of `harena sim`."""
        return {}

    def choose_house_rules(self, tables: Tables, named: Iterable[str]) -> frozenset[str]:
        known = self.house_rules(tables)
        chosen = {require(rule, [*known, SPECTACLE], f"house rule of {self.id}") for rule in named}
        return frozenset(known if SPECTACLE in chosen else chosen)

    def check_seats(self, count: int, with_beasts: bool = False) -> None:
        if count not in self.seats and not (with_beasts and count == 1):
            least, most = self.seats[0], self.seats[-1]
            raise BadSetup(f"{self.name} seats {least} to {most} players, not {count}.")


class Mode(Game):
    @abstractmethod
    def rules(self, tables: Tables, setup: Setup) -> Rules: ...

    @abstractmethod
    def odds(
        self, tables: Tables, a: Spec, b: Spec, house_rules: frozenset[str], throw: bool
    ) -> dict[str, Fraction | int]:
        """What `harena odds` reports."""

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        rules = self.rules(tables, setup)
        return rules.public_scene(rules.begin())


def require(word: str, known: Collection[str], what: str) -> str:
    if word not in known:
        raise BadSetup(f"'{word}' is no {what}. {did_you_mean(word, known)}")
    return word


def shared_ids(tables: Tables, name: str, among: Sequence[Entries[Any]]) -> Iterator[Flaw]:
    """A SPEC names the entries of these tables alike, so no id may be in two of them."""
    ids = {table.name: tables[table].keys() for table in among}
    for other in sorted(ids.keys() - {name}):
        for entry in sorted(ids[name] & ids[other]):
            yield Flaw((entry,), f"'{entry}' is also an id in {other}; give one a new id")
