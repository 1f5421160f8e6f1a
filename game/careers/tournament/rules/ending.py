"""The end of a tournament, and of the career."""

from collections import Counter
from dataclasses import replace

from game.careers.results import leaders
from game.careers.tournament import words
from game.careers.tournament.components import BetweenTournaments, Entrant, Tally, is_human
from game.careers.tournament.events import TitleDecided
from game.careers.tournament.rules.bracket import Bracket
from game.careers.tournament.ruleset import TournamentWorld
from game.engine.body import name_of
from game.engine.rules import Result, Round, end_fight
from game.engine.world import FIGHT


def award_the_title(world: TournamentWorld) -> None:
    """§1.6 If both finalists die, it is vacant. §3.4 After the last tournament, nobody is asked."""
    bracket, tally = world.fact(Bracket), world.fact(Tally)
    if champion := bracket.champion:
        about = world[Entrant][champion]
        world.put(champion, replace(about, titles=about.titles + 1))
    else:
        world.put(FIGHT, replace(tally, vacant_titles=tally.vacant_titles + 1))
    another = bracket.number < world.rules.tournament.most_tournaments
    asked = [fighter for fighter in sorted(bracket.seeds) if another and is_human(world, fighter)]
    world.put(FIGHT, BetweenTournaments(tuple(asked)))
    living = sum(world[Entrant][fighter].alive for fighter in bracket.seeds)
    world.emit(TitleDecided(champion or FIGHT, _champion(world), living, len(bracket.seeds)))


def name_the_winner(world: TournamentWorld) -> None:
    """§3.4 The seat with the most titles wins, unless a rival has more."""
    entrants, held = world[Entrant], world.fact(Bracket).number
    titles = Counter[tuple[int | None, int]]()  # a seat's count together, and each rival's apart
    for fighter, about in entrants.items():
        titles[about.seat, fighter if about.seat is None else 0] += about.titles
    winners = tuple(seat for seat, _ in leaders(titles) if seat is not None and titles.total())
    reason = words.BOUTS_FOUGHT.format(world.fact(Round).number)
    if held > 1:
        best = max(entrants, key=lambda fighter: entrants[fighter].titles)
        name, won = name_of(world, best), entrants[best].titles
        reason = words.MOST_TITLES.format(held=held, name=name, won=won)
    headline = words.headline(_champion(world))
    end_fight(world, Result(winners, headline, reason, world.fact(Tally).capped), ())


def _champion(world: TournamentWorld) -> str | None:
    champion = world.fact(Bracket).champion
    return name_of(world, champion) if champion else None
