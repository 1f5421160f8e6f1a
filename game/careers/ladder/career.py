"""The ladder, as the rest of the game sees it."""

from collections.abc import Mapping, Sequence

from game.careers.arenas import in_its_arena
from game.careers.career import Career, Dossier, length_dial
from game.careers.ladder import tables as schema
from game.careers.ladder import words
from game.careers.ladder.components import Bet, Character, Player, Treasury, name_of_player
from game.careers.ladder.rules import characters, rounds
from game.careers.ladder.rules.bouts import seat_for
from game.careers.ladder.rules.ending import scores
from game.careers.ladder.ruleset import LadderWorld, Ruleset
from game.careers.scoreboard import Score, Scoreboard
from game.careers.standings import Placing
from game.content.faults import listed
from game.content.tables import Tables
from game.engine.body import name_of
from game.engine.questions import Bout, CareerRule
from game.engine.rules import Round
from game.engine.scene import Stat
from game.engine.setup import HUMAN, Seat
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

    def bout(
        self, world: LadderWorld, seats: Sequence[Seat], title: str, fighters: Sequence[Entity] = ()
    ) -> Bout:
        """§5.3"""
        bout = super().bout(world, seats, title, fighters)
        return in_its_arena(world, bout) if self.with_arenas_in_turn else bout

    def scoreboard(self, world: LadderWorld) -> Scoreboard:
        rows = []
        for player, (score, _) in scores(world).items():
            character = world[Player][player].character
            fame, name = world[Character][character].fame, words.score_name(self.with_renown)
            stakes = {who: bet.stake for who, bet in world[Bet].items() if bet.on == character}
            backers = [f"{name_of_player(world, who)} ({stake})" for who, stake in stakes.items()]
            backed = f"Backed by {listed(backers)}" if backers else ""
            famed = Score("laurel", fame, f"Fame {fame}. {name} {score}")
            rows.append((famed, Score("coins", sum(stakes.values()), backed)))
        return Scoreboard(f"{self.status(world)}: Fame, and gold staked", rows)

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
            shown = (
                (words.score_name(self.with_renown), rank[0]),
                ("Fame", fame),
                ("Gold", about.gold),
            )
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
    tables = (*mode.tables, schema.LADDER, schema.HOUSE_RULES, schema.SPECTACLE)
    seats = mode.seats  # §1.2
    rules_class = LadderRules
    own_house_rules = schema.HOUSE_RULES
    usual_players = (HUMAN, "veteran", "veteran", "veteran")

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return {**super().house_rules(tables), **dict(tables[schema.SPECTACLE])}

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        return self.mode.extras(tables)

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {"fights": length_dial("Fights", tables[schema.LADDER].fights, _LENGTHS)}


CAREER = Ladder()
