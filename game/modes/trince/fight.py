"""A run, from the warriors' entrance to the result, with the players taking turns."""

from dataclasses import replace

from game.board.terrain import Sand
from game.content.tables import Tables
from game.engine.body import Name
from game.engine.events import Entered, RoundBegan, TurnBegan
from game.engine.gear import Carried, Item
from game.engine.questions import Choice, Pick, Rule, Track
from game.engine.rules import Orders, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import BadSetup, Setup
from game.engine.world import FIGHT, Entity, World
from game.modes.trince import fighters, forecast, grid, scene
from game.modes.trince.arena import arena_of, note, run_of
from game.modes.trince.components import (
    Belongings,
    Creature,
    Effects,
    Laid,
    Run,
    Score,
    Seated,
    TableRolls,
    Turn,
    Waves,
)
from game.modes.trince.rules import ending as guild
from game.modes.trince.rules import items, rounds
from game.modes.trince.rules.releases import clear_if_won
from game.modes.trince.rules.steps import follow
from game.modes.trince.ruleset import Cue, Ruleset, TrinceWorld
from game.modes.trince.steps.general import Steps

_PHASES = {
    "event": rounds.event_phase,
    "warrior": rounds.warrior_phase,
    "monsters": rounds.monsters_phase,
}


class TrinceRules(Ruleset):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        super().__init__(tables, setup)
        if setup.arena:
            raise BadSetup("Trince’s Arena is always fought on its own squares: name no arena.")
        self.kits = [fighters.read_spec(self, seat.spec) for seat in setup.seats]
        for kit in self.kits:
            if kit.profile.id in self.monsters:
                warriors = ", ".join(self.warriors)
                raise BadSetup(f"'{kit.profile.id}' is a monster. A run is for one of: {warriors}.")

    def begin(self) -> TrinceWorld:
        world: TrinceWorld = World(self)
        world.put(FIGHT, Name("The arena"), Round(0), Sand(grid.GROUND), Waves(), TableRolls())
        for number, (seat, kit) in enumerate(zip(self.setup.seats, self.kits, strict=True)):
            arena = world.spawn(Name("The arena"), Score(), Effects())
            outfit = fighters.warrior_outfit(self, kit.profile.id, seat.look)
            creature = Creature(arena, "warrior", outfit)
            warrior = fighters.spawn(world, seat.name, kit.profile, creature, grid.START, number)
            world.put(arena, Run(number, warrior), Belongings(kit.wares, kit.savings))
            _sit_at(world, arena)
            for item in self.arena.starting_items:
                items.make(world, arena, item, Carried(warrior))
        _sit_at(world, next(iter(world[Run])))
        return world

    def step(self, world: TrinceWorld) -> Rule[None]:
        run, phase = run_of(world), world.fact(Turn).phase
        if run.over or (phase == "between" and not run.ending):
            _next_turn(world)
        elif run.ending:
            note(world, phase="between")
            yield from guild.make_offer(world)
            world.change(arena_of(world), Run, over=True)
        elif phase == "end":
            yield from rounds.end_phase(world)
            note(world, phase="between")
            if not run_of(world).ending and run.turn >= self.arena.round_cap:
                world.change(arena_of(world), Run, ending="capped")
        else:
            yield from _PHASES[phase](world)
            yield from clear_if_won(world)

    def follow(self, world: TrinceWorld, steps: Steps, cue: Cue) -> Rule[None]:
        return follow(world, steps, cue)

    def scene(self, world: TrinceWorld) -> Scene:
        return scene.draw(world)

    def forecast(
        self, world: TrinceWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(self.veil(world, choice.seat), choice, pick)

    def record(self, world: TrinceWorld, seat: int) -> tuple[Stat, ...]:
        return guild.record(world, seat)

    def arena_of(self, world: TrinceWorld, fighter: Entity) -> int:
        return world[Run][world[Creature][fighter].arena].seat

    def veil(self, world: TrinceWorld, seat: int | None) -> TrinceWorld:
        veiled = world.copy()
        veiled.put(FIGHT, TableRolls())
        for entity, item in world[Item].items():
            if seeming := self.items[item.id].looks_like:
                veiled.put(entity, Item(seeming))
        for entity, laid in world[Laid].items():
            if self.hazards[laid.hazard].hidden:
                veiled.put(entity, replace(laid, squares=()))
        return veiled


def _sit_at(world: TrinceWorld, arena: Entity) -> None:
    run = world[Run][arena]
    world.put(FIGHT, Seated(arena, run.warrior, run.cleared), Turn("between"))


def _next_turn(world: TrinceWorld) -> None:
    seated, run = world.fact(Seated), run_of(world)
    playing = [arena for arena, each in world[Run].items() if not each.over]
    if not playing:
        guild.declare_result(world)
        return
    if run.over or run.cleared > seated.cleared or (run.turn and world.rules.swap_each_turn):
        _sit_at(world, next((each for each in playing if each > seated.arena), playing[0]))
    run = run_of(world)
    world.change(arena_of(world), Run, turn=run.turn + 1)
    world.put(FIGHT, Turn())
    new_round = run.turn >= world.fact(Round).number
    if new_round:
        world.put(FIGHT, Round(run.turn + 1))
    if not run.turn:
        world.emit(Entered(FIGHT, (Track(run.warrior, (grid.GATES["west"], grid.START)),)))
    if new_round:
        world.emit(RoundBegan(FIGHT, run.turn + 1, world.rules.round_name))
    world.emit(TurnBegan(run.warrior))
