"""Caches of pictures that are painted for one size, and are of no use after a zoom."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")

_clearers: list[Callable[[], None]] = []


def picture_cache(maxsize: int) -> Callable[[Callable[..., T]], "_lru_cache_wrapper[T]"]:
    """An `lru_cache` that `forget_pictures` empties."""

    def decorate(paint: Callable[..., T]) -> "_lru_cache_wrapper[T]":
        cached = lru_cache(maxsize)(paint)
        _clearers.append(cached.cache_clear)
        return cached

    return decorate


def forget_pictures() -> None:
    for clear in _clearers:
        clear()
