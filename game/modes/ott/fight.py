"""An OTT fight from the gates to the champion."""

from functools import partial

from game.content.tables import Tables
from game.engine.body import Base, name_of, standing
from game.engine.events import RoundBegan, TurnBegan
from game.engine.point import Point
from game.engine.questions import Choice, Pick, Rule
from game.engine.rolling import roll_off
from game.engine.rules import Orders, Result, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import Setup
from game.engine.world import FIGHT, World
from game.modes.common.arenas import ARENAS, enter, gate_of, lay_out, standing_room
from game.modes.mode import require
from game.modes.ott import forecast, scene
from game.modes.ott.components import LastHarm, Turn, TurnOrder
from game.modes.ott.fighters import Kit, move_of, read_spec, spawn_fighter
from game.modes.ott.rules import ending
from game.modes.ott.rules.turn import act
from game.modes.ott.ruleset import OttWorld, Ruleset


class OttRules(Ruleset):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        super().__init__(tables, setup)
        arenas = tables[ARENAS]
        self.arena = arenas[require(setup.arena or self.fight.usual_arena, arenas, "arena")]
        plain = Kit(self.fight.usual_build, (self.fight.usual_weapon,))
        own = self.with_extra("builds_and_gear")
        self.kits = [read_spec(self, seat.spec) if own else plain for seat in setup.seats]

    def begin(self) -> OttWorld:
        world, seats = World(self), self.setup.seats
        world.put(FIGHT, Round(0), LastHarm())
        lay_out(world, self.arena, len(seats))
        for number, (seat, kit) in enumerate(zip(seats, self.kits, strict=True)):
            gate, middle = gate_of(world, number, len(seats)), Point(0, 0)
            inside = gate.toward(middle, min(self.fight.entry, gate.distance(middle)))
            at = standing_room(world, inside, self.fight.base_width / 2)
            spawn_fighter(world, number, seat, kit, at)
        return world

    def step(self, world: OttWorld) -> Rule[None]:
        turn = world[Turn].get(FIGHT)
        if FIGHT not in world[TurnOrder]:
            yield from _open(world)
        elif turn and turn.fighter in world[Base]:
            yield from act(world)
            ending.end_if_won(world)
        else:
            yield from _next_turn(world)

    def scene(self, world: OttWorld) -> Scene:
        return scene.draw(world, self.arena.name)

    def forecast(
        self, world: OttWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(world, choice, pick, orders)

    def record(self, world: OttWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, seat)


def _open(world: OttWorld) -> Rule[None]:
    enter(world)
    order = standing(world)
    if world.rules.with_extra("roll_for_order"):
        order = yield from roll_off(world, "Turn order", order, partial(name_of, world))
    world.put(FIGHT, TurnOrder(tuple(order)))


def _next_turn(world: OttWorld) -> Rule[None]:
    world.strip(FIGHT, Turn)
    order = world.fact(TurnOrder)
    waiting = [fighter for fighter in order.to_play if fighter in world[Base]]
    if not ending.harm_is_possible(world):
        yield from ending.crowd_picks(world, "Nobody left can harm another.")
    elif not waiting:
        yield from ending.end_of_round(world)
    if FIGHT in world[Result]:
        return
    if not waiting:
        waiting = [fighter for fighter in order.fighters if fighter in world[Base]]
        world.put(FIGHT, Round(world.fact(Round).number + 1))
        world.emit(RoundBegan(FIGHT, world.fact(Round).number))
    fighter, *rest = waiting
    world.put(FIGHT, TurnOrder(order.fighters, tuple(rest)), Turn(fighter, move_of(world, fighter)))
    world.emit(TurnBegan(fighter))
