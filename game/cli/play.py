"""`harena play`."""

from typing import Annotated

import typer

from game.cli.arguments import ScenarioId, open_game, read_specs
from game.cli.options import ArenaId, Houses, ModeId, Mods, Players, SpecA, SpecB
from game.storage.mods import ModList


def play(
    mode: ModeId,
    players: Players = None,
    a: SpecA = None,
    b: SpecB = None,
    arena: ArenaId = None,
    seed: Annotated[int | None, typer.Option(help="The same seed rolls the same dice.")] = None,
    mod: Mods = None,
    house: Houses = None,
    scenario: ScenarioId = None,
) -> None:
    """Go straight into a fight."""
    game = open_game(mode, mod, house, scenario)
    seated = game.players(players, humans=True)
    rules = game.fight(seated, arena, seed, read_specs(a, b, seated))
    from game.ui import launch

    launch.fight(ModList(mod or ()), rules)
