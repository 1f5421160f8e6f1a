"""Spreads slow painting over frames, since one new miniature takes a fifth of a frame."""

from collections.abc import Callable, Hashable, Iterator
from time import perf_counter
from typing import Any, TypeVar, cast

T = TypeVar("T")

_A_FRAME = 0.002  # seconds of painting, after which no more is begun


class PaintingTime:
    def __init__(self) -> None:
        self._spent = 0.0
        self._last: dict[Hashable, Any] = {}
        self._shown: dict[Hashable, Any] = {}
        self.is_behind = False  # whether this frame has put a picture off

    def next_frame(self) -> None:
        self._spent, self.is_behind = 0.0, False
        self._last, self._shown = self._shown, {}

    def use_up(self) -> None:
        self._spent = _A_FRAME

    def forget(self) -> None:
        self._last, self._shown = {}, {}

    def latest(self, key: Hashable, paint: Callable[[], T]) -> T:
        """What `paint` gives. If there is no time for it, the key's picture of the last frame."""
        if key in self._last and self._spent >= _A_FRAME:
            self._shown[key], self.is_behind = self._last[key], True
        else:
            began = perf_counter()
            self._shown[key] = paint()
            self._spent += perf_counter() - began
        return cast(T, self._shown[key])

    def later(self, key: Hashable, paint: Callable[[], T]) -> T | None:
        """As `latest`, but None at first, since a new picture comes with much else that is new."""
        if key in self._last:
            return self.latest(key, paint)
        self._shown[key], self.is_behind = None, True
        return None

    def spend_on(self, steps: Iterator[None]) -> None:
        """Takes one step, and more while there is time."""
        began = perf_counter() - self._spent
        for _ in steps:
            self._spent = perf_counter() - began
            if self._spent >= _A_FRAME:
                break
