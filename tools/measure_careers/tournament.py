"""The Almurzani under Spectacle: the choices in a duel, and what skill is worth."""

from collections import Counter
from dataclasses import replace

from game.bots.registry import BotRngs
from game.bots.simulation.series import answers_of_bots
from game.careers.tournament.career import CAREER
from game.careers.tournament.components import Entrant
from game.careers.tournament.rules.bracket import Bracket
from game.engine.match import Match
from game.engine.questions import Choice, Fought, Pick
from game.engine.rules import Round
from game.engine.world import AnyWorld
from game.modes.almurzani.mode import MODE
from game.modes.almurzani.rules.options import GAMBIT
from game.modes.starting import start
from tools.measure_careers.shared import Games, Seed, show_mean, show_share, spectacle


def measure(games: Games = 200, seed: Seed = 1) -> None:
    """Duels between equal fighters, and tournaments with a champion and a veteran of one build."""
    _choices(games, seed)
    series = spectacle("almurzani", ("champion", "veteran"), seed)
    wins = sum(0 in series.play(game).winners for game in range(games))
    show_share("champion beats veteran in a duel", wins, games, "58% or more")
    for fighters in (4, 8):
        _placings(games, seed, fighters)


def _choices(games: int, seed: int) -> None:
    series, picks = spectacle("almurzani", ("veteran", "veteran"), seed), Counter[str]()
    real, fewest, exchanges = Counter[int](), [], []

    def see(world: AnyWorld, choice: Choice, pick: Pick) -> None:
        picks[pick.id] += choice.kind == GAMBIT
        real[choice.seat] += sum(option.verb == GAMBIT for option in choice.options) > 1

    for game in range(games):
        match = start(series.rules(game))
        real.clear()
        for _ in answers_of_bots(match, see=see):
            pass
        fewest.append(min(real.values()))
        exchanges.append(match.world.fact(Round).number)
    show_mean("exchanges in a duel", exchanges)
    show_mean("picks among two or more gambits, by whoever had fewer", fewest, "3 or more")
    show_share("duels in which both had 3 or more", sum(count >= 3 for count in fewest), games)
    for picked, count in (+picks).most_common():
        show_share(f"picks of {picked}", count, picks.total())


def _placings(games: int, seed: int, fighters: int) -> None:
    series, higher, level, deaths = spectacle("tournament", ("champion", "veteran"), seed), 0, 0, []
    for game in range(games):
        setup = replace(series.setup(game), dials={"fighters": fighters})
        match = start(CAREER.rules(series.tables, setup))
        _play_out(match)
        bracket, entrants = match.world.fact(Bracket), match.world[Entrant]
        reached = {
            setup.seats[about.seat].player: bracket.reached(fighter)
            for fighter, about in entrants.items()
            if about.seat is not None
        }
        higher += reached["champion"] > reached["veteran"]
        level += reached["champion"] == reached["veteran"]
        deaths.append(sum(not about.alive for about in entrants.values()))
    show_share(f"champion places higher, in a field of {fighters}", higher, games, "65% or more")
    show_share("the two go out in the same round", level, games)
    show_mean("deaths", deaths)


def _play_out(match: Match) -> None:
    rngs = BotRngs(match.world.rules.setup)
    while match.question:
        for _ in answers_of_bots(match, rngs):
            pass
        if match.bout:
            bout = start(MODE.rules(match.world.rules.tables, match.bout.setup))
            _play_out(bout)
            match.answer(Fought(bout.world))
