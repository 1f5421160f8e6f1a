"""A new mod, ready to edit."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.careers.registry import SCHEMAS
from game.content.export import as_yaml, schema_files, schema_line
from game.content.faults import printable
from game.content.loader import MOD_YAML
from game.folders import ASSETS
from game.storage.files import StorageError

_STARTER = ASSETS / "starter"


def start_mod(folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise StorageError(f"{folder} is already there. Name a new or an empty folder.")
        for name, text in _files(Path(os.path.realpath(folder)).name):
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise StorageError(f"{folder} cannot be written: {error.strerror}.") from error


def _files(folder_name: str) -> Iterator[tuple[str, str]]:
    tables = [*SCHEMAS, MOD_YAML]
    name = as_yaml({"name": printable(folder_name).strip() or "My mod"})
    for table in tables:
        for path in (*_STARTER.glob(f"{table.name}.yaml"), *_STARTER.glob(f"{table.name}/*.yaml")):
            text = path.read_text(encoding="utf-8").replace("name: My mod\n", name)
            yield str(path.relative_to(_STARTER)), schema_line(table) + text
    yield from schema_files(tables).items()
