"""A fight that is being set up."""

import secrets
from dataclasses import replace
from typing import Any

from game.bots.registry import bots_for
from game.content.tables import Tables
from game.engine.dice import Luck
from game.engine.scene import Scene
from game.engine.setup import HUMAN, BadSetup, Seat, Setup
from game.modes.common.arenas import ARENAS
from game.modes.mode import Game
from game.modes.staging import CAST, fill_seats

LONGEST_NAME = 24


class Draft:
    def __init__(self, mode: Game, tables: Tables, spectacle: bool) -> None:
        self.mode, self.tables = mode, tables
        self.seats: list[Seat] = []
        for player in mode.usual_players:
            self.add_seat(player)
        self.chosen = 0  # the seat being edited
        self.arena: str | None = None
        self.house_rules = set(mode.house_rules(tables) if spectacle else ())
        self.switched_off: set[str] = set()
        self.dials = {each: dial.usual for each, dial in mode.dials(tables).items()}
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
        return Setup(
            self.mode.id, seats, seed, self.arena, house_rules, switched_off, dict(self.dials)
        )

    def fresh(self) -> Setup:
        """With dice that nobody has seen."""
        return self.setup(secrets.randbits(31))

    def allows(self, seat: Seat) -> bool:
        """Whether today's tables still have all that this fighter is made of."""
        trial = tuple(replace(seat, side=side) for side in range(max(2, self.mode.seats[0])))
        try:
            self.mode.preview(self.tables, Setup(self.mode.id, trial, 0))
        except BadSetup:
            return False
        return seat.player in (HUMAN, *bots_for(self.mode.id)) and 0 <= seat.side < len(CAST)

    def adopt(self, setup: Setup) -> None:
        """Takes as much of an earlier set-up as today's tables allow."""
        if len(setup.seats) in self.mode.seats:
            stock = self.seats[0]
            self.seats = [
                seat if self.allows(seat) else replace(stock, name=seat.name, side=number)
                for number, seat in enumerate(setup.seats)
            ]
        self.arena = setup.arena if setup.arena in self.tables[ARENAS] else None
        self.house_rules = set(setup.house_rules) & set(self.mode.house_rules(self.tables))
        self.switched_off = set(setup.switched_off) & set(self.mode.extras(self.tables))
        for each, dial in self.mode.dials(self.tables).items():
            if setup.dials.get(each) in dial.choices:
                self.dials[each] = setup.dials[each]

    def preview(self) -> Scene:
        """The fight as it would begin. Raises BadSetup."""
        setup = self.setup(0)
        if self._previewed is None or self._previewed[0] != setup:
            self._previewed = setup, self.mode.preview(self.tables, setup)
        return self._previewed[1]
