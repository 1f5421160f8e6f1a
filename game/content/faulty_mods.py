"""Telling which of several mods is at fault."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from game.content.faults import BadTables, Fault
from game.content.fields.row import Row
from game.content.loader import load
from game.content.tables import Table, Tables
from game.folders import RULES

Schemas = Iterable[Table[Row]]


def load_sound(
    schemas: Schemas, mods: Sequence[Path], base: Path = RULES
) -> tuple[Tables, dict[Path, tuple[Fault, ...]]]:
    """The tables without any broken mod, and the faults of each. Raises for the base's own."""
    kept = list(mods)
    broken: dict[Path, tuple[Fault, ...]] = {}
    while True:
        try:
            return load(schemas, kept, base, warns=bool(kept)), broken
        except BadTables as error:
            if not kept:
                raise
            # The earliest goes first: a later mod's faults may only follow from that one's.
            culprit = next((mod for mod in kept if within(mod, error.faults)), kept[-1])
            broken[culprit] = within(culprit, error.faults) or error.faults
            kept.remove(culprit)


def hidden_faults(schemas: Schemas, mods: Sequence[Path], base: Path = RULES) -> list[Fault]:
    """Faults that would show if a later mod did not happen to replace or remove the value."""
    hidden: list[Fault] = []
    for turn, mod in enumerate(mods[:-1]):
        if alone := within(mod, _faults(schemas, mods[: turn + 1], base)):
            # Naming an entry that a later mod adds is no fault.
            last = {replace(fault, message="") for fault in _faults(schemas, [*mods, mod], base)}
            hidden += [fault for fault in alone if replace(fault, message="") in last]
    return hidden


def _faults(schemas: Schemas, mods: Sequence[Path], base: Path) -> tuple[Fault, ...]:
    try:
        load(schemas, mods, base, only=())
    except BadTables as error:
        return error.faults
    return ()


def within(mod: Path, faults: Sequence[Fault]) -> tuple[Fault, ...]:
    return tuple(fault for fault in faults if fault.path.is_relative_to(mod))
