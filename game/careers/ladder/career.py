"""The ladder, as the rest of the game sees it."""

from collections.abc import Mapping

from game.careers.career import Career, Dossier, length_dial
from game.careers.ladder import tables as schema
from game.careers.ladder.components import Character, Player, Treasury, name_of_player
from game.careers.ladder.rules import characters, rounds
from game.careers.ladder.rules.bouts import seat_for
from game.careers.ladder.rules.ending import scores
from game.careers.ladder.ruleset import LadderWorld, Ruleset
from game.careers.standings import Placing
from game.content.tables import Tables
from game.engine.body import name_of
from game.engine.questions import CareerRule
from game.engine.rules import Round
from game.engine.scene import Stat
from game.engine.setup import HUMAN
from game.engine.world import FIGHT, Entity, World
from game.modes.mode import Dial, Switch
from game.modes.registry import MODES

_LENGTHS = (1, 3, 5, 8, 12, 20, 50)


class LadderRules(Ruleset):
    def begin(self) -> LadderWorld:
        world = World(self)
        for number, seat in enumerate(self.setup.seats):
            characters.join(world, number, seat)
        world.put(FIGHT, Treasury())
        rounds.begin_round(world, 1)
        return world

    def step(self, world: LadderWorld) -> CareerRule[None]:
        return rounds.step(world)

    def status(self, world: LadderWorld) -> str:
        return f"Fight {world.fact(Round).number} of {self.dials['fights']}"

    def dossier(self, world: LadderWorld, fighter: Entity) -> Dossier:
        about = world[Character][fighter]
        fame = Stat("Fame", str(about.fame), "Won by kills, limbs and titles. Death takes it all.")
        standing = self.ott.builds[about.build].name + ("" if about.alive else ", dead")
        return Dossier(seat_for(world, fighter), about.seat, standing, (fame,), about.alive)

    def placings(self, world: LadderWorld) -> list[Placing]:
        rows = []
        for player, rank in scores(world).items():
            about, name = world[Player][player], name_of_player(world, player)
            fame, plays = world[Character][about.character].fame, name_of(world, about.character)
            shown = ("Best Fame", about.best_fame), ("Fame", fame), ("Gold", about.gold)
            note = "" if plays == name else f"plays {plays}"
            rows.append(Placing(player, name, about.seat, about.character, shown, rank, note))
        return rows

    def round_title(self, number: int) -> str:
        return f"After fight {number} of {self.dials['fights']}"

    def owner(self, world: LadderWorld, entity: Entity) -> int | None:
        about = world[Player].get(entity) or world[Character].get(entity)
        return about.seat if about else None


class Ladder(Career):
    id = "ladder"
    name = "The Ladder"
    mode = MODES["ott"]
    tables = (*mode.tables, schema.LADDER, schema.HOUSE_RULES)
    seats = mode.seats  # §1.2
    rules_class = LadderRules
    own_house_rules = schema.HOUSE_RULES
    usual_players = (HUMAN, "veteran", "veteran", "veteran")

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        return self.mode.extras(tables)

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {"fights": length_dial("Fights", tables[schema.LADDER].fights, _LENGTHS)}


CAREER = Ladder()
