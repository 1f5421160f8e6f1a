"""The base of the Ruleset of each mode that is fought in a chosen arena."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.board.terrain import Sand
from game.content.tables import Settings, Tables
from game.engine.appearance import Ground
from game.engine.body import seat_of
from game.engine.point import Point
from game.engine.questions import Rule
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.engine.world import Entity, World
from game.modes.common.arenas import ARENAS, choose_entrances, lay_out, standing_room
from game.modes.common.beasts.table import BEASTS
from game.modes.common.spectacle.favour.table import FAVOUR
from game.modes.common.spectacle.favour.tokens import hand_out_favour
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE
from game.modes.common.spectacle.perils import marking
from game.modes.common.spectacle.perils.tables import PERIL_RULE, PERILS
from game.modes.common.spectacle.reprieve.sparing import hand_out_reprieves
from game.modes.common.spectacle.reprieve.table import REPRIEVE
from game.modes.common.spectacle.stands.state import StandsRules
from game.modes.common.spectacle.stands.table import STANDS
from game.modes.common.terrain import TERRAIN
from game.modes.mode import Switch, require
from game.modes.starting import fill_seats

ENDLESS_SAND = Sand(Ground("square", 1000, 1000, ()))  # for odds that depend on no arena

# The house rules that these modes share. Each is named as its table is.
_SWITCHES: tuple[Settings[Switch], ...] = (FOOTWORK_TABLE, PERIL_RULE, FAVOUR, REPRIEVE, STANDS)
SPECTACLE_TABLES = (*_SWITCHES, PERILS)

S = TypeVar("S", bound=Switch)


def shared_house_rules(tables: Tables) -> dict[str, Switch]:
    return {_id_of(table): tables[table] for table in _SWITCHES}


def _id_of(table: Settings[Switch]) -> str:
    return table.name.removeprefix("spectacle/")


class ArenaRuleset(StandsRules, marking.PerilRules):
    def __init__(self, tables: Tables, setup: Setup, usual_arena: str, base_width: float) -> None:
        for start in setup.beasts:
            require(start.beast, tables[BEASTS], "beast")
        if len({seat.side for seat in setup.seats}) < 2 and not setup.beasts:
            raise BadSetup("Everyone is on one side, so there is nobody to fight.")
        self.tables, self.setup, self.base_width = tables, setup, base_width
        self.terrain = tables[TERRAIN]
        self.arena = tables[ARENAS][require(setup.arena or usual_arena, tables[ARENAS], "arena")]
        self.favour = self._if_chosen(FAVOUR)
        self.reprieve = self._if_chosen(REPRIEVE)
        self.stands = self._if_chosen(STANDS)

    def _if_chosen(self, table: Settings[S]) -> S | None:
        return self.tables[table] if self.with_house_rule(_id_of(table)) else None

    def with_house_rule(self, rule: str) -> bool:
        return rule in self.setup.house_rules

    def with_extra(self, extra: str) -> bool:
        return extra not in self.setup.switched_off

    def set_out(
        self,
        world: World[Any],
        start_from: Callable[[Point], Point],
        spawn: Callable[[int, Point], object],
    ) -> None:
        """ott §1.6 Lays out the arena, and spawns each seat's fighter.

        One with no start of their own stands at `start_from(gate)`.
        """
        seats = self.setup.seats
        lay_out(world, self.arena, len(seats), self.setup.house_rules)
        given = dict(enumerate(Point(*start) for start in self.arena.starts))
        starts = [seat.at or given.get(number) for number, seat in enumerate(seats)]
        entrances = choose_entrances(world, starts, [seat.side for seat in seats])
        for number, (start, entrance) in enumerate(zip(starts, entrances, strict=True)):
            kept = [] if start else list(filter(None, starts[number:]))
            near = start or start_from(entrance)
            spawn(number, standing_room(world, near, self.base_width / 2, kept))
        hand_out_favour(world)
        if self.reprieve:
            hand_out_reprieves(world, self.reprieve)

    def can_place_peril(self, world: World[Any], by: Entity) -> bool:
        return marking.can_place(world, by)

    def place_peril(self, world: World[Any], by: Entity) -> Rule[None]:
        return marking.place_next(world, seat_of(world, by), by)


def duel_setup(mode: str, house_rules: frozenset[str] = frozenset()) -> Setup:
    """Two plain seats, for rules that are only asked for their odds."""
    return Setup(mode, fill_seats([HUMAN] * 2, [Spec()] * 2), 0, house_rules=house_rules)
