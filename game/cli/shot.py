"""`harena shot`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import ScenarioId, open_game, read_specs
from game.cli.options import ArenaId, Houses, ModeId, Mods, Players, Seed, SpecA, SpecB
from game.cli.output import check_png_name, write_png
from game.engine.setup import BadSetup
from game.ui.display import LARGEST, SMALLEST


def shot(
    mode: ModeId,
    out: Annotated[Path, typer.Option(metavar="FILE.png", help="Where the picture goes.")],
    seed: Seed = 0,
    round_: Annotated[int, typer.Option("--round", min=0, help="The round to stop at.")] = 2,
    players: Players = None,
    size: Annotated[str, typer.Option(metavar="WxH")] = "1920x1080",
    a: SpecA = None,
    b: SpecB = None,
    arena: ArenaId = None,
    mod: Mods = None,
    house: Houses = None,
    scenario: ScenarioId = None,
) -> None:
    """Draw a bot game's real screen at a round, or at its end if that is sooner."""
    game = open_game(mode, mod, house, scenario)
    seated = game.players(players, humans=False)
    rules = game.fight(seated, arena, seed, read_specs(a, b, seated))
    pixels = _read_size(size)
    check_png_name(out)
    from game.ui.offscreen import screenshot

    write_png(out, screenshot(rules, round_, pixels))


def _read_size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text):
        size = int(found[1]), int(found[2])
        if all(low <= n <= high for low, n, high in zip(SMALLEST, size, LARGEST, strict=True)):
            return size
    limits = " to ".join(f"{width}x{height}" for width, height in (SMALLEST, LARGEST))
    raise BadSetup(f"--size is a width and a height from {limits}, not '{text}'.")
