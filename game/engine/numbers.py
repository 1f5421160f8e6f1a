"""Arithmetic that gives the same result on every version of Python."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def total(amounts: Iterable[float]) -> float:
    """`sum` for floats, whose rounding Python 3.12 changed. One seed must give one game."""
    return reduce(add, amounts, 0.0)
