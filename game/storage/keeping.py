"""Small things that are kept between runs, each in a typed file of its own."""

from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

from game.storage.files import Format, StorageError, is_stored
from game.storage.home import home

T = TypeVar("T")


def _merged(before: Any, mine: Any, theirs: Any) -> Any:
    """Theirs, with whatever has changed in mine since before."""
    if not all(isinstance(each, dict) for each in (before, mine, theirs)):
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
    why. What another window has changed meanwhile stays in the file.
    """

    def __init__(self, form: Format, kind: type[T]) -> None:
        self._form, self._path = form, home() / f"{form.kind}.json"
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
            data, self.trouble = self._form.recover(self._path)
            self.value = self._adapter.validate_python(data)
        except StorageError as error:
            self.trouble, self._writable = f"{error} It has been left as it is.", False
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            self.trouble = f"{self._path}: {where}: {first['msg']}. It has been left as it is."
            self._writable = False
