"""Finding out which files a folder of tables holds, and which table each belongs to."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from game.content.faults import Fault, FaultLog, did_you_mean, quoted
from game.content.nodes import Source
from game.content.schema import Folder, Row, Table

ABOUT = "mod"
"""`mod.yaml` is found like a table of this name."""

_ENDINGS = (".yaml", ".yml")
# What a table's file ends up as when it is saved by the wrong program or under the wrong type.
_WRONG_ENDINGS = ("", ".txt", ".json", ".toml", ".rtf", ".ymal", ".yam", ".yalm")
_MOST_FILES = 10_000


@dataclass
class Survey:
    """One look through the base tables' folder or a mod's."""

    folder: Path
    layer: int
    tables: Mapping[str, Table[Row]]
    faults: FaultLog
    found: dict[str, list[Source]] = field(default_factory=dict)

    def run(self) -> dict[str, list[Source]]:
        """The files of each table that the folder touches."""
        claimed: dict[str, Path] = {}
        for path in self._files():
            name = PurePosixPath(path.relative_to(self.folder).as_posix().lower())
            stem = str(name.with_suffix(""))
            if name.suffix not in _ENDINGS:
                self._check_stray(path, name)
            elif (table := self._table_of(stem)) is None:
                self._report(path, f"The game has no such table. {self._suggestion(name)}")
            elif (twin := claimed.setdefault(stem, path)) != path:
                self._report(path, f"{quoted(twin.name)} is here too. Keep one of the two.")
            else:
                self.found.setdefault(table, []).append(Source(path, self.folder, self.layer))
        return self.found

    def _files(self) -> Iterator[Path]:
        visited = set()
        count = 0
        for parent, folders, files in os.walk(self.folder, onerror=self._closed, followlinks=True):
            count += len(folders) + len(files)
            if count > _MOST_FILES:
                self._report(
                    self.folder, f"This holds over {_MOST_FILES:,} files. Name a mod's own folder."
                )
                return
            visited.add(os.path.realpath(parent))
            folders[:] = [
                name for name in sorted(folders) if self._enters(Path(parent, name), visited)
            ]
            yield from (Path(parent, name) for name in sorted(files) if not is_hidden(name))

    def _enters(self, path: Path, visited: set[str]) -> bool:
        if is_hidden(path.name):
            return False
        if path.suffix.lower() in _ENDINGS:
            self._report(path, "This is a folder, but a table is a text file. Put one here.")
            return False
        return os.path.realpath(path) not in visited

    def _closed(self, error: OSError) -> None:
        if isinstance(error, FileNotFoundError):
            message = "There is no such folder. Check how its name is spelt."
        elif isinstance(error, NotADirectoryError):
            message = "This is a file. A mod is a folder: name the folder, or unpack it first."
        else:
            message = f"The folder cannot be read: {error.strerror}."
        self._report(Path(error.filename), message)

    def _table_of(self, stem: str) -> str | None:
        if stem == ABOUT or (stem in self.tables and not isinstance(self.tables[stem], Folder)):
            return stem
        parent = stem.rpartition("/")[0]
        return parent if isinstance(self.tables.get(parent), Folder) else None

    def _check_stray(self, path: Path, name: PurePosixPath) -> None:
        """A README is let be, but `weapons.yaml.txt` was meant to do something."""
        bare = name.with_suffix("")
        meant = bare.suffix in _ENDINGS or str(bare) in self.tables
        if meant and name.suffix in _WRONG_ENDINGS:
            right = quoted(f"{bare.stem}.yaml")
            self._report(path, f"This is not read, as it does not end in .yaml. Rename it {right}.")

    def _suggestion(self, name: PurePosixPath) -> str:
        files = [
            f"{table.name}/{name.name}" if isinstance(table, Folder) else f"{table.name}.yaml"
            for table in self.tables.values()
        ]
        # The right name in the wrong folder is the commonest slip.
        namesakes = [f"{each}.yaml" for each in self.tables if each.endswith(f"/{name.stem}")]
        return did_you_mean(str(name), namesakes or [*files, f"{ABOUT}.yaml"])

    def _report(self, path: Path, message: str) -> None:
        self.faults.add(Fault(path, 1, 1, message))


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX"))
