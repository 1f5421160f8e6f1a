"""The steps that OTT's tables are written in, and the forms of a chart's line."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.schema import Id, Ref
from game.modes.common.steps import general, inches
from game.modes.common.steps.inches import Maiming

EffectId = Annotated[Id, Ref("ott/effects")]
EventId = Annotated[Id, Ref("ott/events")]


class MaimStep(inches.Aimed):
    """What a chart's line of that name does."""

    do: Literal[
        "no_effect",
        "disarm",
        "knock_back",
        "lose_leg",
        "lose_arm",
        "lose_head",
        "smash_head",
        "impale",
    ]


class Outcome(general.Outcome["Step"]):
    pass


Line = Maiming | inches.Maimings | Outcome


class RollStep(inches.RollStep[Line]):
    def outcome(self, line: Line) -> Outcome:
        if isinstance(line, Outcome):
            return line
        steps = [{"do": maiming.value} for maiming in maimings_in(line)]
        return Outcome.model_validate({"says": label_of(line), "steps": steps})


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
    MaimStep | RollStep | PickStep | CheckStep | StartStep | EndStep | EventStep | inches.Verb,
    Field(discriminator="do"),
]


def parts_of(line: Line) -> tuple[Maiming | Step, ...]:
    """In order, and never none. A step that only names what the victim suffers is that name."""
    if isinstance(line, Maiming):
        return (line,)
    if isinstance(line, tuple):
        return line
    parts = [
        Maiming(step.do) if isinstance(step, MaimStep) and step.who == "target" else step
        for step in line.steps
    ]
    return tuple(parts) or (Maiming.NO_EFFECT,)


def maimings_in(line: Line) -> list[Maiming]:
    return [part for part in parts_of(line) if isinstance(part, Maiming)]


def kills(line: Line) -> bool:
    return any(maiming.kills for maiming in maimings_in(line))


def label_of(line: Line) -> str:
    if isinstance(line, Outcome):
        return line.says
    return ", ".join([maiming.label for maiming in maimings_in(line)]).capitalize()
