"""`harena sim`."""

import gc
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Annotated, Any

import typer

from game.bots.simulation.series import Z_95, Report, Series, confidence_interval, summarise
from game.careers.registry import GAMES
from game.cli.arguments import ScenarioId, open_mode_or_career, read_specs
from game.cli.options import (
    EVERY_CORE,
    ArenaId,
    Houses,
    Jobs,
    Json,
    Mods,
    Players,
    Seed,
    SpecA,
    SpecB,
)
from game.cli.output import with_progress
from game.cli.recorder import recorded
from game.engine.setup import BadSetup
from game.engine.snapshot import dump_world
from game.modes.registry import MODES

_ENOUGH_FOR_A_MARGIN = 30  # with fewer, the normal curve would make it too narrow
_MOST_COLUMNS = 4

Games = Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")]


def sim(
    mode: Annotated[
        str, typer.Argument(metavar="MODE|CAREER", help=f"One of: {', '.join(GAMES)}.")
    ],
    games: Games = 100,
    seed: Seed = 0,
    players: Players = None,
    a: SpecA = None,
    b: SpecB = None,
    arena: ArenaId = None,
    jobs: Jobs = EVERY_CORE,
    record: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a replay of each game here.")
    ] = None,
    as_json: Json = False,
    mod: Mods = None,
    house: Houses = None,
    scenario: ScenarioId = None,
) -> None:
    """Bots play with no window."""
    game = open_mode_or_career(mode, mod, house, scenario)
    bots = game.players(players, humans=False)
    specs = read_specs(a, b, bots)
    series = Series(game.mode.id, game.tables, bots, seed, specs, arena, game.house_rules)
    series = replace(series, scenario=game.staged(bots, arena, specs))
    series.rules(0).begin()  # refuse before any process starts
    if game.mode.id not in MODES:
        for flag, word in _ids_without_effect(series):
            print(
                f"'{word}' in {flag} changes nothing: {game.mode.id} starts the same without it.",
                file=sys.stderr,
            )
    gc.freeze()  # or each full collection goes over the modules and tables
    began = time.perf_counter()
    playing = recorded(series, games, jobs, record) if record else series.reports(games, jobs)
    with closing(playing):
        reports = list(with_progress(playing, games))
    summary = {**summarise(series, reports), "seconds": round(time.perf_counter() - began, 3)}
    if as_json:
        print(json.dumps(summary))
        return
    actions = summary.pop("actions")
    if len(bots) == 1:
        _print_lines(
            _solo_summary(
                summary, reports, bots[0], _fighters_of(series, 0, a), game.mode.id in MODES
            )
        )
    else:
        fighters = [_fighters_of(series, player, (a, b)[player % 2]) for player in range(len(bots))]
        _print(summary, list(zip(bots, fighters, strict=True)))
    _print_actions(actions, bots, games)


def _ids_without_effect(series: Series) -> Iterator[tuple[str, str]]:
    """A career decides some things for itself, such as the ladder's first weapon."""
    start = dump_world(series.rules(0).begin())
    for flag, spec in zip(("--a", "--b"), series.specs, strict=True):
        if spec is None:
            continue
        for place, word in enumerate(spec.ids):
            less = replace(spec, ids=spec.ids[:place] + spec.ids[place + 1 :])
            specs = tuple(less if other is spec else other for other in series.specs)
            with suppress(BadSetup):
                if dump_world(replace(series, specs=specs).rules(0).begin()) == start:
                    yield flag, word


def _solo_summary(
    summary: dict[str, Any], reports: list[Report], bot: str, fighter: str, fight: bool
) -> dict[str, Any]:
    """With nobody to draw with, a game that is not won is a death, or is just not won."""
    lines = {"player": bot, "fighter": fighter, **summary, "wins": summary["wins"][0]}
    not_won = lines.pop("draws")
    if not fight:
        return {**lines, "not won": not_won}
    if not lines["wins"]:
        del lines["wins"]
    deaths = sum(report.fallen > 0 for report in reports)
    return {**lines, "deaths": deaths, "survived": len(reports) - deaths}


def _fighters_of(series: Series, player: int, spec: str | None) -> str:
    if series.scenario:
        return ", ".join(seat.name for seat in series.scenario.seats if seat.side == player)
    return "usual" if spec is None else spec or "with nothing"


def _print(summary: dict[str, Any], entrants: list[tuple[str, str]]) -> None:
    games, rows = summary["games"], []
    for entrant, wins in zip(entrants, summary.pop("wins"), strict=True):
        low, high = confidence_interval(wins, games)
        rows.append((*entrant, str(wins), f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}"))
    _print_table(("Player", "Fighter", "Wins", "Win rate", "95% interval"), rows)
    _print_lines(summary)


def _print_actions(actions: list[dict[str, int]], bots: Sequence[str], games: int) -> None:
    """Players with the same bot share a column if there are too many for one each."""
    columns = [(bot, [Counter(chosen)]) for bot, chosen in zip(bots, actions, strict=True)]
    if len(bots) > _MOST_COLUMNS:
        columns = [
            (bot, [chosen for other, (chosen,) in columns if other == bot])
            for bot in dict.fromkeys(bots)
        ]
    rows = [
        (kind, *(f"{fmean(chosen[kind] for chosen in its) / games:.2f}" for _, its in columns))
        for kind, _ in sum(map(Counter, actions), Counter[str]()).most_common()
    ]
    _print_table(("Actions a game", *(bot for bot, _ in columns)), rows)


def _print_table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*heads)
    for row in rows:
        table.add_row(*row)
    Console(markup=False, emoji=False).print(table)


def _print_lines(summary: dict[str, Any]) -> None:
    width = max(map(len, summary))
    for key, value in summary.items():
        if words := _shares(value) if key.endswith("endings") else _summarised(value):
            print(f"{key:<{width}}  {words}")


def _shares(counts: dict[str, int]) -> str:
    happened = (+Counter(counts)).most_common()
    return ", ".join(f"{key} {count / sum(counts.values()):.1%}" for key, count in happened)


def _summarised(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_summarised(inner)}" for key, inner in value.items())
    if isinstance(value, list) and len(value) > 1 and all(type(number) is int for number in value):
        error = Z_95 * stdev(value) / len(value) ** 0.5
        margin = f" ± {error:.2f} (95%)" if len(value) >= _ENOUGH_FOR_A_MARGIN else ""
        spread = f"median {median(value):g}, from {min(value)} to {max(value)}"
        return f"mean {fmean(value):.2f}{margin}, {spread}"
    return f"{value:.2f}" if isinstance(value, float) else str(value)
