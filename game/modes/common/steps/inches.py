"""The steps, moments and rows that the two modes measured in inches share.

`common/arena_steps.py` follows them.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Annotated, Generic, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Chart, Flaw, Id, Ref, Row
from game.modes.common.steps import general, rows
from game.modes.common.steps.general import Amount, L, Name, S

Who = Literal["target", "other", "foe", "foes", "neighbour", "neighbours", "fighter", "everyone"]
Condition = Literal["hurt", "in_contact"]
Moment = Literal[
    "turn_start", "contact", "hits", "wounds", "wounded", "kills", "turn_end", "runs_out"
]


class Maiming(StrEnum):
    """What a line of an OTT chart does."""

    NO_EFFECT = "no_effect"
    DISARM = "disarm"
    KNOCK_BACK = "knock_back"
    LOSE_LEG = "lose_leg"
    LOSE_ARM = "lose_arm"
    LOSE_HEAD = "lose_head"
    SMASH_HEAD = "smash_head"
    IMPALE = "impale"

    @property
    def kills(self) -> bool:
        return self in (Maiming.LOSE_HEAD, Maiming.SMASH_HEAD, Maiming.IMPALE)

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


Maimings = Annotated[tuple[Maiming, ...], Field(min_length=1, max_length=8)]


class Aimed(general.Aimed):
    who: Who = "target"
    within: float = Field(default=0, ge=0, le=100)
    """For foes and neighbours: the most inches from base to base. 0 is in contact."""

    @model_validator(mode="after")
    def _measures_from_the_target(self) -> Self:
        if self.within and self.who not in ("foe", "foes", "neighbour", "neighbours"):
            raise ValueError("'within' needs a 'who' of foe, foes, neighbour or neighbours.")
        return self


class RollStep(Aimed, general.RollStep[L], Generic[L]):
    pass


class PickStep(Aimed, general.PickStep[S], Generic[S]):
    pass


class CheckStep(Aimed, general.CheckStep[S, Name], Generic[S, Name]):
    that: Condition | None = None


class StartStep(Aimed, general.StartStep[Name], Generic[Name]):
    pass


class EndStep(Aimed, general.EndStep[Name], Generic[Name]):
    pass


class HarmStep(Aimed):
    """Harm in the terms of both modes, side by side. Each reads its own, and saves as usual."""

    do: Literal["harm"]
    chart: Chart[Maiming]
    """In OTT: what each face of a D6 does."""
    strength: int = Field(ge=1, le=10)
    """In Warhammer-stat: the Strength of one automatic hit."""


class PushStep(Aimed):
    """A slide, straight away from whatever brought it about, which may end in a hazard."""

    do: Literal["push"]
    inches: float = Field(gt=0, le=20)
    """How far, unless something is in the way."""


class ReleaseStep(Row):
    do: Literal["release"]
    beast: Annotated[Id, Ref("beasts")]
    """It comes through a gate."""


class LayStep(Row):
    do: Literal["lay"]
    terrain: Annotated[Id, Ref("terrain")]
    """The kind of piece."""
    at: Literal["random", "target"] = "random"
    """Anywhere on the sand, or where the target stands."""
    radius: float | None = Field(default=None, ge=0.05, le=4)
    """Half of its width, in inches. Left out, that of its kind."""
    length: float = Field(default=3, ge=0.5, le=20)
    """From end to end, if the kind is long. Its direction is rolled."""
    turns: Amount | None = None
    """Rounds, counting this one. Left out, it stays for good."""


Verb = HarmStep | PushStep | ReleaseStep | LayStep


class TableEvent(rows.TableEvent[S], Generic[S]):
    round: int | None = Field(default=None, ge=1, le=2000)
    """It also happens at the start of this round, with no roll."""

    def warnings(self) -> Iterator[Flaw]:
        yield from super().warnings()
        for index, step in enumerate(self.steps):
            aimless = isinstance(step, Aimed) and step.who not in ("fighter", "everyone", "other")
            if aimless or (isinstance(step, LayStep) and step.at == "target"):
                message = "An event has no target, so this step finds nobody."
                advice = "Give it, or a 'pick' round it, a 'who' of fighter or everyone."
                yield Flaw(("steps", index), f"{message} {advice}")


def too_late(events: Mapping[str, TableEvent[S]], round_cap: int) -> Iterator[Flaw]:
    for event_id, event in events.items():
        if event.round and event.round > round_cap:
            yield Flaw((event_id, "round"), f"No fight lasts past round {round_cap}. Lower it.")
