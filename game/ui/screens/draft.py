"""A fight that is being set up."""

import secrets
from dataclasses import replace
from typing import Any

from game.content.tables import Tables
from game.engine.dice import Luck
from game.engine.rules import Rules
from game.engine.scene import Scene
from game.engine.setup import Seat, Setup
from game.modes.mode import Mode
from game.modes.staging import CAST, fill_seats

LONGEST_NAME = 24


class Draft:
    def __init__(self, mode: Mode, tables: Tables, spectacle: bool) -> None:
        self.mode, self.tables = mode, tables
        self.seats: list[Seat] = []
        for player in mode.usual_players:
            self.add_seat(player)
        self.chosen = 0  # the seat being edited
        self.arena: str | None = None
        self.house_rules = set(mode.house_rules(tables) if spectacle else ())
        self.switched_off: set[str] = set()
        self._previewed: tuple[Setup, Scene] | None = None

    @property
    def seat(self) -> Seat:
        return self.seats[self.chosen]

    def change_seat(self, **fields: Any) -> None:
        self.seats[self.chosen] = replace(self.seat, **fields)

    def add_seat(self, player: str) -> None:
        count = len(self.seats) + 1
        specs = self.mode.usual_specs(self.tables, count, 0, Luck(secrets.randbits(31)))
        stock = fill_seats([player] * len(CAST), [specs[-1]] * len(CAST))
        names, sides = ({getattr(seat, field) for seat in self.seats} for field in ("name", "side"))
        seat = next(seat for seat in stock if seat.name not in names)
        self.seats.append(replace(seat, side=min(set(range(count)) - sides)))
        self.chosen = count - 1

    def remove_seat(self) -> None:
        del self.seats[self.chosen]
        self.chosen = min(self.chosen, len(self.seats) - 1)

    def setup(self, seed: int) -> Setup:
        seats = tuple(
            replace(seat, name=" ".join(seat.name.split()) or stock)
            for seat, (stock, _) in zip(self.seats, CAST, strict=False)
        )
        house_rules, switched_off = frozenset(self.house_rules), frozenset(self.switched_off)
        return Setup(self.mode.id, seats, seed, self.arena, house_rules, switched_off)

    def rules(self) -> Rules:
        """With fresh dice. Raises BadSetup."""
        return self.mode.rules(self.tables, self.setup(secrets.randbits(31)))

    def preview(self) -> Scene:
        """The fight as it would begin. Raises BadSetup."""
        setup = self.setup(0)
        if self._previewed is None or self._previewed[0] != setup:
            rules = self.mode.rules(self.tables, setup)
            self._previewed = setup, rules.scene(rules.veil(rules.begin(), None))
        return self._previewed[1]
