"""The digit keys of a row of buttons that come and go."""

from collections.abc import Collection, Hashable, Sequence

_DIGITS = range(1, 10)


def _verb(key: Hashable) -> Hashable:
    """Of `attack:7` or `("throw", 3)`."""
    return key[0] if isinstance(key, tuple) else str(key).partition(":")[0]


class Digits:
    """A digit stays with its button. It passes only to one that does the same to another thing."""

    def __init__(self) -> None:
        self._holders: dict[int, Hashable] = {}  # the one shown longest ago is first

    def deal(self, keys: Sequence[Hashable], reserved: Collection[int]) -> dict[Hashable, int]:
        usable = [digit for digit in _DIGITS if digit not in reserved]
        dealt = {key: d for d, key in self._holders.items() if key in keys and d in usable}
        for key in keys:
            idle = [d for d in self._holders if d in usable and d not in dealt.values()]
            alike = sorted(d for d in idle if _verb(self._holders[d]) == _verb(key))
            unused = [digit for digit in usable if digit not in self._holders]
            if digit := dealt.get(key) or next(iter([*alike, *unused, *idle]), None):
                self._holders.pop(digit, None)
                self._holders[digit], dealt[key] = key, digit
        return dealt
