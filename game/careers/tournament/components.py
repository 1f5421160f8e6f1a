"""The fighters of a tournament, and what they carry from bout to bout."""

from game.careers.tournament.ruleset import TournamentWorld
from game.engine.appearance import Look
from game.engine.setup import HUMAN
from game.engine.world import Entity, component
from game.modes.almurzani.fighters import Agreed, Build
from game.modes.almurzani.tables import Rating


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
class BetweenTournaments:
    """On the career: whose players have yet to say whether they go on, and who does."""

    undecided: tuple[Entity, ...]
    entering: tuple[Entity, ...] = ()


@component("tournament.Tally")
class Tally:
    vacant_titles: int = 0
    capped: bool = False  # a bout was called off


@component("tournament.Camped")
class Camped:
    """How they have spent the time before the bout that is due."""

    spent: str


@component("tournament.Trained")
class Trained:
    ratings: tuple[Rating, ...] = ()  # each is one higher until the tournament ends


@component("tournament.Scouted")
class Scouted:
    foes: tuple[Entity, ...] = ()


@component("tournament.Reputation")
class Reputation:
    favoured: bool = False
    slayer: bool = False
    spared_by: tuple[Entity, ...] = ()  # and not met since


@component("tournament.Points")
class Points:
    left: int
    put_by: bool = False  # until the next tournament


def is_human(world: TournamentWorld, fighter: Entity) -> bool:
    return world.rules.player_of(world, fighter) == HUMAN
