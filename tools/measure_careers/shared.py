"""The flags that every measure takes, and how its figures are printed."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from statistics import fmean, stdev
from typing import Annotated, TypeVar

import typer

from game.bots.registry import CHAMPION, VETERAN, BotRngs
from game.bots.simulation.series import Z_95, Series, answers_of_bots, confidence_interval
from game.careers.registry import GAMES, load_tables
from game.engine.questions import Fought
from game.engine.rules import Result
from game.engine.world import AnyWorld
from game.modes.registry import MODES
from game.modes.starting import start

T = TypeVar("T")

Games = Annotated[int, typer.Option(min=1, help="How many to play for each figure.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same figures.")]


def spectacle(game: str, players: Sequence[str], seed: int) -> Series:
    """Games between these bots, with every house rule."""
    tables = load_tables(game=GAMES[game])
    house_rules = frozenset(GAMES[game].house_rules(tables))
    return Series(game, tables, tuple(players), seed, house_rules=house_rules)


def counted(label: str, games: Iterable[T]) -> Iterator[T]:
    """Says on stderr how many have been played."""
    for number, game in enumerate(games, 1):
        print(f"  {label}: {number} played", file=sys.stderr, flush=True)
        yield game


def show_wins(label: str, outcomes: Iterable[bool], target: str = "") -> None:
    """The count so far goes to stderr, so that a run which is cut short still tells something."""
    wins = games = 0
    for games, won in enumerate(outcomes, 1):
        wins += won
        print(f"  {label}: {wins} of {games}", file=sys.stderr, flush=True)
    show_share(label, wins, games, target)


def show_share(label: str, hits: int, out_of: int, target: str = "") -> None:
    if not out_of:
        _show(label, "no cases", target)
        return
    low, high = confidence_interval(hits, out_of)
    _show(label, f"{hits / out_of:.1%} ({low:.1%} to {high:.1%}) of {out_of}", target)


def show_mean(label: str, values: Sequence[float], target: str = "") -> None:
    if len(values) < 2:
        _show(label, "too few cases", target)
        return
    error = Z_95 * stdev(values) / len(values) ** 0.5
    _show(label, f"{fmean(values):.2f} ± {error:.2f} over {len(values)}", target)


def _show(label: str, figure: str, target: str) -> None:
    print(f"{label}: {figure}" + (f"; the target is {target}" if target else ""), flush=True)


def with_veterans_on_the_sand(series: Series, game: int) -> AnyWorld:
    """The last world of a career whose bots make its decisions, but fight none of its bouts."""
    rules = series.rules(game)
    match, bot_rngs = start(rules), BotRngs(rules.setup)
    while not match.result:
        for _ in answers_of_bots(match, bot_rngs):
            pass
        if match.bout:
            setup = match.bout.setup
            seats = tuple(replace(seat, player=VETERAN) for seat in setup.seats)
            bout = start(MODES[setup.mode].rules(series.tables, replace(setup, seats=seats)))
            for _ in answers_of_bots(bout):
                pass
            match.answer(Fought(bout.world))
    return match.world


def show_the_champions_share(game: str, games: int, seed: int) -> None:
    two = spectacle(game, [CHAMPION, VETERAN], seed)
    wins = (report.winners == (0,) for report in two.reports(games, os.cpu_count() or 1))
    show_wins("The champion beats one veteran", wins, "65% or more")


def show_the_share_of_its_decisions(game: str, games: int, seed: int) -> None:
    two = spectacle(game, [CHAMPION, VETERAN], seed)
    results = (with_veterans_on_the_sand(two, number).fact(Result) for number in range(games))
    wins = (result.winners == (two.seating(n).index(0),) for n, result in enumerate(results))
    show_wins("The champion beats one veteran, with veterans fighting the bouts", wins)
