"""The steps that serve every mode: roll, pick, check, start, end, wear and event.

A mode subclasses each, to name its own steps, effects and `who`. `both_modes.py` shows how.
"""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, model_validator

from game.content import faults
from game.content.schema import Art, Chart, Covers, DiceRoll, Flaw, Parts, Row, Text, chart_warnings
from game.engine.dice import D6, Dice

S = TypeVar("S")  # a mode's steps
L = TypeVar("L")  # a line of its charts
Name = TypeVar("Name", bound=str)  # an id in one of its tables


def _never_negative(dice: Dice) -> Dice:
    if dice.count + dice.plus < 0:
        raise ValueError(f"{dice} can come to less than 0. Take less away.")
    return dice


Amount = Annotated[DiceRoll, AfterValidator(_never_negative)]
Trinket = Annotated[Art, Parts("trinkets")]
Mood = Literal["good", "bad"]
AnySteps = Sequence[Row]


class Aimed(Row):
    who: str = "target"
    """Whom the step is about. With nobody of that kind in the arena, it is skipped."""


class Outcome(Row, Generic[S]):
    slips: ClassVar = {"do": "A step goes in a list under 'steps', beside what the line 'says'."}

    says: Text
    """Shown beside the die."""
    steps: tuple[S, ...] = ()
    """What follows from this line."""


class RollStep(Aimed, Generic[L]):
    """Rolls, and follows one line of a chart. A roll past either end counts as that end."""

    do: Literal["roll"]
    title: Text
    """Shown over the dice."""
    dice: DiceRoll = D6
    """What is rolled."""
    chart: Annotated[Chart[L], Covers(None, None)]
    """What each total leads to."""

    def outcome(self, line: L) -> Outcome[Any]:
        """A mode whose lines may be written more briefly spells them out here."""
        assert isinstance(line, Outcome)
        return line

    def warnings(self) -> Iterator[Flaw]:
        yield from super().warnings()
        yield from chart_warnings(self.dice, self.chart)


class PickStep(Aimed, Generic[S]):
    """Makes somebody the target of the steps inside it."""

    do: Literal["pick"]
    steps: tuple[S, ...]
    """Followed with whoever is picked as their target."""
    otherwise: tuple[S, ...] = ()
    """For when there is nobody to pick."""


class CheckStep(Aimed, Generic[S, Name]):
    """Asks one thing: `that` a condition holds, or that the target is `under` an effect."""

    do: Literal["check"]
    that: str | None = None
    """A condition, asked of the target."""
    under: Name | None = None
    """An effect that the target may have."""
    steps: tuple[S, ...] = ()
    """Followed if so."""
    otherwise: tuple[S, ...] = ()
    """Followed if not."""

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if (self.that is None) == (self.under is None):
            raise ValueError("A check needs either 'that' or 'under', and not both.")
        return self


class StartStep(Aimed, Generic[Name]):
    do: Literal["start"]
    effect: Name
    """If the target has it already, its time and charges start again."""
    turns: Amount | None = None
    """Left out, it lasts until a step ends it. 0 is the rest of this turn."""


class EndStep(Aimed, Generic[Name]):
    """`end` ends an effect. `wear` uses one of its charges."""

    do: Literal["end", "wear"]
    effect: Name
    """Nothing happens unless a step gave it to the target."""


class EventStep(Row, Generic[Name]):
    """Another event: the one named, or else a roll on the table or on its good or bad half."""

    do: Literal["event"]
    event: Name | None = None
    """It happens with no roll, whatever its weight."""
    mood: Mood | None = None
    """The half of the table to roll on."""

    @model_validator(mode="after")
    def _names_or_rolls(self) -> Self:
        if self.event and self.mood:
            raise ValueError("Give 'event' or 'mood', and not both.")
        return self


def steps_within(steps: AnySteps, path: faults.Steps) -> Iterator[tuple[faults.Steps, Row]]:
    """Each step at any depth, with its place in the table."""
    for index, step in enumerate(steps):
        here = (*path, index)
        yield here, step
        if isinstance(step, RollStep):
            for line in step.chart:
                inside = step.outcome(line.value).steps
                yield from steps_within(inside, (*here, "chart", line.rolls, "steps"))
        elif isinstance(step, PickStep | CheckStep):
            yield from steps_within(step.steps, (*here, "steps"))
            yield from steps_within(step.otherwise, (*here, "otherwise"))
