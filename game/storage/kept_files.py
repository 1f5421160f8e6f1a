"""Small things that are kept between runs, each in a typed file of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.storage.files import Format, StorageError, is_stored
from game.storage.home import home

T = TypeVar("T")


def path_of_kept(form: Format) -> Path:
    return home() / f"{form.kind}.json"


def _merged(before: Any, mine: Any, theirs: Any) -> Any:
    """Theirs, with whatever has changed in mine since before."""
    if not all(isinstance(data, dict) for data in (before, mine, theirs)):
        return mine
    merged = {key: value for key, value in theirs.items() if key in mine or key not in before}
    for key, value in mine.items():
        if key not in before or value != before[key]:
            was = before.get(key, {})
            merged[key] = _merged(was, value, theirs[key]) if key in theirs else value
    return merged


class Kept(Generic[T]):
    """A dataclass kept as `<kind>.json`. A field added later needs a default, and no upgrade.

    A file that cannot be read is never written over: the default stands in, and `trouble` says
    why. A bad field is passed over alone. It stays in the file until it is changed, as does what
    another window has changed meanwhile.
    """

    def __init__(self, form: Format, kind: type[T]) -> None:
        self._form, self._path = form, path_of_kept(form)
        self._adapter: TypeAdapter[Any] = TypeAdapter(kind)
        self.value: T = kind()
        self.trouble = ""
        self._writable = True
        if is_stored(self._path):
            self._load()
        self._stored = self._tried = self._dump()

    def save(self) -> None:
        """Writes `value` if it has changed. A failure is left in `trouble`."""
        if self._writable and (data := self._dump()) != self._tried:
            self._tried = data
            try:
                theirs = self._form.recover(self._path)[0] if is_stored(self._path) else data
                self._form.write(self._path, _merged(self._stored, data, theirs))
                self._stored = data
            except StorageError as error:
                self.trouble = str(error)

    def _dump(self) -> Any:
        return self._adapter.dump_python(self.value, mode="json")

    def _load(self) -> None:
        try:
            data, note = self._form.recover(self._path)
        except StorageError as error:
            self.trouble, self._writable = f"{error} It has been left as it is.", False
            return
        faults: list[str] = []
        while True:
            try:
                self.value = self._adapter.validate_python(data)
                break
            except ValidationError as error:
                first = error.errors()[0]
                if first["type"] != "missing" or not faults:  # else it follows from the last
                    faults.append(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.")
                if not _drop(data, first["loc"]):
                    break
        if faults:
            others = f" So are {len(faults) - 1} more." if len(faults) > 1 else ""
            note += f" {self._path}: {faults[0]} It is passed over.{others} The rest is kept."
        self.trouble = note.strip()


def _drop(data: Any, place: Sequence[int | str]) -> bool:
    """Takes out the smallest part of the data that holds this place. Gives whether there is one."""
    if not place:
        return False
    key, rest = place[0], place[1:]
    if isinstance(data, dict):
        if key not in data:
            return False
        if not _drop(data[key], rest):
            del data[key]
        return True
    if not isinstance(data, list) or not isinstance(key, int) or key >= len(data):
        return False
    if isinstance(data[key], dict):  # a set-up short of a seat would be another set-up
        return _drop(data[key], rest)
    del data[key]
    return True
