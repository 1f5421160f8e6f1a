"""The mods that the window plays with: which are on, in what order, and their latest tables."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.careers.registry import SCHEMAS, load_tables
from game.content.faults import BadTables, Fault
from game.content.faulty_mods import load_sound, within
from game.content.files.opening import is_hidden
from game.content.loader import describe
from game.content.merging.requirements import in_order
from game.content.tables import Mod, Tables
from game.folders import RULES
from game.storage.files import Format, StorageError
from game.storage.home import home
from game.storage.installing import install_mod
from game.storage.kept_files import Kept
from game.storage.watching import Watcher

ARRANGEMENT = Format("mods", sealed=False)
_MEANT_AS_MODS = (".zip", ".7z", ".rar", ".yaml", ".yml")  # all but a zip, to say why they fail


@dataclass(slots=True)
class Arrangement:
    """By folder name. A mod that is new to the player's folder is on, and comes last."""

    order: list[str] = field(default_factory=list)
    off: list[str] = field(default_factory=list)


class ListedMod(NamedTuple):
    mod: Mod
    on: bool
    faults: tuple[Fault, ...]
    warnings: tuple[Fault, ...] = ()


def mods_folder() -> Path:
    return home() / "mods"


class ModList:
    """The mods that a command named or, with None, those in the player's folder.

    Only the player's own are remembered. Raises BadTables if the base tables are broken.
    """

    tables: Tables

    def __init__(self, named: Sequence[Path] | None) -> None:
        self.named = None if named is None else [path.resolve() for path in named]
        self.mods: list[ListedMod] = []
        self._faults: tuple[Fault, ...] = ()
        self._kept = Kept(ARRANGEMENT, Arrangement) if named is None else None
        self._arrangement = self._kept.value if self._kept else Arrangement()
        if named is None:
            with suppress(OSError):  # then it holds no mods
                mods_folder().mkdir(parents=True, exist_ok=True)
        watched = [mods_folder()] if self.named is None else self.named
        self._watcher = Watcher(path.resolve() for path in (RULES, *watched) if path.exists())
        self._load(keep=())
        self._watcher.wait_until_watching()

    @property
    def trouble(self) -> tuple[str, ...]:
        others = self._kept.trouble if self._kept else "", self._watcher.trouble
        return (*map(str, self._faults), *filter(None, others))

    def is_in_play(self, folder: Path) -> bool:
        return any(mod.folder == folder for mod in self.tables.mods)

    def poll(self) -> bool:
        """Takes up whatever has been saved. Gives whether anything had."""
        if saved := self._watcher.take_change():
            self.reload()
        return saved

    def reload(self) -> None:
        """While a mod that is in play is broken, the last good tables stay."""
        self._try_to_load(keep=[mod.folder for mod in self.tables.mods])

    def switch(self, folder: Path, on: bool) -> None:
        off = [key for key in self._arrangement.off if key != self._key(folder)]
        self._arrangement.off = off if on else [*off, self._key(folder)]
        self._rearranged()

    def move(self, folder: Path, by: int) -> None:
        order = [self._key(listed.mod.folder) for listed in self.mods]
        place = order.index(self._key(folder))
        order.insert(max(0, place + by), order.pop(place))
        self._arrangement.order = order
        self._rearranged()

    def take_up(self, folder: Path) -> None:
        """Switches on a mod that the game itself has just written."""
        self.switch(folder, on=True)
        self._watcher.take_change()

    def install(self, path: Path) -> str:
        """Copies a zip or a folder into the player's mods, and gives what to tell them.

        Raises StorageError.
        """
        if self.named is not None:
            raise StorageError("Start Harena with no command to add a mod to your folder.")
        installed, replaced = install_mod(path, mods_folder())
        self.take_up(installed)
        item = next(item for item in self.mods if item.mod.folder == installed)
        done = f"The mod {item.mod.name} is {'updated' if replaced else 'installed'}"
        if item.faults:
            return f"{done}, but cannot be used. The Mods screen says why."
        return f"{done} and on{', with warnings on the Mods screen' if item.warnings else ''}."

    def close(self) -> None:
        self._watcher.close()

    def _rearranged(self) -> None:
        if self._kept:
            self._kept.save()
        self._try_to_load(keep=())

    def _try_to_load(self, keep: Sequence[Path]) -> None:
        try:
            self._load(keep)
        except BadTables as error:
            self._faults = error.faults

    def _load(self, keep: Sequence[Path]) -> None:
        folders = self._folders()
        on = [folder for folder in folders if self._key(folder) not in self._arrangement.off]
        tables, broken = load_sound(SCHEMAS, on) if on else (load_tables(), {})
        if broken.keys().isdisjoint(keep):
            self.tables = tables
        self._faults = tuple(fault for faults in broken.values() for fault in faults)
        self.mods = [
            ListedMod(
                mod,
                mod.folder in on,
                broken.get(mod.folder, ()),
                within(mod.folder, tables.warnings),
            )
            for mod in in_order([describe(SCHEMAS, folder) for folder in folders])
        ]

    def _folders(self) -> list[Path]:
        found = _players_own() if self.named is None else dict.fromkeys(self.named)
        places = {key: place for place, key in enumerate(self._arrangement.order)}
        return sorted(found, key=lambda folder: places.get(self._key(folder), len(places)))

    def _key(self, folder: Path) -> str:
        return folder.name if self.named is None else str(folder)


def _players_own() -> list[Path]:
    with suppress(OSError):
        return [
            path
            for path in sorted(mods_folder().iterdir())
            if not is_hidden(path.name) and (path.is_dir() or path.suffix.lower() in _MEANT_AS_MODS)
        ]
    return []
