"""A run as the engine sees it: how it begins, its next step, and what may be shown of it."""

from game.board.terrain import Sand
from game.content.tables import Tables
from game.engine.body import Name
from game.engine.gear import Carried
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Orders, Round
from game.engine.scene import Forecast, Scene, Stat
from game.engine.setup import BadSetup, Setup
from game.engine.world import FIGHT, Entity, World
from game.modes.common.steps.components import Effects
from game.modes.mode import require
from game.modes.trince import fighters, forecast, scene, words
from game.modes.trince.arena import bring_into_play
from game.modes.trince.components import (
    Belongings,
    Creature,
    LaidHazard,
    Run,
    Score,
    TableRolls,
    Waves,
)
from game.modes.trince.grid import grid_of
from game.modes.trince.rules import rounds
from game.modes.trince.rules.gear import items
from game.modes.trince.rules.run import twists
from game.modes.trince.rules.secrets import without_secrets
from game.modes.trince.rules.steps.vocabulary import TrinceVocabulary
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.spectacle.boons.components import Boons
from game.modes.trince.spectacle.story.components import Deeds
from game.modes.trince.tables import SPECTACLE


class TrinceRules(Ruleset):
    vocabulary = TrinceVocabulary()

    def __init__(self, tables: Tables, setup: Setup) -> None:
        super().__init__(tables, setup)
        if setup.arena:
            raise BadSetup("Trince’s Arena is always fought on its own squares: name no arena.")
        for release in self.releases:
            for monster in release:
                if isinstance(monster, str):
                    require(monster, self.monsters, "monster")
        self.kits = [fighters.read_spec(self, seat.spec) for seat in setup.seats]
        for kit in self.kits:
            if kit.profile.id in self.monsters:
                warriors = ", ".join(self.warriors)
                raise BadSetup(f"'{kit.profile.id}' is a monster. A run is for one of: {warriors}.")

    def begin(self) -> TrinceWorld:
        """§1.1, §1.10, §1.13, §9.1 Each warrior stands alone in an arena, with the first items."""
        world: TrinceWorld = World(self)
        grid = grid_of(self.floor.size)
        world.put(FIGHT, Name(words.ARENA), Round(0), Sand(grid.ground), Waves(), TableRolls())
        for number, (seat, kit) in enumerate(zip(self.setup.seats, self.kits, strict=True)):
            arena = world.spawn(Name(words.ARENA), Score(), Effects())
            outfit = fighters.warrior_outfit(self, kit.profile.id, seat.look)
            creature = Creature(arena, "warrior", outfit)
            warrior = fighters.spawn(world, seat.name, kit.profile, creature, grid.start, number)
            world.put(arena, Run(number, warrior), Belongings(kit.wares, kit.savings))
            bring_into_play(world, arena)
            for laid in self.floor.hazards:
                squares = grid.within(grid.square(*laid.at), self.hazards[laid.hazard].spread)
                world.spawn(LaidHazard(laid.hazard, arena, squares, None))
            if self.boons:
                world.put(arena, Boons())
            if not self.setup.house_rules.isdisjoint(SPECTACLE):
                world.put(arena, kit.standing, Deeds())
            for item in twists.starting_items(world):
                items.make(world, arena, item, Carried(warrior))
        bring_into_play(world, next(iter(world[Run])))
        return world

    def step(self, world: TrinceWorld) -> Rule[None]:
        return rounds.play_step(world)

    def scene(self, world: TrinceWorld) -> Scene:
        return scene.draw(world)

    def forecast(
        self, world: TrinceWorld, choice: Choice, pick: Pick, orders: Orders
    ) -> Forecast | None:
        return forecast.of_pick(self.veil(world, choice.seat), choice, pick)

    def record(self, world: TrinceWorld, seat: int) -> tuple[Stat, ...]:
        return scene.record(world, seat)

    def arena_of(self, world: TrinceWorld, fighter: Entity) -> int:
        return world[Run][world[Creature][fighter].arena].seat

    def veil(self, world: TrinceWorld, seat: int | None) -> TrinceWorld:
        return without_secrets(world)
