"""`harena check`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.careers.registry import SCHEMAS, load_tables
from game.content.blaming import hidden_faults
from game.content.faults import BadTables, Fault, listed


def check(
    folders: Annotated[list[Path] | None, typer.Argument(metavar="[DIR]...", help="Mods.")] = None,
) -> None:
    """Validate the base tables and these mods."""
    mods = folders or []
    try:
        tables = load_tables(mods)
    except BadTables as error:
        raise BadTables([*error.faults, *_hidden(mods, error.faults)]) from None
    if hidden := _hidden(mods, ()):
        raise BadTables(hidden)
    for clash in tables.clashes:
        print(clash)
    names = listed([f"'{mod.name}'" for mod in tables.mods])
    print(f"All {len(tables.names)} tables are sound{f', with {names}' if names else ''}.")


def _hidden(mods: list[Path], shown: tuple[Fault, ...]) -> list[Fault]:
    places = {replace(each, message="") for each in shown}
    return [
        replace(each, message=f"{each.message} (A later mod hides this fault.)")
        for each in hidden_faults(SCHEMAS, mods)
        if replace(each, message="") not in places
    ]
