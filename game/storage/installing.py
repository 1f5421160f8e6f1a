"""Copying somebody's mod into the player's folder."""

import shutil
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.careers.registry import SCHEMAS
from game.content.faults import BadTables, FaultLog, printable
from game.content.files.opening import MOST_UNPACKED, is_zip, open_files
from game.content.merging.mod_layout import ModLayout
from game.storage.files import StorageError
from game.storage.retrying import move

_REPLACED = ".replaced"  # hidden, so that what it holds is not played with


def install_mod(path: Path, mods: Path) -> tuple[Path, bool]:
    """Where it now is, and whether it took the place of a namesake. Raises StorageError."""
    name = printable(path.name)
    target = mods / (path.name.lstrip(".~$_") or "mod")
    try:
        if target.exists() and target.samefile(path):
            return target, False
        if mods.resolve().is_relative_to(path.resolve()):
            raise StorageError(f"{name} holds your mods folder. Drop one mod at a time.")
        _check_is_mod(path, name)
        mods.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=mods, prefix=".") as scratch:
            copy = Path(scratch, target.name)
            _copy(path, copy, name)
            if replaces := target.exists():
                _set_aside(target)
            move(copy, target)
    except OSError as error:
        raise StorageError(f"{name} could not be installed: {error.strerror}.") from error
    return target, replaces


def _check_is_mod(path: Path, name: str) -> None:
    if not (is_zip(path) or path.is_dir()):
        raise StorageError(f"{name} is not a mod. A mod is a zip or a folder.")
    faults = FaultLog()
    try:
        if ModLayout(path, {table.name: table for table in SCHEMAS}, faults).found:
            return
        faults.raise_any()
    except BadTables as error:
        if refusal := next((fault for fault in error.faults if fault.path == path), None):
            raise StorageError(f"{name}: {refusal.message}") from None
    raise StorageError(f"{name} is not a mod: it holds no table, such as ott/weapons.yaml.")


def _copy(path: Path, copy: Path, name: str) -> None:
    faults = FaultLog()
    try:
        files = open_files(path, faults)
        faults.raise_any()
    except BadTables as error:
        raise StorageError(f"{name}: {error.faults[0].message}") from None
    if files.zipped is not None:
        shutil.copyfile(path, copy)
        return
    for file in files.names:
        if files.leads_outside(file) or not (path / file).is_file():
            raise StorageError(f"{name}: {printable(file)} is a link, or no ordinary file.")
    if sum((path / file).stat().st_size for file in files.names) > MOST_UNPACKED:
        raise StorageError(f"{name} holds more than the limit of 64 MB.")
    for file in files.names:
        (copy / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path / file, copy / file)


def _set_aside(mod: Path) -> None:
    """The player may have edited it, so it is kept."""
    folder = mod.parent / _REPLACED
    folder.mkdir(exist_ok=True)
    places = (folder / f"{number}-{mod.name}" for number in count(1))
    move(mod, next(place for place in places if not place.exists()))
