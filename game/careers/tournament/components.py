"""The fighters of a tournament, and what they carry from bout to bout."""

from dataclasses import replace

from game.careers.career import Career, CareerRules
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.tables import FIELDS, TOURNAMENT
from game.content.tables import Tables
from game.engine.appearance import Look
from game.engine.body import name_of
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.world import Entity, World, component
from game.modes.almurzani.fighters import Agreed, Build, spec_of
from game.modes.almurzani.ruleset import tables_of
from game.modes.almurzani.tables import Severity

RIVAL = "veteran"  # the bot that plays those who have no seat


@component("tournament.Entrant")
class Entrant:
    seat: int | None  # None for a rival
    look: Look
    build: Build  # with the wounds that they would bring to their next bout
    alive: bool = True
    retired: bool = False
    tournaments: int = 0
    titles: int = 0


@component("tournament.Agreement")
class Agreement:
    """On the career: what two players have agreed for the bout that is due."""

    terms: tuple[tuple[Entity, Agreed], ...] = ()
    closed: bool = False


@component("tournament.Interlude")
class Interlude:
    """On the career, between tournaments: whose players have yet to say, and who goes on."""

    undecided: tuple[Entity, ...]
    entering: tuple[Entity, ...] = ()


@component("tournament.Tally")
class Tally:
    vacant_titles: int = 0
    capped: bool = False  # a bout was called off


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.book, self.tournament = tables_of(tables), tables[TOURNAMENT]
        # The command line sets no dial: there the seats fight it out among themselves.
        self.field = max(setup.dials.get("fighters", FIELDS[0]), len(setup.seats))


TournamentWorld = World[Ruleset]


def player_of(world: TournamentWorld, fighter: Entity) -> str:
    seat = world[Entrant][fighter].seat
    return RIVAL if seat is None else world.rules.setup.seats[seat].player


def is_a_persons(world: TournamentWorld, fighter: Entity) -> bool:
    return player_of(world, fighter) == HUMAN


def billed(world: TournamentWorld) -> list[Entity]:
    """Who has come for the pairing that is due. The lower seat is first, to keep its colour."""
    bracket, last = world.fact(Bracket), len(world.rules.setup.seats)
    seats = {each: world[Entrant][each].seat for each in bracket.seeds}
    present = bracket.present(bracket.due) if bracket.due else []
    return sorted(present, key=lambda each: last if (seat := seats[each]) is None else seat)


def with_terms(world: TournamentWorld, fighter: Entity) -> Build:
    build = world[Entrant][fighter].build
    terms = [agreed for each, agreed in world.fact(Agreement).terms if each == fighter]
    return replace(build, agreed=(*build.agreed, *terms))


def seat_for(world: TournamentWorld, fighter: Entity, side: int = 0) -> Seat:
    look, spec = world[Entrant][fighter].look, spec_of(world.rules.book, with_terms(world, fighter))
    return Seat(name_of(world, fighter), player_of(world, fighter), side, look, spec)


def heal(world: TournamentWorld, fighter: Entity, *severities: Severity) -> None:
    build = world[Entrant][fighter].build
    wounds = tuple(wound for wound in build.wounds if wound.severity not in severities)
    world.change(fighter, Entrant, build=replace(build, wounds=wounds))
