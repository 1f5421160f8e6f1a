"""A Warhammer-stat bout, as the engine runs it."""

from game.content.tables import Tables
from game.engine.point import Point
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Orders, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import Setup
from game.engine.world import FIGHT, World
from game.modes.common.arenas import ARENAS, gate_of, lay_out, standing_room
from game.modes.mode import require
from game.modes.warhammer import forecast, scene
from game.modes.warhammer.components import Crowd, LastAttack
from game.modes.warhammer.fighters import spawn_fighter
from game.modes.warhammer.kit import read_spec
from game.modes.warhammer.rules import rounds
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld


class WarhammerRules(Ruleset):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        super().__init__(tables, setup)
        arenas = tables[ARENAS]
        self.arena = arenas[require(setup.arena or self.tables.bout.usual_arena, arenas, "arena")]
        self.kits = [read_spec(self.tables, seat.spec) for seat in setup.seats]

    def begin(self) -> WarhammerWorld:
        world, seats = World(self), self.setup.seats
        world.put(FIGHT, Round(0), LastAttack())
        if self.with_favour:
            world.put(FIGHT, Crowd(0))
        lay_out(world, self.arena, len(seats))
        for number, (seat, kit) in enumerate(zip(seats, self.kits, strict=True)):
            mark = self._mark(gate_of(world, number, len(seats)))
            at = standing_room(world, mark, self.tables.bout.base_width / 2)
            spawn_fighter(world, number, seat, kit, at)
        return world

    def _mark(self, gate: Point) -> Point:
        """Where the fighter who comes in by this gate starts."""
        bout, centre = self.tables.bout, Point(0, 0)
        room = gate.distance(centre)
        if len(self.kits) > 2:
            return gate.toward(centre, min(bout.entry, room))
        return centre.toward(gate, min((bout.duel_distance + bout.base_width) / 2, room))

    def step(self, world: WarhammerWorld) -> Rule[None]:
        return rounds.step(world)

    def scene(self, world: WarhammerWorld) -> Scene:
        return scene.draw(world, self.arena.name)

    def forecast(
        self, world: WarhammerWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(world, choice, pick)

    def record(self, world: WarhammerWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, seat)
