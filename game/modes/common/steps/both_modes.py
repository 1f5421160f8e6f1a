"""The steps of the tables that serve both OTT and Warhammer-stat, such as beasts and terrain."""

from typing import Annotated

from pydantic import Field

from game.content.schema import Id, Ref
from game.modes.common.steps import general, inches

# Each must be in the tables of both.
EffectId = Annotated[Id, Ref("ott/effects"), Ref("warhammer/effects")]
EventId = Annotated[Id, Ref("ott/events"), Ref("warhammer/events")]


class Outcome(general.Outcome["Step"]):
    pass


class RollStep(inches.RollStep[Outcome]):
    pass


class PickStep(inches.PickStep["Step"]):
    pass


class CheckStep(inches.CheckStep["Step", EffectId]):
    pass


class StartStep(inches.StartStep[EffectId]):
    pass


class EndStep(inches.EndStep[EffectId]):
    pass


class EventStep(general.EventStep[EventId]):
    pass


Step = Annotated[
    RollStep | PickStep | CheckStep | StartStep | EndStep | EventStep | inches.Verb,
    Field(discriminator="do"),
]
Steps = tuple[Step, ...]
