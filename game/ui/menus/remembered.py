"""What is remembered of each game: its last set-up, kept fighters, and which bouts to skip."""

from dataclasses import dataclass, field

from game.engine.setup import Seat, Setup
from game.storage.files import Format

TABLETOP = Format("fighters", sealed=False)


@dataclass(slots=True)
class Remembered:
    setups: dict[str, Setup] = field(default_factory=dict)
    fighters: dict[str, dict[str, Seat]] = field(default_factory=dict)  # by game, then by name
    skips_bots: dict[str, bool] = field(default_factory=dict)  # by career, once it is chosen

    def keep(self, game: str, seat: Seat) -> None:
        self.fighters.setdefault(game, {})[seat.name] = seat
