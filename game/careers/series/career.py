"""The series, as the rest of the game sees them: one for each mode that has an armoury."""

from collections.abc import Mapping, Sequence

from game.careers.arenas import in_its_arena
from game.careers.career import Career, Dossier, length_dial
from game.careers.scoreboard import Score, Scoreboard
from game.careers.series import words
from game.careers.series.armouries import ARMOURIES
from game.careers.series.components import Contender, Draft
from game.careers.series.rules import bouts, ending, rounds
from game.careers.series.ruleset import WINS, Ruleset, SeriesWorld
from game.careers.series.tables import SERIES
from game.careers.standings import Placing
from game.content.tables import Tables
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.events import counted
from game.engine.questions import Bout, CareerRule
from game.engine.rules import Result, Round
from game.engine.setup import HUMAN, BadSetup, Seat, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.mode import Dial, Mode, PageName
from game.modes.registry import MODES

_LENGTHS = (1, 2, 3, 4, 5)


class SeriesRules(Ruleset):
    def begin(self) -> SeriesWorld:
        if not self.armoury.weapons:
            raise BadSetup(words.NO_WEAPONS)
        world = World(self)
        for number, seat in enumerate(self.setup.seats):
            self.armoury.check(seat.spec)
            world.spawn(Name(seat.name), Contender(number))
        world.put(FIGHT, Round(1), Draft())
        return world

    def step(self, world: SeriesWorld) -> CareerRule[None]:
        return rounds.step(world)

    def bout(
        self, world: SeriesWorld, seats: Sequence[Seat], title: str, fighters: Sequence[Entity] = ()
    ) -> Bout:
        return in_its_arena(world, super().bout(world, seats, title, fighters))

    def status(self, world: SeriesWorld) -> str:
        if ending.is_decider(world):
            return words.DECIDER
        if world.fact(Round).number == self.most_fights:
            return f"{bouts.title_of(world)}, the last: most wins"
        return f"{bouts.title_of(world)}, first to {counted(self.wins, 'win')}"

    def dossier(self, world: SeriesWorld, fighter: Entity) -> Dossier:
        about = world[Contender][fighter]
        standing = f"{counted(about.wins, 'win')}, {about.felled} felled"
        return Dossier(bouts.seat_for(world, fighter), about.seat, standing, ())

    def placings(self, world: SeriesWorld) -> list[Placing]:
        rows, winners = [], world.fact(Result).winners if world[Result] else ()
        for contender, about in world[Contender].items():
            shown = ("Wins", about.wins), ("Felled", about.felled)
            rank = about.wins, 0 if about.seat in winners else about.felled  # winners are equals
            name = name_of(world, contender)
            rows.append(Placing(contender, name, about.seat, contender, shown, rank))
        return rows

    def round_title(self, number: int) -> str:
        return f"After fight {number}, first to {counted(self.wins, 'win')}"

    def scoreboard(self, world: SeriesWorld) -> Scoreboard:
        wins = [world[Contender][contender].wins for contender in ending.entrants(world)]
        scores = [(Score("laurel", won, ""),) for won in wins]
        return Scoreboard(self.status(world), scores)

    def owner(self, world: SeriesWorld, entity: Entity) -> int | None:
        about = world[Contender].get(entity)
        return about.seat if about else None


class Series(Career):
    rules_class = SeriesRules
    usual_players = (HUMAN,) * 4

    def __init__(self, career_id: str, name: str, mode: Mode) -> None:
        self.id, self.name, self.mode, self.seats = career_id, name, mode, mode.seats
        self.tables = (*mode.tables, SERIES, ARMOURIES[mode.id].rack)

    @property
    def page(self) -> PageName:
        return PageName("series", "A series")

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        return [Spec()] * seats

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {WINS: length_dial("Wins needed", tables[SERIES].wins, _LENGTHS)}


OTT_SERIES = Series("ott_series", "OTT series", MODES["ott"])
WARHAMMER_SERIES = Series("warhammer_series", "Warhammer-stat series", MODES["warhammer"])
