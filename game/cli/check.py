"""`harena check`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from game.careers.registry import SCHEMAS
from game.content.faults import BadTables, Fault, listed
from game.content.faulty_mods import hidden_faults
from game.content.loader import load
from game.engine.events import counted
from game.modes.scenarios.table import left_out


def check(
    folders: Annotated[
        list[Path] | None, typer.Argument(metavar="[DIR]...", help="Mods: folders or zips.")
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
) -> None:
    """Validate the base tables and these mods."""
    mods = folders or []
    try:
        tables = load(SCHEMAS, mods, warns=True)
    except BadTables as error:
        raise BadTables([*error.faults, *_hidden(mods, error.faults)]) from None
    if hidden := _hidden(mods, ()):
        raise BadTables(hidden)
    for note in (*tables.clashes, *left_out(tables).values()):
        print(note)
    names = listed([f"'{mod.name}'" for mod in tables.mods])
    modded = f", with {names}" if names else ""
    if not tables.warnings:
        print(f"All {len(tables.names)} tables are sound{modded}.")
        return
    warnings = counted(len(tables.warnings), "warning")
    lines = [warning.as_warning for warning in tables.warnings]
    lines.append(f"All {len(tables.names)} tables load{modded}, but mind the {warnings} above.")
    typer.echo("\n".join(lines), err=strict)
    if strict:
        raise typer.Exit(1)


def _hidden(mods: list[Path], shown: tuple[Fault, ...]) -> list[Fault]:
    places = {replace(fault, message="") for fault in shown}
    return [
        replace(fault, message=f"{fault.message} (A later mod hides this fault.)")
        for fault in hidden_faults(SCHEMAS, mods)
        if replace(fault, message="") not in places
    ]
