"""`harena odds`."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from game.cli.arguments import SPEC_HELP, Houses, Json, ModeId, Mods, open_game, read_spec


def odds(
    mode: ModeId,
    a: Annotated[str, typer.Option("--a", metavar="SPEC", help=SPEC_HELP)],
    b: Annotated[str, typer.Option("--b", metavar="SPEC", help="The opponent.")],
    throw: Annotated[bool, typer.Option("--throw", help="A throws its first weapon.")] = False,
    as_json: Json = False,
    mod: Mods = None,
    house: Houses = None,
) -> None:
    """Exact odds of one exchange."""
    game = open_game(mode, mod, house)
    found = game.mode.odds(game.tables, read_spec(a), read_spec(b), game.house_rules, throw)
    if as_json:
        exact = {
            key: str(each) if isinstance(each, Fraction) else each for key, each in found.items()
        }
        print(json.dumps(exact))
        return
    for key, each in found.items():
        decimal = f"{float(each):.2f}" if key.startswith("mean") else f"{float(each):.1%}"
        print(f"{key:<14}{each!s:>12}{decimal if isinstance(each, Fraction) else '':>9}")
