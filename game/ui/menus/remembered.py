"""What is remembered of each game: its last set-up, kept fighters, and which bouts to skip."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from game.engine.setup import Seat, Setup
from game.storage.files import Format

TABLETOP = Format("fighters", sealed=False)
_OTT = {"all_out", "wall_slam", "throw_any", "wild_throws", "crawl"}
# What Spectacle was, for a file that is too old to say whether it was chosen.
_FIRST_SPECTACLE = {
    "ott": _OTT,
    "ladder": {*_OTT, "fair_odds", "fair_prices"},
    "warhammer": {"stances", "heavy_blows"},
    "pits": {"stances", "heavy_blows", "kind_crowd"},
    "schools": {"fatigue", "heavy_blows"},
    "trince": {"restless_crowd"},
}


@dataclass(slots=True)
class Remembered:
    setups: dict[str, Setup] = field(default_factory=dict)
    fighters: dict[str, dict[str, Seat]] = field(default_factory=dict)  # by game, then by name
    skips_bots: dict[str, bool] = field(default_factory=dict)  # by career, once it is chosen
    spectacle: dict[str, bool] = field(default_factory=dict)  # by game: was every house rule on?

    def remember(self, setup: Setup, house_rules: Collection[str]) -> None:
        self.setups[setup.mode] = setup
        self.spectacle[setup.mode] = setup.house_rules == set(house_rules)

    def recall(self, game: str, house_rules: Collection[str]) -> Setup | None:
        """Spectacle is all of today's house rules, however many there were then."""
        setup = self.setups.get(game)
        first = frozenset(_FIRST_SPECTACLE.get(game, house_rules))
        if setup and self.spectacle.get(game, setup.house_rules == first):
            return replace(setup, house_rules=frozenset(house_rules))
        return setup

    def keep(self, game: str, seat: Seat) -> None:
        self.fighters.setdefault(game, {})[seat.name] = seat
