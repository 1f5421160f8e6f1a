"""What a tournament's house rules have a fighter bring to a bout, and its words in a SPEC."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from game.engine.setup import BadSetup
from game.modes.almurzani.tables import MOMENTS, AlmurzaniTables, Moment
from game.modes.mode import require

# rested: starts with all their breath. scout: knows the opponent's habit.
# judged: the fate that they pick has a price and a reward. slayer: is given no quarter.
Mark = Literal["rested", "scout", "judged", "slayer"]
KINDS = ("habit", "seen", "earned", "mark")  # what stands before the colon

_MARKS: dict[str, Mark] = {mark: mark for mark in get_args(Mark)}
_MOMENTS: dict[str, Moment] = {moment: moment for moment in MOMENTS}
_LONGEST_REASON = 32


class Seen(NamedTuple):
    """A gambit that everyone saw picked, when there was another to pick."""

    moment: Moment
    gambit: str
    breath: int  # before it


class History(NamedTuple):
    habit: str | None = None
    seen: tuple[Seen, ...] = ()
    earned: tuple[str, ...] = ()  # the reason for each major advantage
    marks: tuple[Mark, ...] = ()

    @property
    def ids(self) -> tuple[str, ...]:
        return (
            *([f"habit:{self.habit}"] if self.habit else []),
            *[f"seen:{moment}/{gambit}/{breath}" for moment, gambit, breath in self.seen],
            *[f"earned:{reason}" for reason in self.earned],
            *[f"mark:{mark}" for mark in self.marks],
        )


NO_HISTORY = History()


def read_history(tables: AlmurzaniTables, ids: Sequence[str]) -> History:
    """From those of a SPEC's ids that are of its kinds. Raises BadSetup."""
    given: dict[str, list[str]] = {kind: [] for kind in KINDS}
    for word in ids:
        kind, colon, rest = word.partition(":")
        if colon and kind in given:
            given[kind].append(rest)
    habits = [require(habit, tables.habits, "habit") for habit in given["habit"]]
    return History(
        habits[-1] if habits else None,
        tuple([_read_seen(tables, text) for text in given["seen"]]),
        tuple(map(_read_reason, given["earned"])),
        tuple([_MARKS[require(mark, _MARKS, "mark")] for mark in given["mark"]]),
    )


def _read_seen(tables: AlmurzaniTables, text: str) -> Seen:
    if not (parts := re.fullmatch(r"([^/]+)/([^/]+)/([0-9]{1,2})", text)):
        raise BadSetup(f"'seen:{text}' needs a moment, a gambit and a breath: seen:hurt/guard/3.")
    moment = _MOMENTS[require(parts[1], _MOMENTS, "moment")]
    return Seen(moment, require(parts[2], tables.stakes, "gambit"), int(parts[3]))


def _read_reason(text: str) -> str:
    reason = " ".join(text.replace("_", " ").split())
    if not (reason and reason.isprintable() and len(reason) <= _LONGEST_REASON):
        raise BadSetup(f"Say what was earned, in 1 to {_LONGEST_REASON} letters.")
    return reason
