"""The flags that every measure takes, and how its figures are printed."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Annotated

import typer

from game.bots.simulation.series import Z_95, Series, confidence_interval
from game.careers.registry import GAMES, load_tables

Games = Annotated[int, typer.Option(min=1, help="How many to play for each figure.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same figures.")]


def spectacle(game: str, players: Sequence[str], seed: int) -> Series:
    """Games between these bots, with every house rule."""
    tables = load_tables(game=GAMES[game])
    house_rules = frozenset(GAMES[game].house_rules(tables))
    return Series(game, tables, tuple(players), seed, house_rules=house_rules)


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
