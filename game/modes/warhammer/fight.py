"""A Warhammer-stat bout, as the engine runs it."""

from game.content.tables import Tables
from game.engine.point import Point
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Orders, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import Setup
from game.engine.world import FIGHT, Entity, World
from game.modes.common.arenas import in_from
from game.modes.common.beasts.table import Beast
from game.modes.common.spectacle.favour.state import Gift
from game.modes.warhammer import forecast, scene
from game.modes.warhammer.components import Crowd, LastAttack
from game.modes.warhammer.descriptions import WarhammerWording
from game.modes.warhammer.fighters import spawn_fighter
from game.modes.warhammer.kit import read_spec
from game.modes.warhammer.rules import beasts, crowd, rounds
from game.modes.warhammer.rules.aimed_blows import as_ordered
from game.modes.warhammer.rules.gear import why_not_taken
from game.modes.warhammer.rules.movement import charge_range
from game.modes.warhammer.rules.steps import WarhammerVocabulary, wounds_lost
from game.modes.warhammer.ruleset import Ruleset, WarhammerWorld


class WarhammerRules(Ruleset):
    vocabulary = WarhammerVocabulary(WarhammerWording)

    def __init__(self, tables: Tables, setup: Setup) -> None:
        super().__init__(tables, setup)
        self.kits = [read_spec(self.warhammer, seat.spec) for seat in setup.seats]

    def begin(self) -> WarhammerWorld:
        world = World(self)
        world.put(FIGHT, Round(0), LastAttack())
        if self.with_favour:
            world.put(FIGHT, Crowd(0))

        def spawn(seat: int, at: Point) -> None:
            spawn_fighter(world, seat, self.kits[seat], at)

        self.set_out(world, self._start_from, spawn)
        return world

    def _start_from(self, gate: Point) -> Point:
        """§2.5 Duellists start a set distance apart, and the fighters of a melee at the gates."""
        bout, centre = self.warhammer.bout, Point(0, 0)
        if len(self.kits) > 2:
            return in_from(gate, bout.entry)
        half_way = (bout.duel_distance + bout.base_width) / 2
        return centre.toward(gate, min(half_way, gate.distance(centre)))

    def fit_out_beast(self, world: WarhammerWorld, beast: Entity, row: Beast) -> None:
        beasts.fit_out(world, beast, row)

    def harm_suffered(self, world: WarhammerWorld, fighter: Entity) -> int:
        return wounds_lost(world, fighter)

    def gifts(self, world: WarhammerWorld, fighter: Entity) -> list[Gift]:
        return list(crowd.gifts_for(world, fighter))

    def has_room_for(self, world: WarhammerWorld, fighter: Entity, item: Entity) -> bool:
        return not why_not_taken(world, fighter, item)

    def take_up(self, world: WarhammerWorld, fighter: Entity, item: Entity) -> Rule[None]:
        return crowd.accept(world, fighter, item)

    def threat_range(self, world: WarhammerWorld, fighter: Entity) -> float:
        return charge_range(world, fighter)

    def step(self, world: WarhammerWorld) -> Rule[None]:
        return rounds.step(world)

    def scene(self, world: WarhammerWorld) -> Scene:
        return scene.draw(world, self.arena.name)

    def forecast(
        self, world: WarhammerWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(as_ordered(world, choice, orders), choice, pick, orders)

    def record(self, world: WarhammerWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, seat)
