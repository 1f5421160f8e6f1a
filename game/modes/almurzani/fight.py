"""An Almurzani bout, as the engine runs it."""

from functools import lru_cache

from game.board.terrain import Sand
from game.content.tables import Tables
from game.engine.appearance import Ground
from game.engine.body import Base, Fighter, Name, Position
from game.engine.point import Point
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Orders, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import Setup
from game.engine.world import FIGHT, World
from game.modes.almurzani import forecast, scene
from game.modes.almurzani.components import Wounds, duellists
from game.modes.almurzani.rules import breath, building, gambits, habits, rounds
from game.modes.almurzani.ruleset import AlmurzaniWorld, Ruleset
from game.modes.almurzani.tables import AlmurzaniTables

_FROM_CENTRE = 1.1  # inches; only for the picture, since nobody moves


@lru_cache(maxsize=8)
def _sand_of(tables: AlmurzaniTables) -> Sand:
    ring = tables.bout.ring
    gates = Point(-ring.width / 2, 0.0).rounded(), Point(ring.width / 2, 0.0).rounded()
    return Sand(Ground("oval", ring.width, ring.depth, gates, light=ring.light))


class AlmurzaniRules(Ruleset):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        super().__init__(tables, setup)
        building.check_agreed(self.tables, *self.builds)

    def begin(self) -> AlmurzaniWorld:
        world = World(self)
        world.put(FIGHT, Round(0), _sand_of(self.tables))
        for number, (seat, build) in enumerate(zip(self.setup.seats, self.builds, strict=True)):
            world.spawn(
                Name(seat.name),
                Fighter(number, number, seat.look),
                Position(Point(_FROM_CENTRE if number else -_FROM_CENTRE, 0.6)),
                Base(scene.BASE),
                Wounds(build.wounds),
            )
        for fighter in duellists(world) if self.with_breath else ():
            breath.take_stand(world, fighter)
        return world

    def step(self, world: AlmurzaniWorld) -> Rule[None]:
        return rounds.step(world)

    def veil(self, world: AlmurzaniWorld, seat: int | None) -> AlmurzaniWorld:
        return habits.veil(gambits.veil(world, seat), seat)

    def scene(self, world: AlmurzaniWorld) -> Scene:
        return scene.draw(world)

    def forecast(
        self, world: AlmurzaniWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(world, choice, pick)

    def record(self, world: AlmurzaniWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, duellists(world)[seat])
