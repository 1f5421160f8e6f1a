"""The steps that would serve any game: roll, pick, check, start, end, wear and event."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content import faults
from game.content.schema import Chart, Covers, DiceRoll, Flaw, Id, Ref, Row, Text, chart_warnings
from game.engine.dice import D6
from game.modes.trince.steps import verbs
from game.modes.trince.steps.terms import Aimed, Amount, Condition, EffectId, Mood

_ANY_MODIFIER = 20


class Outcome(Row):
    says: Text
    """Shown beside the die."""
    steps: "Steps" = ()
    """What follows from this line."""


class RollStep(Aimed):
    """Rolls, and follows one line of a chart. A roll past either end counts as that end."""

    do: Literal["roll"]
    title: Text
    """Shown over the dice."""
    dice: DiceRoll = D6
    """What is rolled."""
    plus: Literal["nothing", "initiative", "kills", "repeats"] = "nothing"
    """`kills` are those of this wave. `repeats` is −1 for each earlier show in this wave."""
    chart: Annotated[Chart[Outcome], Covers(None, None)]
    """What each total leads to."""

    def warnings(self) -> Iterator[Flaw]:
        if self.plus == "nothing":
            return chart_warnings(self.dice, self.chart)
        # With a modifier, a chart that starts or stops short means "or less" and "or more".
        less, more = (_ANY_MODIFIER, 0) if self.plus == "repeats" else (0, _ANY_MODIFIER)
        flaws = chart_warnings(self.dice, self.chart, less=less, more=more)
        return (flaw for flaw in flaws if flaw.path != ("chart",))


class PickStep(Aimed):
    """Makes somebody the target of the steps inside it."""

    do: Literal["pick"]
    steps: "Steps"
    """Followed with whoever is picked as their target."""
    otherwise: "Steps" = ()
    """For when there is nobody to pick."""


class CheckStep(Aimed):
    """Asks one thing: `that` a condition holds, or that the target is `under` an effect."""

    do: Literal["check"]
    that: Condition | None = None
    """A condition, asked of the target."""
    under: EffectId | None = None
    """An effect that the target may have."""
    steps: "Steps" = ()
    """Followed if so."""
    otherwise: "Steps" = ()
    """Followed if not."""

    @model_validator(mode="after")
    def _asks_one_thing(self) -> Self:
        if (self.that is None) == (self.under is None):
            raise ValueError("A check needs either 'that' or 'under', and not both.")
        return self


class StartStep(Aimed):
    do: Literal["start"]
    effect: EffectId
    """If the target has it already, its time and charges start again."""
    turns: Amount | None = None
    """Left out, it lasts until a step ends it. 0 is the rest of this turn."""


class EndStep(Aimed):
    """`end` ends an effect. `wear` uses one of its charges."""

    do: Literal["end", "wear"]
    effect: EffectId
    """Nothing happens unless a step gave it to the target."""


class EventStep(Row):
    """Another event: the one named, or else a roll on the table or on its good or bad half."""

    do: Literal["event"]
    event: Annotated[Id, Ref("trince/events")] | None = None
    """It happens with no roll, whatever its weight."""
    mood: Mood | None = None
    """The half of the table to roll on."""

    @model_validator(mode="after")
    def _names_or_rolls(self) -> Self:
        if self.event and self.mood:
            raise ValueError("Give 'event' or 'mood', and not both.")
        return self


AimedStep = RollStep | PickStep | CheckStep | StartStep | EndStep
Step = Annotated[
    RollStep
    | PickStep
    | CheckStep
    | verbs.HurtStep
    | verbs.HealStep
    | verbs.ThrowStep
    | verbs.KnockStep
    | verbs.DriftStep
    | verbs.StrikeStep
    | StartStep
    | EndStep
    | verbs.DropStep
    | verbs.LayStep
    | verbs.ReleaseStep
    | EventStep
    | verbs.CrowdStep
    | verbs.SpectatorStep,
    Field(discriminator="do"),
]
Steps = tuple[Step, ...]


def steps_within(steps: Steps, path: faults.Steps) -> Iterator[tuple[faults.Steps, Step]]:
    """Each step at any depth, with its place in the table."""
    for index, step in enumerate(steps):
        here = (*path, index)
        yield here, step
        if isinstance(step, RollStep):
            for line in step.chart:
                yield from steps_within(line.value.steps, (*here, "chart", line.rolls, "steps"))
        elif isinstance(step, PickStep | CheckStep):
            yield from steps_within(step.steps, (*here, "steps"))
            yield from steps_within(step.otherwise, (*here, "otherwise"))
