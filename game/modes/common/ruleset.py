"""The base of the Ruleset of each mode that is fought in a chosen arena."""

from collections.abc import Callable

from game.board.terrain import Sand
from game.content.tables import Tables
from game.engine.appearance import Ground
from game.engine.point import Point
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.engine.world import AnyWorld
from game.modes.common.arenas import ARENAS, choose_entrances, lay_out, standing_room
from game.modes.common.beasts.state import BeastRules
from game.modes.common.beasts.table import BEASTS
from game.modes.common.terrain import TERRAIN
from game.modes.mode import require
from game.modes.starting import fill_seats

ENDLESS_SAND = Sand(Ground("square", 1000, 1000, ()))  # for odds that depend on no arena


class ArenaRuleset(BeastRules):
    def __init__(self, tables: Tables, setup: Setup, usual_arena: str, base_width: float) -> None:
        for start in setup.beasts:
            require(start.beast, tables[BEASTS], "beast")
        if len({seat.side for seat in setup.seats}) < 2 and not setup.beasts:
            raise BadSetup("Everyone is on one side, so there is nobody to fight.")
        self.tables, self.setup, self.base_width = tables, setup, base_width
        self.terrain = tables[TERRAIN]
        self.arena = tables[ARENAS][require(setup.arena or usual_arena, tables[ARENAS], "arena")]

    def with_house_rule(self, rule: str) -> bool:
        return rule in self.setup.house_rules

    def with_extra(self, extra: str) -> bool:
        return extra not in self.setup.switched_off

    def set_out(
        self,
        world: AnyWorld,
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


def duel_setup(mode: str, house_rules: frozenset[str] = frozenset()) -> Setup:
    """Two plain seats, for rules that are only asked for their odds."""
    return Setup(mode, fill_seats([HUMAN] * 2, [Spec()] * 2), 0, house_rules=house_rules)
