"""What `harena check` has to say of the base tables and some mods."""

from dataclasses import replace
from pathlib import Path

from game.careers.registry import SCHEMAS
from game.content.faults import BadTables, Fault, listed
from game.content.faulty_mods import hidden_faults
from game.content.loader import load
from game.engine.events import counted
from game.modes.scenarios.table import left_out


def examine(mods: list[Path]) -> tuple[list[str], list[str]]:
    """The lines of its notes, and those of its warnings. Raises BadTables."""
    try:
        tables = load(SCHEMAS, mods, warns=True)
    except BadTables as error:
        raise BadTables([*error.faults, *_hidden(mods, error.faults)]) from None
    if hidden := _hidden(mods, ()):
        raise BadTables(hidden)
    notes = [str(note) for note in (*tables.clashes, *left_out(tables).values())]
    names = listed([f"'{mod.name}'" for mod in tables.mods])
    modded = f", with {names}" if names else ""
    if not tables.warnings:
        return [*notes, f"All {len(tables.names)} tables are sound{modded}."], []
    warnings = counted(len(tables.warnings), "warning")
    verdict = f"All {len(tables.names)} tables load{modded}, but mind the {warnings} above."
    return notes, [*(warning.as_warning for warning in tables.warnings), verdict]


def _hidden(mods: list[Path], shown: tuple[Fault, ...]) -> list[Fault]:
    places = {replace(fault, message="") for fault in shown}
    return [
        replace(fault, message=f"{fault.message} (A later mod hides this fault.)")
        for fault in hidden_faults(SCHEMAS, mods)
        if replace(fault, message="") not in places
    ]
