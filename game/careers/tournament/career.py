"""Tournaments, from the first draw until no player enters another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from game.careers.career import Career, Dossier
from game.careers.tournament.components import (
    Agreement,
    Entrant,
    Interlude,
    Ruleset,
    Tally,
    TournamentWorld,
    billed,
    is_a_persons,
    seat_for,
)
from game.careers.tournament.rules import aftermath, agreements, entry
from game.careers.tournament.rules.bracket import Bracket, Pairing
from game.careers.tournament.tables import FIELDS, TOURNAMENT
from game.content.tables import Tables
from game.engine.body import Name, name_of
from game.engine.dice import Rng
from game.engine.events import Announced
from game.engine.questions import CareerRule, Fought
from game.engine.rules import Result, Round, end_fight
from game.engine.scene import Scene, Stat
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.engine.world import FIGHT, Entity, World
from game.modes.almurzani.components import AGREED_STOPS
from game.modes.almurzani.fighters import check_agreed, read_spec
from game.modes.almurzani.mode import MODE, refuse_an_arena
from game.modes.almurzani.scene import tally
from game.modes.almurzani.tables import SEVERITIES
from game.modes.mode import Dial, Switch


class TournamentRules(Ruleset):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        refuse_an_arena(setup)
        if self.field not in FIELDS:
            raise BadSetup(f"A tournament has {FIELDS[0]} to {FIELDS[-1]} fighters.")
        self.builds = [read_spec(self.book, seat.spec) for seat in setup.seats]
        for a, b in combinations([*self.builds, read_spec(self.book, Spec())], 2):
            check_agreed(self.book, a, b)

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
        bracket, interlude = world.fact(Bracket), world[Interlude].get(FIGHT)
        if pairing := bracket.due:
            yield from self._settle(world, pairing, billed(world))
        elif interlude is None:
            _award_the_title(world)
        elif interlude.undecided:
            yield from entry.decide(world)
        elif interlude.entering:
            entry.hold_another(world)
        else:
            _close(world)

    def _settle(
        self, world: TournamentWorld, pairing: Pairing, present: list[Entity]
    ) -> CareerRule[None]:
        if len(present) < len(pairing.feeds):
            aftermath.pass_by(world, pairing, present)
        elif (
            all(is_a_persons(world, each) for each in present) and not world.fact(Agreement).closed
        ):
            yield from agreements.agree(world, present)
        else:
            seats = [seat_for(world, each, side) for side, each in enumerate(present)]
            bout = self.bout(world, seats, pairing.title, present)
            setup = replace(bout.setup, switched_off=frozenset({AGREED_STOPS}))
            fought: Fought = yield bout._replace(setup=setup)
            aftermath.reckon(world, pairing, present, fought)

    def status(self, world: TournamentWorld) -> str:
        bracket = world.fact(Bracket)
        return f"Almurzani {bracket.number}: {bracket.due.title if bracket.due else 'over'}"

    def owner(self, world: TournamentWorld, entity: Entity) -> int | None:
        return world[Entrant][entity].seat if entity in world[Entrant] else None

    def dossier(self, world: TournamentWorld, fighter: Entity) -> Dossier:
        about = world[Entrant][fighter]
        titles = Stat("Titles", f"{about.titles} of {about.tournaments}", "Won, and entered.")
        wounds = [tally(about.build.wounds, severity) for severity in SEVERITIES]
        seat, stats = seat_for(world, fighter), (titles, *wounds)
        return Dossier(seat, about.seat, standing(world, fighter), stats, about.alive)


def standing(world: TournamentWorld, fighter: Entity) -> str:
    about, bracket = world[Entrant][fighter], world.fact(Bracket)
    if not about.alive:
        return "Dead"
    if fighter == bracket.champion:
        return "Champion"
    return (
        "Retired" if about.retired else ("Unbeaten", "Beaten once", "Out")[bracket.losses(fighter)]
    )


def _headline(world: TournamentWorld) -> str:
    champion = world.fact(Bracket).champion
    return f"{name_of(world, champion)} is champion" if champion else "The title is vacant"


def _award_the_title(world: TournamentWorld) -> None:
    bracket = world.fact(Bracket)
    if champion := bracket.champion:
        world.change(champion, Entrant, titles=world[Entrant][champion].titles + 1)
    else:
        world.change(FIGHT, Tally, vacant_titles=world.fact(Tally).vacant_titles + 1)
    another = bracket.number < world.rules.tournament.most_tournaments
    asked = [each for each in sorted(bracket.seeds) if another and is_a_persons(world, each)]
    world.put(FIGHT, Interlude(tuple(asked)))
    living = sum(world[Entrant][each].alive for each in bracket.seeds)
    words = f"{_headline(world)}. {living} of {len(bracket.seeds)} fighters leave the sand alive."
    shout = name_of(world, champion) if champion else "No champion"
    world.emit(Announced(champion or FIGHT, words, shout))


def _close(world: TournamentWorld) -> None:
    """Of the seats, those with the most titles win, if no rival has more."""
    held, titles = world.fact(Bracket).number, Counter[tuple[int | None, int]]()
    for fighter, about in world[Entrant].items():
        titles[about.seat, fighter if about.seat is None else 0] += about.titles
    most = max(titles.values())
    winners = [seat for (seat, _), won in titles.items() if seat is not None and won == most > 0]
    bouts = world.fact(Round).number
    reason = f"It took {bouts} bouts."
    if held > 1:
        best = max(world[Entrant], key=lambda each: world[Entrant][each].titles)
        won = world[Entrant][best].titles
        reason = f"Of {held} Almurzanis, {name_of(world, best)} won {won}."
    end_fight(world, Result(tuple(winners), _headline(world), reason, world.fact(Tally).capped), ())


class Tournament(Career):
    id = "tournament"
    name = "The Tournament"
    mode = MODE
    tables = (*mode.tables, TOURNAMENT)
    seats = range(1, FIELDS[-1] + 1)
    usual_players = (HUMAN, "veteran", "veteran", "veteran")

    def rules(self, tables: Tables, setup: Setup) -> TournamentRules:
        self.check_seats(len(setup.seats))
        return TournamentRules(self, tables, setup)

    def preview(self, tables: Tables, setup: Setup) -> Scene:
        self.rules(tables, setup)
        scenes = [
            self.mode.preview(tables, Setup(self.mode.id, (seat, replace(seat, spec=Spec())), 0))
            for seat in setup.seats
        ]
        figures = (replace(scene.figures[0], seat=number) for number, scene in enumerate(scenes))
        return replace(scenes[0], figures=tuple(figures))

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return self.mode.house_rules(tables)

    def dials(self, tables: Tables) -> Mapping[str, Dial]:
        return {"fighters": Dial("Fighters", tables[TOURNAMENT].fighters, FIELDS)}

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        return self.mode.usual_specs(tables, seats, game, rng)

    def tally(self, world: TournamentWorld) -> tuple[int, int]:
        deaths = sum(not each.alive for each in world[Entrant].values())
        return deaths, world.fact(Tally).vacant_titles

    def summarise(self, tables: Tables, tallies: Sequence[Any]) -> dict[str, Any]:
        deaths, vacant = map(sum, zip(*tallies, strict=True))
        return {"deaths_mean": deaths / len(tallies), "vacant_titles": vacant}


CAREER = Tournament()
