"""A career's score, as it is shown during one of its bouts."""

from collections.abc import Sequence
from typing import NamedTuple


class Score(NamedTuple):
    trinket: str  # its picture
    number: int
    words: str  # for the fighter's sheet, if the number does not say it all


class Scoreboard(NamedTuple):
    title: str
    scores: Sequence[Sequence[Score]]  # for each seat of the bout, and as many for each
