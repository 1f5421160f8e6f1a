"""Who beats whom: the fighters that a mode can compare, and the score of their games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from game.bots.simulation.series import Series, confidence_interval
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import Spec
from game.modes.almurzani import tables as almurzani
from game.modes.mode import Mode
from game.modes.ott import tables as ott
from game.modes.trince import tables as trince
from game.modes.warhammer.kit import misfits, spec_of
from game.modes.warhammer.rules.building import ready_made
from game.modes.warhammer.ruleset import tables_of


class Entrant(NamedTuple):
    id: str
    name: str
    spec: Spec


Fields = Mapping[str, Callable[[Tables], Iterator[Entrant]]]
_USUAL_FIGHTERS = 6


def _ott_weapons(tables: Tables) -> Iterator[Entrant]:
    build = tables[ott.FIGHT_TABLE].usual_build
    for row_id, weapon in tables[ott.WEAPONS].items():
        yield Entrant(row_id, weapon.name, Spec((build, row_id)))


def _ott_builds(tables: Tables) -> Iterator[Entrant]:
    weapon = tables[ott.FIGHT_TABLE].usual_weapon
    for row_id, build in tables[ott.BUILDS].items():
        yield Entrant(row_id, build.name, Spec((row_id, weapon)))


def _warhammer_weapons(tables: Tables) -> Iterator[Entrant]:
    book = tables_of(tables)
    for row_id, gear in book.gear.items():
        if gear.kind == "weapon" and row_id in book.wares:
            yield Entrant(row_id, gear.name, Spec((row_id,)))


def _warhammer_builds(tables: Tables) -> Iterator[Entrant]:
    book = tables_of(tables)
    for row_id, gladiator in book.gladiators.items():
        if not misfits(book, kit := ready_made(book, gladiator)):
            yield Entrant(row_id, gladiator.name, spec_of(book, kit))


def _trince_warriors(tables: Tables) -> Iterator[Entrant]:
    for row_id, warrior in tables[trince.WARRIORS].items():
        yield Entrant(row_id, warrior.name, Spec((row_id,)))


def _almurzani_builds(tables: Tables) -> Iterator[Entrant]:
    for row_id, fighter in tables[almurzani.FIGHTERS].items():
        yield Entrant(row_id, fighter.name, Spec((row_id,)))


def _usual_fighters(mode: Mode, tables: Tables) -> Iterator[Entrant]:
    """Those that its first games would be fought with."""
    for game in range(_USUAL_FIGHTERS):
        spec = mode.usual_specs(tables, 1, game, Rng.of("entrant", game))[0]
        yield Entrant(f"fighter_{game + 1}", f"Fighter {game + 1}", spec)


_FIELDS: Mapping[str, Fields] = {
    "ott": {"weapons": _ott_weapons, "builds": _ott_builds},
    "warhammer": {"weapons": _warhammer_weapons, "builds": _warhammer_builds},
    "trince": {"warriors": _trince_warriors},
    "almurzani": {"builds": _almurzani_builds},
}


def fields_of(mode: Mode) -> Fields:
    """What the mode can compare. The first is its usual field."""
    return _FIELDS.get(mode.id) or {"fighters": partial(_usual_fighters, mode)}


class Rate(NamedTuple):
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return confidence_interval(self.wins, self.games) if self.games else (0.0, 1.0)

    @property
    def range_in_words(self) -> str:
        return "{:.1%} to {:.1%}".format(*self.interval)


@dataclass
class RoundRobin:
    """Each entrant against each other. Entrants are known by their place in the list."""

    entrants: Sequence[Entrant]
    played: int = 0
    _results: dict[tuple[int, int], Rate] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.pairs = list(combinations(range(len(self.entrants)), 2))

    def series(self, like: Series) -> list[Series]:
        """One for each pair, with dice of its own, so that their games may be added up."""
        return [
            replace(
                like,
                specs=(self.entrants[a].spec, self.entrants[b].spec),
                seed=like.seed * len(self.pairs) + number,
            )
            for number, (a, b) in enumerate(self.pairs)
        ]

    def score(self, series: int, winners: Sequence[int]) -> None:
        """A game that both win, as when honours are shared, is a draw."""
        self.played += 1
        pair = self.pairs[series]
        for side, key in enumerate((pair, pair[::-1])):
            wins, games = self.rate(*key)
            self._results[key] = Rate(wins + (tuple(winners) == (side,)), games + 1)

    def rate(self, entrant: int, against: int) -> Rate:
        return self._results.get((entrant, against), Rate(0, 0))

    def overall(self, entrant: int) -> Rate:
        rates = [self.rate(entrant, against) for against in range(len(self.entrants))]
        return Rate(sum(rate.wins for rate in rates), sum(rate.games for rate in rates))

    def ranking(self) -> list[int]:
        return sorted(range(len(self.entrants)), key=lambda entrant: -self.overall(entrant).share)
