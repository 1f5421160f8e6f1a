"""A ladder from the first fight to its winner."""

from collections.abc import Mapping
from dataclasses import replace

from game.careers.career import Career, Dossier
from game.careers.ladder import tables as schema
from game.careers.ladder.components import (
    Agenda,
    Character,
    LadderWorld,
    Player,
    Ruleset,
    Task,
    Treasury,
    character_of,
    name_of_player,
    seat_for,
)
from game.careers.ladder.rules import shop
from game.careers.ladder.rules.aftermath import reckon
from game.careers.ladder.rules.betting import bet
from game.content.tables import Tables
from game.engine.body import Name
from game.engine.dice import Rng
from game.engine.questions import CareerRule, Fought
from game.engine.rules import Result, Round, end_fight
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.mode import Dial, Switch
from game.modes.ott.fighters import read_spec
from game.modes.registry import MODES

_LENGTHS = (1, 3, 5, 8, 12, 20, 50)


class LadderRules(Ruleset):
    def begin(self) -> LadderWorld:
        world = World(self)
        for number, seat in enumerate(self.setup.seats):
            kit, sword = read_spec(self.ott, seat.spec), (self.ott.fight.usual_weapon,)
            if kit.worn or kit.held not in ((), sword):
                raise BadSetup("A new character in the ladder has a build, and no choice of gear.")
            character = world.spawn(Name(seat.name), Character(number, seat.look, kit.build, sword))
            world.spawn(Player(number, character, self.ladder.gold.start))
        world.put(FIGHT, Round(1), Treasury(), _agenda(world))
        return world

    def step(self, world: LadderWorld) -> CareerRule[None]:
        tasks = world.fact(Agenda).tasks
        if not tasks:
            yield from self._fight(world)
            return
        (task, player), done = tasks[0], True
        if task == "revive":
            yield from shop.revive(world, player)
        elif task == "shop":
            done = yield from shop.shop(world, player)
        else:
            yield from bet(world, player)
        world.put(FIGHT, Agenda(tasks[done:]))

    def status(self, world: LadderWorld) -> str:
        return f"Fight {world.fact(Round).number} of {self.dials['fights']}"

    def dossier(self, world: LadderWorld, fighter: Entity) -> Dossier:
        about = world[Character][fighter]
        fame = Stat("Fame", str(about.fame), "Won by kills, limbs and titles. Death takes it all.")
        standing = self.ott.builds[about.build].name + ("" if about.alive else ", dead")
        return Dossier(seat_for(world, fighter), about.seat, standing, (fame,), about.alive)

    def owner(self, world: LadderWorld, entity: Entity) -> int | None:
        about = world[Player].get(entity) or world[Character].get(entity)
        return about.seat if about else None

    def _fight(self, world: LadderWorld) -> CareerRule[None]:
        number = world.fact(Round).number
        seats = [seat_for(world, player.character) for player in world[Player].values()]
        title = f"Fight {number}"
        fought: Fought = yield self.bout(world, seats, title)
        reckon(world, title, fought)
        if number < self.dials["fights"]:
            world.put(FIGHT, Round(number + 1), _agenda(world))
        else:
            _name_the_winner(world)


def standings(world: LadderWorld) -> list[Entity]:
    return sorted(world[Player], key=lambda player: _score(world[Player][player]), reverse=True)


def _score(player: Player) -> tuple[int, int]:
    return player.best_fame, player.gold


def _agenda(world: LadderWorld) -> Agenda:
    tasks: list[tuple[Task, Entity]] = []
    for player in world[Player]:
        if not character_of(world, player).alive:
            tasks.append(("revive", player))
        tasks.append(("shop", player))
    # Bets come last, so that everyone knows what they are betting on.
    return Agenda((*tasks, *(("bet", player) for player in world[Player])))


def _name_the_winner(world: LadderWorld) -> None:
    players = world[Player]
    fame, gold = best = max(map(_score, players.values()))
    winners = [player for player in players if _score(players[player]) == best]
    names = " and ".join(name_of_player(world, player) for player in winners)
    headline = f"{names} {'tops' if len(winners) == 1 else 'top'} the ladder"
    seats = tuple(players[player].seat for player in winners)
    end_fight(world, Result(seats, headline, f"A best Fame of {fame}, and {gold} gold."), ())


class Ladder(Career):
    id = "ladder"
    name = "The Ladder"
    mode = MODES["ott"]
    tables = (*mode.tables, schema.LADDER, schema.HOUSE_RULES)
    seats = mode.seats
    usual_players = (HUMAN, "veteran", "veteran", "veteran")

    def rules(self, tables: Tables, setup: Setup) -> LadderRules:
        self.check_seats(len(setup.seats))
        return LadderRules(self, tables, setup)

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        return self.mode.preview(tables, replace(setup, mode=self.mode.id))

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return {**self.mode.house_rules(tables), **dict(tables[schema.HOUSE_RULES])}

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        return self.mode.extras(tables)

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        usual = tables[schema.LADDER].fights
        return {"fights": Dial("Fights", usual, sorted({*_LENGTHS, usual}))}

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        return self.mode.usual_specs(tables, seats, game, rng)


CAREER = Ladder()
