"""Loading the base tables and mods into checked, typed tables."""

import gc
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from pydantic import Field, ValidationError

from game.content.errors.locations import Trail
from game.content.errors.messages import Explainer
from game.content.faults import MOST_FAULTS, BadTables, Fault, FaultLog, Flaw, printable
from game.content.fields.row import Row
from game.content.fields.values import Text
from game.content.fields.warnings import row_warnings
from game.content.files.nodes import Block, Source, as_id
from game.content.files.opening import is_zip
from game.content.files.parsing import parse
from game.content.merging.draft import Draft
from game.content.merging.mod_layout import ABOUT, ModLayout
from game.content.merging.requirements import in_order, unmet
from game.content.tables import Contents, Entries, Folder, Mod, Settings, Table, Tables
from game.folders import ASSETS, RULES


class About(Row):
    """What a mod says about itself."""

    name: Text = ""
    """What players see in the list of mods. Without one, the folder's name is used."""
    version: Text = ""
    """Any text, such as 1.2."""
    description: Text = ""
    """A sentence or two on what the mod changes."""
    author: Text = ""
    """Who made it."""
    requires: tuple[Text, ...] = Field(default=(), max_length=100)
    """The mods that must load before it, each by its name, or that of its folder or zip."""


MOD_YAML = Settings(ABOUT, About)


def load(
    schemas: Iterable[Table[Row]],
    mods: Sequence[Path] = (),
    base: Path = RULES,
    only: Collection[str] | None = None,
    warns: bool = False,
) -> Tables:
    """The base tables with each mod laid over them in turn. Raises `BadTables`.

    `schemas` is every table of the game. With `only`, the rest are left unread, unless a mod
    touches them or a table that is read refers to them. With `warns`, it also looks for warnings.
    """
    # The collector would go over every node again and again, and take longer than the load does.
    gc.disable()
    try:
        return _Load(schemas, base).with_mods(mods).finish(only, warns)
    finally:
        gc.enable()


def describe(schemas: Iterable[Table[Row]], folder: Path) -> Mod:
    """What a mod says of itself, whether or not its tables are sound."""
    with suppress(BadTables):
        return _Load(schemas, RULES).open(folder).mod
    return Mod(folder, _folder_name(folder))


def _folder_name(folder: Path) -> str:
    path = Path(os.path.realpath(folder))
    return printable(path.stem if is_zip(path) else path.name)


class _Opened(NamedTuple):
    mod: Mod
    layout: ModLayout
    about: Block | None


class _Unsound(Exception):
    """A check asked for a table whose own faults must be mended first."""


class _Load:
    """One load. Each table is merged and validated the first time that something asks for it."""

    def __init__(self, schemas: Iterable[Table[Row]], base: Path) -> None:
        self._schemas = {table.name: table for table in schemas}
        self._faults = FaultLog()
        self._drafts: dict[str, Draft] = {}
        self._contents: dict[str, Contents | None] = {}
        self._parts: dict[str, list[str]] = {}
        self._base = ModLayout(base, self._schemas, self._faults)
        self._layers: list[tuple[Mod | None, ModLayout]] = [(None, self._base)]

    def with_mods(self, paths: Sequence[Path]) -> Self:
        # A mod that is named twice applies once, in its later turn.
        latest = {os.path.realpath(path): turn for turn, path in enumerate(paths)}
        turns = sorted(latest.values())
        opened = {entry.mod: entry for entry in (self.open(paths[turn]) for turn in turns)}
        mods = in_order(list(opened))
        for mod in mods:
            _, layout, about = opened[mod]
            if about and (flaws := list(unmet(mod, mods))):
                # Its tables stay unread: their faults would only follow from this one.
                top = Trail((about,))
                self._faults.extend(
                    top.along(flaw.path).place.fault(flaw.message) for flaw in flaws
                )
            else:
                self._layers.append((mod, layout))
        return self

    def open(self, path: Path) -> _Opened:
        layout = ModLayout(path, self._schemas, self._faults)
        top, row = None, None
        for source in layout.sources(ABOUT, layer=1):
            if top := parse(source, self._faults):
                row = self._row(Draft(MOD_YAML, top, self._faults), Trail((top,)))
        about = row if isinstance(row, About) else About()
        name = about.name or _folder_name(path)
        folders = path.name, PurePosixPath(layout.wrapper).name, _folder_name(layout.files.root)
        aliases = frozenset(as_id(alias) for alias in (name, _folder_name(path), *folders) if alias)
        mod = Mod(
            path, name, about.version, about.description, about.author, about.requires, aliases
        )
        return _Opened(mod, layout, top)

    def finish(self, only: Collection[str] | None, warns: bool) -> Tables:
        touched = [
            name for mod, layout in self._layers if mod for name in layout.found if name != ABOUT
        ]
        for name in self._schemas if only is None else [*only, *touched]:
            self._draft(name)
        checked: set[str] = set()
        # Validating and checking one table can call for others.
        while waiting := [name for name in self._drafts if name not in checked]:
            checked.update(waiting)
            for name in waiting:
                self._check(name)
        self._faults.raise_any()
        warnings = self._warnings() if warns else ()
        drafts = {name: self._drafts[name] for name in self._schemas if name in self._drafts}
        return Tables(
            {name: self._sound(name) for name in drafts},
            self.mods,
            tuple(clash for draft in drafts.values() for clash in draft.clashes),
            {name: draft.origins for name, draft in drafts.items()},
            warnings,
        )

    def has(self, table: str, entry: str, or_removed: bool) -> bool:
        draft = self._draft(table)
        return draft.has(entry) or (or_removed and entry in draft.removed)

    def parts(self, folder: str) -> list[str]:
        if folder not in self._parts:
            self._parts[folder] = sorted({path.stem for path in (ASSETS / folder).rglob("*.svg")})
        return self._parts[folder]

    @property
    def mods(self) -> tuple[Mod, ...]:
        return tuple(mod for mod, _ in self._layers if mod)

    def _draft(self, name: str) -> Draft:
        if name not in self._drafts:
            table = self._schemas[name]
            home = name if isinstance(table, Folder) else f"{name}.yaml"
            draft = Draft(table, Block.at(Source(self._base.files, home, 0).start), self._faults)
            for layer, (mod, layout) in enumerate(self._layers):
                blocks = [parse(source, self._faults) for source in layout.sources(name, layer)]
                draft.is_whole &= None not in blocks
                draft.lay([block for block in blocks if block], mod)
            self._drafts[name] = draft
        return self._drafts[name]

    def _sound(self, name: str) -> Contents:
        if name not in self._contents:
            self._contents[name] = self._validate(self._draft(name))
        if (contents := self._contents[name]) is None:
            raise _Unsound
        return contents

    def _validate(self, draft: Draft) -> Contents | None:
        if not isinstance(draft.table, Entries):
            row = self._row(draft, Trail((draft.top,)))
            return row if draft.is_whole else None
        rows = {
            entry: row
            for entry, node in draft.top.items()
            if (row := self._row(draft, Trail((draft.top, node)))) is not None
        }
        if not draft.is_whole or draft.spoilt:
            return None
        if len(draft.top) < draft.table.at_least:
            self._faults.add(_shortage(draft.table, draft))
            return None
        return None if len(rows) < len(draft.top) else rows

    def _row(self, draft: Draft, trail: Trail) -> Row | None:
        try:
            return draft.table.row.model_validate(trail.end, context=self)
        except ValidationError as error:
            explainer = Explainer(draft, trail, self._draft, self._schemas.values())
            self._faults.extend(explainer.faults(error))
            return None

    def _check(self, name: str) -> None:
        draft = self._drafts[name]
        with suppress(_Unsound):
            self._sound(name)
            if draft.table.check:
                self._faults.extend(self._located(draft, draft.table.check))

    def _warnings(self) -> tuple[Fault, ...]:
        found = {fault for mod, layout in self._layers if mod for fault in layout.warnings()}
        for name, draft in list(self._drafts.items()):
            found.update(draft.warnings)
            for flaw in row_warnings(self._sound(name)):
                trail = Trail((draft.top,)).along(flaw.path)
                found.add(trail.blame(trail.place, flaw.message))
            if draft.table.warn:
                with suppress(_Unsound):
                    found.update(self._located(draft, draft.table.warn))
        self._faults.raise_any()  # a warning may have called for a table that was not yet read
        return tuple(sorted(found)[:MOST_FAULTS])

    def _located(self, draft: Draft, check: Callable[[Tables], Iterable[Flaw]]) -> Iterator[Fault]:
        """A mod's change that spoils many of the game's own rows in one way is told once."""
        lent, told = _OnDemand(self._sound), set()
        for flaw in check(Tables(lent, self.mods, _origins={draft.table.name: draft.origins})):
            trail = Trail((draft.top,)).along(flaw.path)
            changes = (self._drafts[name].last_change for name in reversed(lent))
            fault = trail.blame(trail.place, flaw.message, next(filter(None, changes), None))
            if (gist := replace(fault, message=flaw.message)) not in told:
                told.add(gist)
                yield fault


def _shortage(table: Entries[Row], draft: Draft) -> Fault:
    removals = [place for _, place in draft.removed.values()]
    return (removals[-1] if removals else draft.top.place).fault(
        f"This leaves {table.name} with {len(draft.top)}, and the game needs at least "
        f"{table.at_least}. Keep or add more entries."
    )


class _OnDemand(dict[str, Contents]):
    """Lets a check read any table. It holds those that were read, in that order."""

    def __init__(self, fetch: Callable[[str], Contents]) -> None:
        self._fetch = fetch

    def __missing__(self, name: str) -> Contents:
        return self.setdefault(name, self._fetch(name))
