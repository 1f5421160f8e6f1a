"""An OTT fight, as the engine runs it."""

from game.content.tables import Tables
from game.engine.body import ARMS, limbs
from game.engine.point import Point
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Orders, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import Setup
from game.engine.world import FIGHT, Entity, World
from game.modes.common.arenas import in_from
from game.modes.common.beasts.table import Beast
from game.modes.common.spectacle.favour.state import Gift
from game.modes.ott import forecast, scene
from game.modes.ott.components import LastHarm, Tally
from game.modes.ott.fighters import read_spec, spawn_fighter, usual_kit
from game.modes.ott.rules import gear, rounds
from game.modes.ott.rules.movement import move_of
from game.modes.ott.rules.reach import reach_of
from game.modes.ott.rules.verbs import OttVocabulary
from game.modes.ott.ruleset import OttWorld, Ruleset


class OttRules(Ruleset):
    vocabulary = OttVocabulary()

    def __init__(self, tables: Tables, setup: Setup) -> None:
        """§1.3 With builds and gear switched off, everyone has the usual kit."""
        super().__init__(tables, setup)
        own = self.with_extra("builds_and_gear")
        self.kits = [read_spec(self, seat.spec) if own else usual_kit(self) for seat in setup.seats]

    def begin(self) -> OttWorld:
        world = World(self)
        world.put(FIGHT, Round(0), LastHarm())
        self.set_out(
            world,
            self._start_from,
            lambda seat, at: spawn_fighter(world, seat, self.kits[seat], at),
        )
        return world

    def _start_from(self, gate: Point) -> Point:
        """§1.6 Just inside the gate, but §12.11 a duel starts nearer the middle."""
        inches, apart = self.fight.entry, self.spectacle.duel_apart
        if self.footwork and apart is not None and len(self.kits) == 2:
            inches = max(inches, gate.distance(Point(0, 0)) - apart / 2)
        return in_from(gate, inches)

    def fit_out_beast(self, world: OttWorld, beast: Entity, row: Beast) -> None:
        world.put(beast, Tally())

    def gifts(self, world: OttWorld, fighter: Entity) -> list[Gift]:
        """§12.5"""
        arms = len(limbs(world, fighter, ARMS))
        shields = [item for item, row in self.protection.items() if not row.worn]
        on_offer = [*self.weapons, *shields]
        if not self.with_extra("builds_and_gear"):
            on_offer = [self.fight.usual_weapon]
        return [
            Gift(item, self.gear(item).name, item in self.weapons)
            for item in on_offer
            if self.hands([item]) <= arms
        ]

    def has_room_for(self, world: OttWorld, fighter: Entity, item: Entity) -> bool:
        return not gear.must_give_up(world, fighter, item)

    def take_up(self, world: OttWorld, fighter: Entity, item: Entity) -> Rule[None]:
        return gear.take_up(world, fighter, item)

    def threat_range(self, world: OttWorld, fighter: Entity) -> float:
        return move_of(world, fighter) + reach_of(world, fighter)

    def step(self, world: OttWorld) -> Rule[None]:
        return rounds.step(world)

    def scene(self, world: OttWorld) -> Scene:
        return scene.draw(world)

    def forecast(
        self, world: OttWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(world, choice, pick, orders)

    def record(self, world: OttWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, seat)
