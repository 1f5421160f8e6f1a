"""The general steps as Trince has them, and the list of all its steps."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.schema import Flaw, chart_warnings
from game.modes.common.steps import general
from game.modes.trince.steps import verbs
from game.modes.trince.steps.terms import Aimed, Condition, EffectId, EventId

_ANY_MODIFIER = 20


class Outcome(general.Outcome["Step"]):
    pass


class RollStep(Aimed, general.RollStep[Outcome]):
    plus: Literal["nothing", "initiative", "kills", "repeats"] = "nothing"
    """`kills` are those of this wave. `repeats` is −1 for each earlier show in this wave."""

    def warnings(self) -> Iterator[Flaw]:
        if self.plus == "nothing":
            return super().warnings()
        # With a modifier, a chart that starts or stops short means "or less" and "or more".
        less, more = (_ANY_MODIFIER, 0) if self.plus == "repeats" else (0, _ANY_MODIFIER)
        flaws = chart_warnings(self.dice, self.chart, less=less, more=more)
        return (flaw for flaw in flaws if flaw.path != ("chart",))


class PickStep(Aimed, general.PickStep["Step"]):
    pass


class CheckStep(Aimed, general.CheckStep["Step", EffectId]):
    that: Condition | None = None


class StartStep(Aimed, general.StartStep[EffectId]):
    pass


class EndStep(Aimed, general.EndStep[EffectId]):
    pass


class EventStep(general.EventStep[EventId]):
    pass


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
    | verbs.ShoveStep
    | verbs.SeverStep
    | verbs.StepStep
    | verbs.RegainStep
    | verbs.GiveStep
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
