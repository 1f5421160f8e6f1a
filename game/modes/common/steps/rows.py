"""What the effects and the events of every mode have, and the warnings about them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import Field

from game.content.schema import Flaw, Row, Text, rows_within
from game.modes.common.steps.general import (
    Aimed,
    AnySteps,
    EndStep,
    Mood,
    S,
    StartStep,
    Trinket,
    steps_within,
)

M = TypeVar("M", bound=str)  # a mode's moments
Prevented = Literal["move", "attacks", "turn"]


def no_other(steps: AnySteps, what: str, path: tuple[str, ...] = ("steps",)) -> Iterator[Flaw]:
    for place, step in steps_within(steps, path):
        if isinstance(step, Aimed) and step.who == "other":
            message = f"{what} has no 'other', so this step finds nobody."
            yield Flaw((*place, "who"), f"{message} Try 'neighbour'.")


class Triggered(Row, Generic[M, S]):
    """Anything with steps for certain moments: an effect, a piece of gear, a skill."""

    moments_alone: ClassVar[tuple[str, ...]] = ("turn_start", "turn_end", "runs_out")  # no `other`

    name: Text
    when: dict[M, tuple[S, ...]] = Field(default_factory=dict)
    """Steps to follow at certain moments."""

    def warnings(self) -> Iterator[Flaw]:
        when: Mapping[str, Any] = self.when  # type: ignore[assignment]
        for moment, steps in when.items():
            if moment in self.moments_alone:
                yield from no_other(steps, f"The moment '{moment}'", ("when", moment))
        if "runs_out" in when and not isinstance(self, Effect):
            message = "Only an effect runs out. Put these steps in one, and 'start' it."
            yield Flaw(("when", "runs_out"), message)


class Effect(Triggered[M, S], Generic[M, S]):
    slips: ClassVar = {
        **dict.fromkeys(("turns", "duration"), "Give 'turns' to the 'start' step that starts it."),
        "steps": "Put them under a moment in 'when', such as 'turn_start'.",
    }

    help: Text
    mood: Mood = "good"
    """For whoever has it."""
    art: Trinket | None = None
    """Its badge."""
    charges: int | None = Field(default=None, ge=1, le=1000)
    """It ends when they are used up."""
    prevents: tuple[Prevented, ...] = ()
    """What the bearer cannot do."""

    @property
    def uses_its_charges(self) -> bool:
        """With no `wear` step."""
        return False


class TableEvent(Row, Generic[S]):
    name: Text
    text: Text
    """Read out when it happens."""
    weight: int = Field(ge=0, le=1000)
    """Its share of the table. 0 is never."""
    mood: Mood
    """The half of the table that it is in, for a roll on one half."""
    art: Trinket | None = None
    """Shown when it is announced."""
    steps: tuple[S, ...]
    """What happens."""

    @property
    def disguise(self) -> str | None:
        """The event that it is announced as, if that is another."""
        return None

    def warnings(self) -> Iterator[Flaw]:
        steps: Any = self.steps
        return no_other(steps, "An event")


def effect_warnings(
    effects: Mapping[str, Effect[Any, Any]], tables_with_steps: Iterable[object]
) -> Iterator[Flaw]:
    """Charges and `runs_out` that no step of those tables' contents would ever bring into play."""
    found = rows_within(list(tables_with_steps))
    worn = {step.effect for step in found if isinstance(step, EndStep) and step.do == "wear"}
    starts = [step for step in found if isinstance(step, StartStep)]
    endless = {step.effect for step in starts} - {step.effect for step in starts if step.turns}
    for effect_id, effect in effects.items():
        if effect.charges and not (effect.uses_its_charges or effect_id in worn):
            message = "Nothing uses these charges, so they never run out. Add a 'wear' step."
            yield Flaw((effect_id, "charges"), message)
        if effect_id in worn and not effect.charges:
            message = f"A step wears '{effect_id}', which has no 'charges' to use. Give it some."
            yield Flaw((effect_id,), message)
        if effect.when.get("runs_out") and effect_id in endless:
            message = "No step that starts it gives 'turns', so it never runs out. Give some."
            yield Flaw((effect_id, "when", "runs_out"), message)
