"""What is wrong with a table, where it is, and what the writer probably meant."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher, get_close_matches
from pathlib import Path

Steps = tuple[str | int, ...]
"""A path inside a table: ids, field names and list positions."""

_LONGEST_QUOTE = 60
_MOST_LISTED = 300  # more than any list of the game's own
_MOST_COMPARED = 100
MOST_FAULTS = 200


@dataclass(frozen=True, order=True, slots=True)
class Fault:
    """Lines and columns count from 1. A fault of a whole file or folder is at 1:1."""

    path: Path
    line: int
    column: int
    message: str

    def __str__(self) -> str:
        # File names can hold anything, even what a terminal or a font cannot show.
        return printable(f"{self.path}:{self.line}:{self.column}: {self.message}")

    @property
    def as_warning(self) -> str:
        return str(replace(self, message=f"warning: {self.message}"))


class BadTables(Exception):
    """Everything that one load found wrong."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class FaultLog:
    """Gathers one load's faults, and ends the load when there are more than anyone would read."""

    def __init__(self) -> None:
        self._faults: list[Fault] = []

    def add(self, fault: Fault) -> None:
        if len(self._faults) == MOST_FAULTS:
            last = replace(fault, message="Checking stopped here. Mend the faults above first.")
            raise BadTables([*sorted(set(self._faults)), last])
        self._faults.append(fault)

    def extend(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            self.add(fault)

    def raise_any(self) -> None:
        """In file order, and once each: copies of an entry share its faults."""
        if self._faults:
            raise BadTables(sorted(set(self._faults)))


@dataclass(frozen=True, slots=True)
class Flaw:
    """A fault that knows its path inside a table, but not yet its file and line."""

    path: Steps
    message: str


class Flaws(ValueError):
    """Lets one validator report several things, each at a path inside its value."""

    def __init__(self, flaws: Iterable[Flaw]) -> None:
        self.flaws = tuple(flaws)
        super().__init__(" ".join(flaw.message for flaw in self.flaws))


def printable(text: str) -> str:
    """With whatever cannot be shown written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str) -> str:
    """Somebody's own words, made safe and short enough to repeat in a message."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(short)}'"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for, if any is close."""
    word = word[: 2 * _LONGEST_QUOTE].lower()
    choices = list(known)
    if len(choices) > _MOST_COMPARED:
        # Comparing is slow, and a slip seldom spoils both ends of a word.
        alike = [name for name in choices if name[:2] == word[:2] or name[-2:] == word[-2:]]
        choices = alike[:_MOST_COMPARED]
    matches = get_close_matches(word, choices, n=5, cutoff=0.5)
    return next((match for match in matches if _is_slip(word, match)), None)


def _is_slip(word: str, match: str) -> bool:
    """A few letters wrong, or the one a good part of the other."""
    short, long = sorted((word, match), key=len)
    if len(short) > 2 and (long.startswith(short) or long.endswith(f"_{short}")):
        return True
    shared = sum(block.size for block in SequenceMatcher(None, word, match).get_matching_blocks())
    return len(long) - shared <= min(3, max(1, len(long) // 3))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word or, if none is near, lists them."""
    choices = list(known)
    if match := nearest(word, choices):
        return f"Did you mean '{match}'?"
    if not choices:
        return "There are none to choose from."
    more = len(choices) - _MOST_LISTED
    rest = f" and {more:,} more" if more > 0 else ""
    return f"Choose from: {', '.join(choices[:_MOST_LISTED])}{rest}."
