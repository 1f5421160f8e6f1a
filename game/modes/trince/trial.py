"""Runs that the Workshop stages: one with events to order, and one against a single monster."""

from game.content.tables import Tables
from game.engine.questions import Roll, Rule
from game.engine.rules import Result, end_fight
from game.engine.setup import Setup
from game.engine.world import FIGHT, component
from game.modes.common.steps.interpreter import happen
from game.modes.trince.arena import is_empty, run_of, set_phase
from game.modes.trince.components import Turn
from game.modes.trince.fight import TrinceRules
from game.modes.trince.rules.rivals.releases import clear_if_won, release_extra, release_wave
from game.modes.trince.ruleset import TrinceWorld


@component("trince.Ordered")
class Ordered:
    """How many of a trial's orders have been carried out."""

    count: int = 0


class Trial(TrinceRules):
    """Each of `orders` is an event, and happens as soon as the warrior is free to act."""

    def __init__(self, tables: Tables, setup: Setup, orders: tuple[str, ...]) -> None:
        super().__init__(tables, setup)
        self.orders = orders

    def step(self, world: TrinceWorld) -> Rule[None]:
        run, done = run_of(world), world[Ordered].get(FIGHT, Ordered()).count
        if world.fact(Turn).phase != "warrior" or run.ending:
            yield from super().step(world)
        elif not run.released:
            yield from release_wave(world)  # many events need a monster to happen to
        elif done < len(self.orders):
            # A window that takes up new rules hears nothing before their first question.
            yield Roll((), tuple)
            world.put(FIGHT, Ordered(done + 1))
            set_phase(world, "event")
            yield from happen(world, self.orders[done])
            set_phase(world, "warrior")
            yield from clear_if_won(world)
        else:
            yield from super().step(world)


class Challenge(TrinceRules):
    """A run whose only release is this monster. The warrior wins by emptying the arena."""

    def __init__(self, tables: Tables, setup: Setup, monster: str) -> None:
        super().__init__(tables, setup)
        self.monster = monster

    def step(self, world: TrinceWorld) -> Rule[None]:
        run, released = run_of(world), world[Ordered].get(FIGHT, Ordered()).count
        if run.ending:
            end_fight(world, Result((), "The warrior is beaten", "", run.ending == "capped"), ())
        elif released and is_empty(world):
            end_fight(world, Result((0,), "The monster is slain", ""), (run.warrior,))
        elif not released and world.fact(Turn).phase == "event":
            world.put(FIGHT, Ordered(1))
            yield from release_extra(world, self.monster)
        else:
            yield from super().step(world)
