"""How near a chance of winning is, when it is first shown, to what 400 other fights give."""

import time
from dataclasses import replace
from itertools import islice
from typing import Annotated

import typer

from game.bots.registry import VETERAN
from game.bots.simulation.estimates import MOST_FIGHTS, TOLERANCE, Estimate, fights_of
from game.bots.simulation.series import Series, answers_of_bots
from game.careers.registry import CAREERS
from game.engine.setup import Setup
from game.modes.starting import start
from tools.measure_careers.shared import Games, Seed, show_mean, show_share, spectacle

_ESTIMATES = 5  # of each bout, every one from fights of its own


def first_bout(series: Series, game: int) -> Setup:
    match = start(series.rules(game))
    for _ in answers_of_bots(match):
        pass
    assert match.bout
    return match.bout.setup


def measure(
    games: Games = 4,
    seed: Seed = 1,
    career: Annotated[list[str] | None, typer.Option(help="Without it, every career.")] = None,
    as_written: bool = False,
) -> None:
    """The first bout of each career is estimated five times, and each seat's chance is a case."""
    for name in career or CAREERS:
        series = spectacle(name, [VETERAN] * len(CAREERS[name].usual_players), seed)
        series = replace(series, house_rules=frozenset()) if as_written else series
        errors, seconds = list[float](), list[float]()
        for game in range(games):
            setup = first_bout(series, game)
            blank = Estimate((0,) * len(setup.seats))
            fights = fights_of(series.tables, setup, first=(seed * games + game) << 20)
            wide = blank.after(islice(fights, MOST_FIGHTS))
            for _ in range(_ESTIMATES):
                shown, began = blank, time.process_time()
                while not shown.ready:
                    shown = shown.after([next(fights)])
                seconds.append(time.process_time() - began)
                pairs = zip(shown.wins, wide.wins, strict=True)
                errors += [abs(few / shown.fights - many / wide.fights) for few, many in pairs]
        near = sum(error <= TOLERANCE for error in errors)
        show_share(f"{name}: within 10 points", near, len(errors), "90%")
        show_mean(f"{name}: seconds to the first number", seconds)
