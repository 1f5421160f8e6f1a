"""A fight that is being set up, and fitting a remembered one to tables that have changed since."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import Any

from game.bots.registry import bots_for
from game.content.faults import listed
from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.scene import Scene
from game.engine.setup import HUMAN, BadSetup, Seat, Setup, Spec
from game.modes.common.arenas import ARENAS
from game.modes.mode import Game
from game.modes.starting import CAST, fill_seats

LONGEST_NAME = 24
_MOST_CHANGES_LISTED = 3
_MOST_SPECS_TRIED = 30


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
        self.dials = {name: dial.usual for name, dial in mode.dials(tables).items()}
        self._previewed: tuple[Setup, Scene] | None = None

    @property
    def seat(self) -> Seat:
        return self.seats[self.chosen]

    def change_seat(self, **fields: Any) -> None:
        self.seats[self.chosen] = replace(self.seat, **fields)

    def _usual_spec(self, seats: int) -> Spec:
        """If it can be, one that suits its budget whichever house rules are on."""
        rng = Rng(secrets.randbits(31))
        tried = []
        for _ in range(_MOST_SPECS_TRIED):
            spec = self.mode.usual_specs(self.tables, seats, 0, rng)[-1]
            if not (astray := self.mode.points_astray(self.tables, spec)):
                return spec
            tried.append((astray, spec))
        return min(tried, key=lambda trial: trial[0])[1]

    def add_seat(self, player: str) -> None:
        count = len(self.seats) + 1
        stock = fill_seats([player] * len(CAST), [self._usual_spec(count)] * len(CAST))
        names, sides = ({getattr(seat, field) for seat in self.seats} for field in ("name", "side"))
        seat = next(seat for seat in stock if seat.name not in names)
        self.seats.append(replace(seat, side=min(set(range(count)) - sides)))
        self.chosen = count - 1

    def remove_seat(self) -> None:
        del self.seats[self.chosen]
        self.chosen = min(self.chosen, len(self.seats) - 1)

    def take_sides(self, sides: Sequence[int]) -> None:
        """One for each seat. Seats are added if there are too few."""
        while len(self.seats) < len(sides):
            self.add_seat(self.mode.usual_players[-1])
        self.seats = [
            replace(seat, side=side) for seat, side in zip(self.seats, sides, strict=True)
        ]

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
        is_known = seat.player in (HUMAN, *bots_for(self.mode.id)) and 0 <= seat.side < len(CAST)
        return is_known and self._trial(seat.spec) is not None

    def adopt(self, setup: Setup, objection: Callable[["Draft"], str] = lambda draft: "") -> str:
        """Takes as much of an earlier set-up as the tables allow. Gives a notice of the rest."""
        lost = self._adopt_choices(setup)
        changes = [f"there is no {listed(lost, 'or')}".replace("_", " ")] if lost else []
        if len(setup.seats) in self.mode.seats:
            stock, self.seats = self.seats[0], []
            for seat in setup.seats:
                self.seats.append(repaired := self._repaired(seat, stock, objection))
                if lost := lost_from(seat.spec, repaired.spec):
                    changes.append(f"{seat.name} loses {listed(lost)}")
                elif repaired != seat:
                    changes.append(f"{seat.name} is changed")
            self.chosen = min(self.chosen, len(self.seats) - 1)
        if self.arena and not self._can_be_fought():
            changes.append(f"{self.tables[ARENAS][self.arena].name} cannot hold this fight")
            self.arena = None
        if len(changes) > _MOST_CHANGES_LISTED:
            changes[_MOST_CHANGES_LISTED - 1 :] = [
                f"and {len(changes) - _MOST_CHANGES_LISTED + 1} more changes"
            ]
        return f"The set-up is mended to fit the tables: {'; '.join(changes)}." if changes else ""

    def _adopt_choices(self, setup: Setup) -> list[str]:
        """Those that are no seat's own. Gives the ones that are no longer on offer."""
        self.arena = setup.arena if setup.arena and setup.arena in self.tables[ARENAS] else None
        self.house_rules = set(setup.house_rules) & set(self.mode.house_rules(self.tables))
        self.switched_off = set(setup.switched_off) & set(self.mode.extras(self.tables))
        lost = [f"arena {setup.arena}"] if setup.arena != self.arena else []
        lost += [f"house rule {rule}" for rule in sorted(setup.house_rules - self.house_rules)]
        for name, dial in self.mode.dials(self.tables).items():
            if (value := setup.dials.get(name, dial.usual)) in dial.choices:
                self.dials[name] = value
            else:
                lost.append(f"choice of {value} for {dial.name}")
        return lost

    def _repaired(self, seat: Seat, stock: Seat, objection: Callable[["Draft"], str]) -> Seat:
        if not self.allows(replace(seat, spec=stock.spec)):
            seat = replace(seat, player=stock.player, side=len(self.seats))
        spec = repaired_spec(seat.spec, stock.spec, self._trial)
        alone = copy(self)
        for shorter in (spec, *shortenings(spec), stock.spec):
            alone.seats, alone.chosen = [replace(seat, spec=shorter)], 0
            if self._trial(shorter) and not objection(alone):
                return alone.seat
        return replace(seat, spec=spec)

    def _trial(self, spec: Spec) -> Scene | None:
        """A fight among such fighters, if there can be one."""
        count = max(2, self.mode.seats[0])
        setup = Setup(self.mode.id, fill_seats([HUMAN] * count, [spec] * count), 0)
        try:
            self.mode.rules(self.tables, setup).begin()  # a career refuses more than its mode does
            return self.mode.preview(self.tables, setup)
        except BadSetup:
            return None

    def _can_be_fought(self) -> bool:
        try:
            self.preview()
        except BadSetup:
            return False
        return True

    def preview(self) -> Scene:
        """The fight as it would begin. Raises BadSetup."""
        setup = self.setup(0)
        if self._previewed is None or self._previewed[0] != setup:
            self._previewed = setup, self.mode.preview(self.tables, setup)
        return self._previewed[1]


def repaired_spec(spec: Spec, stock: Spec, trial: Callable[[Spec], Scene | None]) -> Spec:
    """As much of it as a fight can be made with. The stock fighter makes up for a lost weapon."""
    if trial(spec):
        return spec
    kept = Spec()
    for name in spec.ids:
        if trial(longer := replace(kept, ids=(*kept.ids, name))):
            kept = longer
    if not kept.ids:
        return stock
    for name, number in spec.settings.items():
        if trial(longer := replace(kept, settings={**kept.settings, name: number})):
            kept = longer
    armed = (kept, *(replace(kept, ids=(*kept.ids, name)) for name in stock.ids))
    return next((choice for choice in armed if _is_armed(trial(choice))), kept)


def shortenings(spec: Spec) -> Iterator[Spec]:
    """Each way to give up one thing, the last chosen first."""
    for index in reversed(range(len(spec.ids))):
        yield replace(spec, ids=spec.ids[:index] + spec.ids[index + 1 :])


def lost_from(before: Spec, after: Spec) -> list[str]:
    ids = [name for name in before.ids if before.ids.count(name) > after.ids.count(name)]
    settings = [
        f"{name} {n}" for name, n in before.settings.items() if after.settings.get(name) != n
    ]
    return [name.replace("_", " ") for name in dict.fromkeys(ids + settings)]


def _is_armed(scene: Scene | None) -> bool:
    return scene is not None and any(figure.outfit.right_hand for figure in scene.figures)
