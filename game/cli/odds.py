"""`harena odds`."""

import json
from fractions import Fraction
from typing import Annotated

import typer

from game.careers.registry import load_tables
from game.cli.options import FIGHTER_A, FIGHTER_B, Houses, Json, ModeId, Mods
from game.engine.loading import starting_up
from game.engine.setup import read_spec, words
from game.modes.mode import require
from game.modes.registry import MODES


def odds(
    mode: ModeId,
    a: Annotated[str, FIGHTER_A],
    b: Annotated[str, FIGHTER_B],
    throw: Annotated[bool, typer.Option("--throw", help="A throws its first weapon.")] = False,
    as_json: Json = False,
    mod: Mods = None,
    house: Houses = None,
) -> None:
    """Exact odds of one exchange."""
    with starting_up():
        game = MODES[require(mode.lower(), MODES, "mode")]
        tables = load_tables(mod or (), game)
    house_rules = game.choose_house_rules(tables, words(",".join(house or ())))
    found = game.odds(tables, read_spec(a), read_spec(b), house_rules, throw)
    if as_json:
        print(json.dumps(found, default=str))  # a Fraction becomes "5/18"
        return
    for key, value in found.items():
        decimal = f"{float(value):.2f}" if key.startswith("mean") else f"{float(value):.1%}"
        print(f"{key:<14}{value!s:>12}{decimal if isinstance(value, Fraction) else '':>9}")
