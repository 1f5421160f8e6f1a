"""A scenario as a modder writes it.

Its ids are checked by staging it, and not by `Ref`, so that a mod may remove what a shipped
scenario names.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Id, Row, Text
from game.modes.common.arenas import Spot

Difficulty = Literal["easy", "medium", "hard"]
Wave = Annotated[tuple[int | Id, ...], Field(min_length=1, max_length=64)]


class Entrant(Row):
    """One fighter."""

    name: Text | None = None
    """Without one, the fighter gets a stock name."""
    spec: Text | None = None
    """Build, gear and settings, as on the command line. In quotes if it has commas."""
    at: Spot | None = None
    """Inches right of, and nearer than, the centre. Without it, where the arena says."""
    look: Literal["man", "woman"] | None = None
    """It changes only the picture."""


class Side(Row):
    """Allies, who win or lose together."""

    fighters: tuple[Entrant, ...] = Field(min_length=1)
    """One player plays them all."""


class LooseBeast(Row):
    """A beast that is on the sand from the start."""

    beast: Id
    """Its id in the table of beasts."""
    at: Spot | None = None
    """Without it, by a gate."""


class Aim(Row):
    """What the first side must do. If it fails, the others win."""

    survive: int | None = Field(default=None, ge=1, le=1000)
    """Somebody of the side must still stand after this many rounds."""
    fell: Text | None = None
    """The name of a fighter of another side, who must fall, by whatever means."""
    within: int | None = Field(default=None, ge=1, le=1000)
    """The rounds that there are for `fell`."""

    @model_validator(mode="after")
    def _is_one_goal(self) -> Self:
        if (self.survive is None) == (self.fell is None):
            raise ValueError("a goal is either 'survive: ROUNDS' or 'fell: NAME'. Give one")
        if self.within and self.survive:
            raise ValueError("'within' goes with 'fell'. 'survive' is itself the number of rounds")
        return self


class Scenario(Row):
    """One fight, set up in advance. The player takes the first side."""

    name: Text
    about: Text | None = None
    """A sentence or two that set the scene."""
    tip: Text | None = None
    """The idea that wins it, for a player who asks."""
    difficulty: Difficulty = "medium"
    """The list of scenarios runs from easy to hard."""
    mode: Id
    """ott, warhammer, trince or almurzani."""
    arena: Id | None = None
    """Without it, the mode's usual one."""
    house: tuple[Id, ...] = ()
    """The house rules that are on. `spectacle` is all of them."""
    sides: tuple[Side, ...] = Field(min_length=1)
    """Two or more, or one against beasts; in trince, one with one warrior."""
    goal: Aim | None = None
    """In ott and warhammer, it replaces being the last side standing."""
    beasts: tuple[LooseBeast, ...] = Field(default=(), max_length=8)
    """In ott and warhammer, beasts that are there from the start."""
    releases: tuple[Wave, ...] = Field(default=(), max_length=100)
    """In trince, the waves, each a list of monsters' ids or levels."""
