"""The steps in which events, items, spells, effects and hazards are written."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.content import faults
from game.content.schema import (
    Art,
    Chart,
    Covers,
    DiceRoll,
    Flaw,
    Id,
    Parts,
    Ref,
    Row,
    Text,
    chart_warnings,
)
from game.engine.dice import D6, Dice

_ANY_MODIFIER = 20


def _never_negative(dice: Dice) -> Dice:
    if dice.count + dice.plus < 0:
        raise ValueError(f"{dice} can come to less than 0. Take less away.")
    return dice


Amount = Annotated[DiceRoll, AfterValidator(_never_negative)]
Trinket = Annotated[Art, Parts("trinkets")]
EffectId = Annotated[Id, Ref("trince/effects")]
ItemId = Annotated[Id, Ref("trince/items")]
MonsterId = Annotated[Id, Ref("trince/monsters")]

Who = Literal["target", "other", "warrior", "monster", "neighbour", "monsters", "everyone"]
Mood = Literal["good", "bad"]
Temper = Literal["runs", "faints", "fights", "heals"]
Condition = Literal[
    "hurt",
    "out_of_danger",
    "arena_empty",
    "monsters_present",
    "melee_this_turn",
    "kill_this_turn",
    "low_event_die",
]
Moment = Literal[
    "turn_start",
    "event_die",
    "event_phase_end",
    "charges",
    "attacked",
    "hits",
    "wounds",
    "after_attack",
    "disarms",
    "burnt",
    "turn_end",
    "wave_cleared",
    "runs_out",
]
MOMENTS_WITH_A_FOE = ("charges", "attacked", "hits", "wounds", "after_attack", "disarms")


class Aimed(Row):
    who: Who = "target"
    """Whom the step is about. With nobody of that kind in the arena, it is skipped."""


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


class HurtStep(Aimed):
    do: Literal["hurt"]
    wounds: Amount
    """Lost, less toughness and armour unless it is `unmodified`."""
    unmodified: bool = False
    """Ignores toughness and armour."""
    fire: bool = False
    """Lights oil, and a kill excites the crowd."""
    showy: bool = False
    """A kill excites the crowd."""


class HealStep(Aimed):
    do: Literal["heal"]
    wounds: Amount
    """Given back, up to the starting number."""
    past_start: bool = False
    """May go past the starting wounds, until the next wave is cleared."""


class ThrowStep(Aimed):
    """Shows something flying at the target from the stands. Later steps say what it does."""

    do: Literal["throw"]
    art: Trinket
    """What flies."""


class KnockStep(Aimed):
    do: Literal["knock"]
    squares: int = Field(ge=1, le=8)
    """How far, in a random direction. A wall or a creature stops it."""


class DriftStep(Aimed):
    do: Literal["drift"]
    times: int = Field(default=1, ge=1, le=8)
    """Each is one square, in a random direction."""


class StrikeStep(Aimed):
    """A monster makes one attack on the warrior."""

    do: Literal["strike"]

    def warnings(self) -> Iterator[Flaw]:
        if self.who == "warrior":
            yield Flaw(("who",), "Only a monster strikes, so this does nothing. Try 'neighbour'.")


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


class DropStep(Row):
    do: Literal["drop"]
    item: ItemId
    """What lands."""
    at: Literal["random", "target"] = "random"
    """On a random square, or on the target's."""


class LayStep(Row):
    do: Literal["lay"]
    hazard: Annotated[Id, Ref("trince/hazards")]
    """It is laid on a random square."""


class ReleaseStep(Row):
    """An extra monster: the one named, or else one that is like the last to come in."""

    do: Literal["release"]
    monster: MonsterId | None = None
    """It comes through a random gate."""
    same: Literal["kind", "level"] = "level"
    """With no `monster`: what it shares with the last to come in."""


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


class CrowdStep(Row):
    do: Literal["crowd"]
    points: int = Field(ge=-20, le=20)
    """Above 0 excites, and below 0 bores."""
    why: Text
    """Shown beside the points."""


class SpectatorStep(Row):
    """The one built-in behaviour: somebody falls in, and the monsters go for them first."""

    do: Literal["spectator"]
    name: Text
    wounds: Amount
    """At the start: at least 1."""
    toughness: Amount
    """Taken off damage."""
    weapon_skill: Amount
    """Compared with the foe's, for the roll to hit."""
    move: int = Field(ge=0, le=8)
    """Squares."""
    strength: int = Field(ge=0, le=20)
    """Added to damage."""
    attacks: int = Field(ge=0, le=10)
    """In each turn."""
    temper: Chart[Temper]
    """A D6 for how they behave."""
    heals: Amount
    """The wounds that one who `heals` gives back."""
    heals_on: int = Field(ge=1, le=6)
    """The least event die on which one who `heals` does so."""


Step = Annotated[
    RollStep
    | PickStep
    | CheckStep
    | HurtStep
    | HealStep
    | ThrowStep
    | KnockStep
    | DriftStep
    | StrikeStep
    | StartStep
    | EndStep
    | DropStep
    | LayStep
    | ReleaseStep
    | EventStep
    | CrowdStep
    | SpectatorStep,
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
