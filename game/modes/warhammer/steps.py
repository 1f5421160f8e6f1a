"""The steps of this mode's tables: the shared ones, and `hurt`, `heal` and `disarm`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Id, Ref
from game.engine.dice import Dice
from game.modes.common.steps import general, inches

EffectId = Annotated[Id, Ref("warhammer/effects")]
EventId = Annotated[Id, Ref("warhammer/events")]

ONE_WOUND = Dice(0, 1, 1)


class HurtStep(inches.Aimed):
    """Give one of `wounds`, `strength` and `injury`. With none, it costs 1 W."""

    do: Literal["hurt"]
    wounds: general.Amount | None = None
    """W that are lost, with no save."""
    strength: int | None = Field(default=None, ge=1, le=20)
    """Of one automatic hit, with the usual save and rolls to wound and injure."""
    injury: Annotated[Id, Ref("warhammer/injuries")] | None = None
    """It is suffered with no roll, unless something `ignores` it."""

    @model_validator(mode="after")
    def _hurts_in_one_way(self) -> Self:
        if sum(way is not None for way in (self.wounds, self.strength, self.injury)) > 1:
            raise ValueError("Give only one of 'wounds', 'strength' and 'injury'.")
        return self


class HealStep(inches.Aimed):
    do: Literal["heal"]
    wounds: general.Amount = ONE_WOUND
    """W that come back, up to those that the bout began with. Other lost stats stay lost."""


class DisarmStep(inches.Aimed):
    """What is in that hand flies to the sand, for anyone to pick up."""

    do: Literal["disarm"]
    arm: Literal["weapon_arm", "shield_arm"] = "weapon_arm"
    """The hand that is emptied."""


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


_General = RollStep | PickStep | CheckStep | StartStep | EndStep | EventStep
Step = Annotated[
    _General | HurtStep | HealStep | DisarmStep | inches.Verb, Field(discriminator="do")
]
