"""`harena check`."""

from pathlib import Path
from typing import Annotated

import typer

from game.careers.registry import load_tables


def check(
    folders: Annotated[list[Path] | None, typer.Argument(metavar="[DIR]...", help="Mods.")] = None,
) -> None:
    """Validate the base tables and these mods."""
    tables = load_tables(folders or ())
    for clash in tables.clashes:
        print(clash)
    mods = "".join(f", with '{mod.name}'" for mod in tables.mods)
    print(f"All {len(tables.names)} tables are sound{mods}.")
