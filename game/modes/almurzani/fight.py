"""An Almurzani bout, as the engine runs it."""

from game.board.terrain import Sand
from game.engine.appearance import Ground
from game.engine.body import Base, Fighter, Name, Position, name_of
from game.engine.events import RoundBegan, TurnBegan
from game.engine.point import Point
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Orders, Result, Round, end_fight
from game.engine.scene import Forecast, Scene, Stat
from game.engine.world import FIGHT, World
from game.modes.almurzani import forecast, scene
from game.modes.almurzani.components import (
    AlmurzaniWorld,
    Engaged,
    Outwitted,
    Ruleset,
    Secret,
    Slain,
    Waiting,
    Wounds,
    duellists,
    foe_of,
)
from game.modes.almurzani.rules import gambits, turn
from game.modes.almurzani.rules.attack import Lead, exchange, floor
from game.modes.common.arenas import enter

_MARK = 1.1  # inches from the centre: a picture, since nobody moves


class AlmurzaniRules(Ruleset):
    def begin(self) -> AlmurzaniWorld:
        world, ring = World(self), self.book.bout.ring
        gates = Point(-ring.width / 2, 0.0).rounded(), Point(ring.width / 2, 0.0).rounded()
        ground = Ground("oval", ring.width, ring.depth, gates, light=ring.light)
        world.put(FIGHT, Round(0), Sand(ground))
        for number, (seat, build) in enumerate(zip(self.setup.seats, self.builds, strict=True)):
            world.spawn(
                Name(seat.name),
                Fighter(number, number, seat.look),
                Position(Point(_MARK if number else -_MARK, 0.6)),
                Base(scene.BASE),
                Wounds(build.wounds),
            )
        return world

    def step(self, world: AlmurzaniWorld) -> Rule[None]:
        undecided = [each for each in duellists(world) if each not in world[Secret]]
        if FIGHT not in world[Waiting]:
            enter(world)
            world.put(FIGHT, Waiting(() if self.with_gambits else duellists(world)))
        elif world.fact(Waiting).fighters:
            yield from turn.speak(world)
        elif FIGHT in world[Engaged]:
            world.emit(TurnBegan(FIGHT))
            lead = yield from exchange(world)
            world.strip(FIGHT, Engaged, Outwitted)
            _conclude(world, lead)
        elif self.with_gambits and undecided:
            yield from gambits.pick(world, undecided[0])
        else:
            # A step of its own, so that no later Choice has a secret in its checkpoint.
            number = world.fact(Round).number + 1
            world.put(FIGHT, Round(number), Engaged())
            world.emit(RoundBegan(FIGHT, number))
            if self.with_gambits:
                yield from gambits.show(world)

    def veil(self, world: AlmurzaniWorld, seat: int | None) -> AlmurzaniWorld:
        return gambits.veil(world, seat)

    def scene(self, world: AlmurzaniWorld) -> Scene:
        return scene.draw(world)

    def forecast(
        self, world: AlmurzaniWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(world, choice, pick)

    def record(self, world: AlmurzaniWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, duellists(world)[seat])


def _conclude(world: AlmurzaniWorld, lead: Lead) -> None:
    living = [each for each in duellists(world) if each not in world[Slain]]
    if not living:
        end_fight(world, Result((), "Nobody wins", "Each has killed the other."), ())
    elif len(living) == 1:
        turn.crown(world, living[0], f"{name_of(world, foe_of(world, living[0]))} is dead.")
    elif lead.winner:
        if not lead.major:
            floor(world, lead.winner, major=False)
        turn.crown(world, lead.winner, "A major victory." if lead.major else "A clear victory.")
    elif world.fact(Round).number >= world.rules.book.bout.round_cap:
        end_fight(world, Result((), "A draw", "The bout is called off.", capped=True), ())
    else:
        turn.call(world)
