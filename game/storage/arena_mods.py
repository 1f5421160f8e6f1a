"""An arena from the editor, saved as a mod that a person could have typed."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from game.content.export import as_yaml
from game.content.files.nodes import as_id
from game.content.tables import Tables
from game.modes.common.arenas import ARENAS, Arena
from game.modes.common.terrain import TERRAIN
from game.storage.files import StorageError, write_whole
from game.storage.mods import ModList, mods_folder

_FILE = Path("arenas", "arena.yaml")
_LONGEST_ID = 40


def is_editors(arena_id: str) -> bool:
    """Whether the player's mods have this arena where the editor would save it."""
    return os.path.lexists(_folder_of(arena_id) / _FILE)


class ArenaMod:
    def __init__(self, tables: Tables, arena: Arena) -> None:
        # An id that is taken would change that other arena, rather than add this one.
        arena_id = next(
            arena_id
            for arena_id in _ids_for(arena.name)
            if is_editors(arena_id)
            or not (arena_id in tables[ARENAS] or os.path.lexists(_folder_of(arena_id)))
        )
        self.folder, self.exists = _folder_of(arena_id), is_editors(arena_id)
        arena = arena.model_copy(
            update={"name": arena.name.strip(), "about": (arena.about or "").strip() or None}
        )
        about: dict[str, object] = {"name": arena.name}
        if needed := _mods_needed(tables, arena):
            about["requires"] = needed
        self._texts = {_FILE: _arena_text(arena_id, arena), Path("mod.yaml"): as_yaml(about)}

    def is_as_saved(self) -> bool:
        return all(map(self._holds, self._texts))

    def save(self, mod_list: ModList) -> str:
        """Switches it on, and gives what to tell the player. Raises StorageError."""
        try:
            for name, text in self._texts.items():
                if not self._holds(name):
                    write_whole(self.folder / name, text.encode())
        except OSError as error:
            raise StorageError(f"{self.folder} cannot be written: {error.strerror}.") from error
        saved = f"Saved in {self.folder}."
        if mod_list.named is not None:
            return f"{saved} It is on whenever Harena starts with no command."
        mod_list.take_up(self.folder)
        if not mod_list.is_in_play(self.folder):
            return f"{saved} It cannot be used yet, and the Mods screen says why."
        return f"{saved} It is on, and among the arenas of any new fight."

    def _holds(self, name: Path) -> bool:
        try:
            return (self.folder / name).read_bytes() == self._texts[name].encode()
        except OSError:
            return False


def _folder_of(arena_id: str) -> Path:
    # The ending keeps clear of the names that Windows reserves, such as CON.
    return mods_folder() / f"{arena_id}_mod"


def _ids_for(name: str) -> Iterator[str]:
    words = re.findall(r"[^\W_]+", as_id(re.sub("['’]", "", name))[:_LONGEST_ID])
    stem = "_".join(words).removeprefix("the_") or "arena"
    return (f"{stem}_{number}" if number > 1 else stem for number in count(1))


def _mods_needed(tables: Tables, arena: Arena) -> list[str]:
    """Those that its kinds of terrain come from."""
    kinds = {piece.kind for piece in arena.terrain.values()}
    origins = tables.origins(TERRAIN.name).items()
    return sorted({mod.name for path, mod in origins if path[0] in kinds})


def _arena_text(arena_id: str, arena: Arena) -> str:
    fields = arena.model_dump(mode="json", exclude_defaults=True)
    pieces, starts = fields.pop("terrain", {}), fields.pop("starts", [])
    sizes = {field: _number(fields[field]) for field in ("width", "depth")}
    lines = [
        "# A place is [right of, nearer than] the centre of the arena, in inches.",
        as_yaml({arena_id: fields | sizes}).rstrip("\n"),
    ]
    if starts:
        lines.append(f"  starts: {_inline(starts)}")
    if pieces:
        lines.append("  terrain:")
        lines += [f"    {_inline(name)}: {_inline(piece)}" for name, piece in pieces.items()]
    return "\n".join([*lines, ""])


def _number(value: float) -> float:
    return int(value) if value == int(value) else round(value, 3)


def _inline(value: Any) -> str:
    match value:
        case dict():
            return f"{{{', '.join(f'{key}: {_inline(part)}' for key, part in value.items())}}}"
        case list():
            return f"[{', '.join(map(_inline, value))}]"
        case bool():
            return "yes" if value else "no"
        case str():
            return as_yaml([value]).strip()[1:-1]  # quoted, if it has to be
    return str(_number(value))
