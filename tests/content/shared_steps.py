"""Generic rows, from which two games each build steps of their own."""

from typing import Generic, Literal, TypeVar

from game.content.schema import Chart, Row, Text

S = TypeVar("S")


class Outcome(Row, Generic[S]):
    says: Text
    steps: tuple[S, ...] = ()
    """What follows."""


class Roll(Row, Generic[S]):
    do: Literal["roll"]
    chart: Chart[S]


class Pick(Row, Generic[S]):
    do: Literal["pick"]
    steps: tuple[S, ...]


class Heal(Row):
    do: Literal["heal"]
    wounds: int


class Repeat(Pick["Step"]):
    """Another game's, whose `Step` is not that of the tests."""


Step = Heal
