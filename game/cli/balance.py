"""`harena balance`."""

import json
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from game.bots.registry import VETERAN
from game.bots.simulation.balance import Entrant, RoundRobin, fields_of
from game.bots.simulation.series import Series, play_all
from game.cli.arguments import open_game
from game.cli.options import EVERY_CORE, ArenaId, Houses, Jobs, Json, ModeId, Mods, Seed
from game.cli.output import check_png_name, with_progress, write_png
from game.engine.setup import BadSetup, words
from game.modes.mode import require
from game.modes.registry import MODES

_MOST_ENTRANTS = 40
_KINDS = "; ".join(f"{mode.id}: {', '.join(fields_of(mode))}" for mode in MODES.values())


def balance(
    mode: ModeId,
    kind: Annotated[str | None, typer.Argument(help=f"What to compare. {_KINDS}.")] = None,
    only: Annotated[
        str | None, typer.Option(metavar="LIST", help="Just these ids, such as sword,axe,club.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Games for each pair.")] = 100,
    seed: Seed = 0,
    bot: Annotated[str, typer.Option(metavar="NAME", help="Who plays both sides.")] = VETERAN,
    arena: ArenaId = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.png", help="The picture. Default: balance-MODE-KIND.png."),
    ] = None,
    jobs: Jobs = EVERY_CORE,
    as_json: Json = False,
    mod: Mods = None,
    house: Houses = None,
) -> None:
    """A round-robin of a mode's weapons or builds, as a table and a picture."""
    game = open_game(mode, mod, house)
    fields = fields_of(game.mode)
    kind = require((kind or next(iter(fields))).lower(), fields, "thing to compare")
    out = out or Path(f"balance-{game.mode.id}-{kind}.png")
    check_png_name(out)
    table = RoundRobin(_chosen(list(fields[kind](game.tables)), only, kind))
    bots = game.players(f"{bot},{bot}", humans=False)
    series = table.series(
        Series(game.mode.id, game.tables, bots, seed, (), arena, game.house_rules)
    )
    series[0].rules(0).begin()  # refuse before any process starts
    with closing(play_all(series, games, jobs)) as reports:
        for number, report in with_progress(reports, games * len(series)):
            table.score(number, report.winners)
    from game.ui.workshop.grid import picture

    note = f"{games} games a pair, by {bots[0]} bots"
    try:
        write_png(out, picture(table, f"{game.mode.name}: {kind}", note))
    finally:  # a picture that cannot be written should not waste the games
        if as_json:
            print(json.dumps(_as_data(table, games)))
        else:
            _print(table)
    if not as_json:
        print(f"The picture is {out}")


def _chosen(entrants: list[Entrant], only: str | None, kind: str) -> list[Entrant]:
    if only is not None:
        known = [entrant.id for entrant in entrants]
        wanted = {require(word, known, f"id among the {kind}") for word in words(only)}
        entrants = [entrant for entrant in entrants if entrant.id in wanted]
    if not 2 <= len(entrants) <= _MOST_ENTRANTS:
        raise BadSetup(
            f"A round-robin takes 2 to {_MOST_ENTRANTS} {kind}, not {len(entrants)}. "
            "Name them with --only."
        )
    return entrants


def _as_data(table: RoundRobin, games: int) -> dict[str, Any]:
    ids = {place: table.entrants[place].id for place in table.ranking()}
    return {
        "games_a_pair": games,
        "wins": {ids[a]: {ids[b]: table.rate(a, b).wins for b in ids if b != a} for a in ids},
        "win_rate": {ids[place]: table.overall(place).share for place in ids},
        "interval": {ids[place]: table.overall(place).interval for place in ids},
    }


def _print(table: RoundRobin) -> None:
    """In plain columns: a wide table is better scrolled than squeezed."""
    order = table.ranking()
    names = [f"{rank:>2} {table.entrants[place].name}" for rank, place in enumerate(order, 1)]
    width = max(map(len, names))
    ranks = "".join(f"{rank:>5}" for rank in range(1, len(order) + 1))
    print(f"How often each row beats each column.\n{'':{width}}{ranks}  Overall  95% interval")
    for name, a in zip(names, order, strict=True):
        cells = "".join(f"{table.rate(a, b).share:>5.0%}" if a != b else "    -" for b in order)
        overall = table.overall(a)
        print(f"{name:{width}}{cells}{overall.share:>9.1%}  {overall.range_in_words}")
