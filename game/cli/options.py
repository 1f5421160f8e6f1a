"""The options that several commands take."""

import os
from pathlib import Path
from typing import Annotated

import typer

from game.modes.registry import MODES

_MOST_JOBS = 61  # Windows can wait on no more
EVERY_CORE = min(os.cpu_count() or 1, _MOST_JOBS)

FIGHTER_A = typer.Option(
    "--a",
    metavar="SPEC",
    help="A fighter: ids and name=number settings, such as agile,trident,shield,legs=1.",
)
FIGHTER_B = typer.Option("--b", metavar="SPEC", help="The opponent.")

ModeId = Annotated[str, typer.Argument(metavar="MODE", help=f"One of: {', '.join(MODES)}.")]
Mods = Annotated[
    list[Path] | None,
    typer.Option("--mod", metavar="DIR", help="A mod's folder or zip. Repeatable."),
]
Houses = Annotated[
    list[str] | None,
    typer.Option("--house", metavar="ID", help="A house rule, or spectacle for all. Repeatable."),
]
Players = Annotated[
    str | None, typer.Option(metavar="LIST", help="One player a seat, such as veteran,random.")
]
SpecA = Annotated[str | None, FIGHTER_A]
SpecB = Annotated[str | None, FIGHTER_B]
ArenaId = Annotated[str | None, typer.Option(metavar="ID", help="An id from `rules arenas`.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Jobs = Annotated[int, typer.Option(min=1, max=_MOST_JOBS, help="Processes, one a core.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]
