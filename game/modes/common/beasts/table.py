"""The shape of `rules/beasts.yaml`."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.schema import Art, Chart, Entries, Id, Parts, Ref, Row, Text
from game.modes.common.steps.both_modes import Step
from game.modes.common.steps.inches import Maiming, Maimings, Moment
from game.modes.common.steps.rows import Triggered

Appetite = Literal["nearest", "furthest", "most_hurt", "least_hurt", "last_to_hurt_it"]
Rating = Annotated[int, Field(ge=1, le=20)]


class InOtt(Row):
    slips = dict.fromkeys(("when", "steps"), "A beast's steps go in its 'when', beside 'ott'.")

    attack: Text = "Teeth and claws"
    """The title of its chart."""
    brawl: int = Field(default=0, ge=-6, le=6)
    """Added to its roll in a brawl."""
    chart: Chart[Maiming | Maimings]
    """What each face of a D6 does to one who loses a brawl to it: one result, or a list."""
    deadly_blow: Rating = 2
    """The wounds that it loses to a line that would kill a fighter. A limb's line costs it one."""


class InWarhammer(Row):
    ws: Rating
    """Weapon Skill."""
    s: Rating
    """Strength."""
    t: Rating
    """Toughness."""
    i: Rating
    """Initiative."""
    a: Rating
    """Attacks."""
    takes: tuple[Annotated[Id, Ref("warhammer/gear", "warhammer/skills")], ...] = Field(
        default=(), max_length=8
    )
    """Gear and skills that are part of it, with what it strikes with first. None can be lost."""


class Beast(Triggered[Moment, Step]):
    about: Text | None = None
    """A line for its sheet."""
    art: Annotated[Art, Parts("creatures")] = "wolf"
    """A creature that comes with the game, such as `lion`, or a picture in the mod."""
    cry: Literal["lion", "boar", "bear", "roar"] = "roar"
    """The sound that it makes."""
    size: float = Field(default=1.4, ge=0.5, le=3)
    """Inches across its base."""
    move: int = Field(ge=1, le=20)
    """Inches a turn, also when it charges."""
    hunts: Appetite = "nearest"
    """Whom it goes for. Between equals it takes the nearest."""
    wounds: Rating
    """It dies when they are gone."""
    ott: InOtt
    """How it fights in Gladiator OTT."""
    warhammer: InWarhammer
    """How it fights in Warhammer-stat. Its M is its `move`, and its W its `wounds`."""


BEASTS = Entries("beasts", Beast)
