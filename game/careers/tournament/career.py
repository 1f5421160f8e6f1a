"""The tournament, as the rest of the game sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from game.careers.career import Career, Dossier
from game.careers.standings import Placing
from game.careers.stories import Entry
from game.careers.tournament.components import Agreement, BetweenTournaments, Entrant, Tally
from game.careers.tournament.rules import entry, rounds
from game.careers.tournament.rules.bouts import bout_between, seat_for
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.ruleset import Ruleset, TournamentWorld
from game.careers.tournament.tables import CAMP, FIELDS, GROWTH, MERCY, TOURNAMENT
from game.content.tables import Tables
from game.engine.body import Name, name_of
from game.engine.questions import CareerRule
from game.engine.rules import Round
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.almurzani.fighters import read_spec
from game.modes.almurzani.mode import MODE, refuse_an_arena
from game.modes.almurzani.rules.building import check_agreed
from game.modes.almurzani.scene import wound_stat
from game.modes.almurzani.tables import SEVERITIES
from game.modes.mode import Dial, Switch


class TournamentRules(Ruleset):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        refuse_an_arena(setup)
        if self.field_size not in FIELDS:
            raise BadSetup(f"A tournament has {FIELDS[0]} to {FIELDS[-1]} fighters.")
        self.builds = [read_spec(self.almurzani, seat.spec) for seat in setup.seats]
        for a, b in combinations([*self.builds, read_spec(self.almurzani, Spec())], 2):
            check_agreed(self.almurzani, a, b)

    def begin(self) -> TournamentWorld:
        world = World(self)
        world.put(FIGHT, Round(0), Agreement(), Tally())
        seated = [
            world.spawn(Name(seat.name), Entrant(number, seat.look, build))
            for number, (seat, build) in enumerate(zip(self.setup.seats, self.builds, strict=True))
        ]
        entry.make_the_draw(world, 1, seated)
        return world

    def step(self, world: TournamentWorld) -> CareerRule[None]:
        return rounds.step(world)

    def status(self, world: TournamentWorld) -> str:
        bracket = world.fact(Bracket)
        return f"Almurzani {bracket.number}: {bracket.due.title if bracket.due else 'over'}"

    def setup_between(self, world: TournamentWorld, fighters: Sequence[Entity]) -> Setup:
        return bout_between(world, fighters, "").setup

    def placings(self, world: TournamentWorld) -> list[Placing]:
        """By titles, and then by how far they went in the latest bracket.

        A seat has one row, which counts for all its fighters.
        """
        bracket, entrants, rows = world.fact(Bracket), world[Entrant], []
        wins = Counter(entry.fighter for entry in world[Entry].values() if entry.won)
        lines: dict[tuple[int | None, int], list[Entity]] = {}
        for fighter, about in entrants.items():
            if about.seat is not None or about.titles or fighter in bracket.seeds:
                lines.setdefault((about.seat, fighter if about.seat is None else 0), []).append(
                    fighter
                )
        for (seat, _), line in lines.items():
            titles, latest = sum(entrants[fighter].titles for fighter in line), line[-1]
            shown = ("Titles", titles), ("Wins", sum(wins[fighter] for fighter in line))
            name, rank = name_of(world, latest), (titles, bracket.reached(latest))
            rows.append(Placing(line[0], name, seat, latest, shown, rank, standing(world, latest)))
        return rows

    def rounds_over(self, world: TournamentWorld) -> int:
        return world.fact(Bracket).number - (FIGHT not in world[BetweenTournaments])

    def round_title(self, number: int) -> str:
        return f"After Almurzani {number}"

    def owner(self, world: TournamentWorld, entity: Entity) -> int | None:
        return world[Entrant][entity].seat if entity in world[Entrant] else None

    def dossier(self, world: TournamentWorld, fighter: Entity) -> Dossier:
        about = world[Entrant][fighter]
        titles = Stat("Titles", f"{about.titles} of {about.tournaments}", "Won, and entered.")
        wounds = [wound_stat(about.build.wounds, severity) for severity in SEVERITIES]
        seat, stats = seat_for(world, fighter), (titles, *wounds)
        return Dossier(seat, about.seat, standing(world, fighter), stats, about.alive)


def standing(world: TournamentWorld, fighter: Entity) -> str:
    about, bracket = world[Entrant][fighter], world.fact(Bracket)
    if not about.alive:
        return "Dead"
    if fighter == bracket.champion:
        return "Champion"
    if about.retired:
        return "Retired"
    if fighter not in bracket.seeds:
        return "Not entered"
    if bracket.due is None and about.titles:
        return "A past champion"
    return ("Unbeaten", "Beaten once", "Out")[bracket.losses(fighter)]


class Tournament(Career):
    id = "tournament"
    name = "The Tournament"
    mode = MODE
    tables = (*mode.tables, TOURNAMENT, CAMP, MERCY, GROWTH)
    seats = range(1, FIELDS[-1] + 1)
    rules_class = TournamentRules
    usual_players = (HUMAN, "veteran", "veteran", "veteran")

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        own = {"camp": tables[CAMP], "mercy": tables[MERCY], "growth": tables[GROWTH]}
        return {**super().house_rules(tables), **own}

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        self.rules(tables, setup)
        scenes = [
            self.mode.preview(tables, Setup(self.mode.id, (seat, replace(seat, spec=Spec())), 0))
            for seat in setup.seats
        ]
        figures = (replace(scene.figures[0], seat=number) for number, scene in enumerate(scenes))
        return replace(scenes[0], figures=tuple(figures))

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {"fighters": Dial("Fighters", tables[TOURNAMENT].fighters, FIELDS)}

    def tally(self, world: TournamentWorld) -> tuple[int, int]:
        deaths = sum(not entrant.alive for entrant in world[Entrant].values())
        return deaths, world.fact(Tally).vacant_titles

    def summarise(self, tables: Tables, tallies: Sequence[Any]) -> dict[str, Any]:
        deaths, vacant = map(sum, zip(*tallies, strict=True))
        return {"deaths_mean": deaths / len(tallies), "vacant_titles": vacant}


CAREER = Tournament()
