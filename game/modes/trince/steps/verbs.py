"""The steps that are particular to this arena."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.schema import Chart, Flaw, Id, Ref, Row, Text
from game.modes.common.steps.general import Amount, Trinket
from game.modes.trince.steps.terms import Aimed, ItemId, MonsterId, Temper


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


class ShoveStep(Aimed):
    """A monster slides straight away from the warrior, as after a shove."""

    do: Literal["shove"]
    squares: int | None = Field(default=None, ge=1, le=8)
    """Left out, as far as its size allows."""


class SeverStep(Aimed):
    """Under `trophies`, a monster loses its next part."""

    do: Literal["sever"]


class StepStep(Row):
    """More move for the warrior in this turn, with no roll to escape."""

    do: Literal["step"]
    squares: int = Field(default=1, ge=1, le=8)
    """How many free steps."""


class RegainStep(Row):
    """The warrior gets back one attack that they have spent in this turn."""

    do: Literal["regain"]


class GiveStep(Row):
    do: Literal["give"]
    item: Annotated[Id, Ref("trince/items", or_removed=True)]
    """It goes straight to the warrior's belt."""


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
