"""Finding out where a mod starts, and which table each of its files belongs to."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from game.content.faults import Fault, FaultLog, did_you_mean, listed, quoted
from game.content.fields.row import Row
from game.content.files.nodes import Source
from game.content.files.opening import ENDINGS, is_zip, open_files
from game.content.tables import Folder, Table

ABOUT = "mod"
"""`mod.yaml` is found like a table of this name."""

# What a table's file ends up as when it is saved by the wrong program or under the wrong type.
_WRONG_ENDINGS = ("", ".txt", ".json", ".toml", ".rtf", ".ymal", ".yam", ".yalm")


class ModLayout:
    """Which file holds which table, in the base tables' folder or in a mod's folder or zip."""

    def __init__(self, path: Path, tables: Mapping[str, Table[Row]], faults: FaultLog) -> None:
        self._path, self._tables, self._faults = path, tables, faults
        self.found: dict[str, list[str]] = {}  # the files of each table that it touches
        self.files = open_files(path, faults)
        zips = self._zips()
        if self.files.zipped is None and len(zips) == 1 and not self._yaml_files():
            self.files = open_files(path / zips[0], faults)
        self.wrapper = self._wrapper()
        """The folder inside it in which the mod starts, if that is not at the top."""
        if self.wrapper:
            self.files = self.files.inside(self.wrapper)
        self._sort()

    def sources(self, table: str, layer: int) -> list[Source]:
        return [Source(self.files, name, layer) for name in self.found.get(table, ())]

    def warnings(self) -> Iterator[Fault]:
        if not self.found and (zips := self._zips()):
            yield Fault(
                self._path,
                1,
                1,
                f"This changes nothing: {listed([quoted(name) for name in zips])} in it will not "
                "be read. Put each zip in the mods folder, or name it by itself.",
            )
        elif not self.found:
            words = "This holds no table, such as ott/weapons.yaml, so it changes nothing."
            yield Fault(self._path, 1, 1, words)
        elif self.wrapper and self.files.zipped is None:
            yield Fault(
                self.files.root,
                1,
                1,
                f"The mod is a folder too deep, in {quoted(self.wrapper)}, so nothing beside "
                "that folder is read. Move what it holds up.",
            )

    def _zips(self) -> list[str]:
        return [name for name in self.files.names if is_zip(PurePosixPath(name))]

    def _yaml_files(self) -> list[PurePosixPath]:
        return [PurePosixPath(name) for name in self.files.names if name.lower().endswith(ENDINGS)]

    def _wrapper(self) -> str:
        names = self._yaml_files()
        for folder in reversed(names[0].parents) if names else ():
            if not all(name.is_relative_to(folder) for name in names):
                break
            if any(self._table_of(name.relative_to(folder)) for name in names):
                return "/".join(folder.parts)
        return ""

    def _sort(self) -> None:
        claimed: dict[PurePosixPath, str] = {}
        for written in self.files.names:
            name = PurePosixPath(written.lower())
            if name.suffix not in ENDINGS:
                self._check_stray(written, name)
            elif (table := self._table_of(name)) is None:
                self._report(written, self._misplaced(PurePosixPath(written)))
            elif (twin := claimed.setdefault(name.with_suffix(""), written)) != written:
                twin = quoted(PurePosixPath(twin).name)
                self._report(written, f"{twin} is here too. Keep one of the two.")
            else:
                self.found.setdefault(table, []).append(written)

    def _table_of(self, name: PurePosixPath) -> str | None:
        stem = str(name.with_suffix("")).lower()
        if stem == ABOUT or (stem in self._tables and not isinstance(self._tables[stem], Folder)):
            return stem
        parent = stem.rpartition("/")[0]
        return parent if isinstance(self._tables.get(parent), Folder) else None

    def _check_stray(self, written: str, name: PurePosixPath) -> None:
        """A README is let be, but `weapons.yaml.txt` was meant to do something."""
        bare = name.with_suffix("")
        meant = bare.suffix in ENDINGS or str(bare) in self._tables
        if meant and name.suffix in _WRONG_ENDINGS:
            right = quoted(f"{bare.stem}.yaml")
            words = f"This is not read, as it does not end in .yaml. Rename it {right}."
            self._report(written, words)

    def _misplaced(self, name: PurePosixPath) -> str:
        stem, home = name.stem.lower(), f"{str(name.parent).lower()}/"
        neighbours = [f"{table}.yaml" for table in self._tables if table.startswith(home)]
        if isinstance(self._tables.get(stem), Folder):
            return f"These go in a folder of their own. Move it to '{stem}/{name.name}'."
        if neighbours and stem in self._tables:
            return f"This table serves every game that uses it. Move it up, to '{name.name}'."
        for folder in name.parents:
            if self._table_of(right := name.relative_to(folder)):
                return (
                    f"This is a folder too deep. Move it to {quoted(str(right))} or, if "
                    f"{quoted(str(folder))} is a mod of its own, use that folder by itself."
                )
        files = [
            f"{table.name}/{name.name}" if isinstance(table, Folder) else f"{table.name}.yaml"
            for table in self._tables.values()
        ]
        # The right name in the wrong folder is the commonest slip.
        namesakes = [f"{table}.yaml" for table in self._tables if table.endswith(f"/{stem}")]
        advice = did_you_mean(str(name), neighbours or [*files, f"{ABOUT}.yaml"])
        if namesakes:
            advice = f"Did you mean {listed([quoted(file) for file in namesakes], 'or')}?"
            if neighbours:
                advice += f" That folder holds: {', '.join(neighbours)}."
        return f"The game has no such table. {advice}"

    def _report(self, name: str, message: str) -> None:
        self._faults.add(Fault(self.files.root / name, 1, 1, message))
