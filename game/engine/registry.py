"""A registry that imports each of its entries when it is first asked for."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import TypeVar

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Each entry is given as `module:NAME`. Listing the ids imports nothing."""

    def __init__(self, places: Mapping[str, str]) -> None:
        self.places = places
        self._imported: dict[str, T] = {}

    def __getitem__(self, key: str) -> T:
        if key not in self._imported:
            self._imported[key] = resolve_name(self.places[key])
        return self._imported[key]

    def __contains__(self, key: object) -> bool:
        return key in self.places

    def __iter__(self) -> Iterator[str]:
        return iter(self.places)

    def __len__(self) -> int:
        return len(self.places)
