"""The chain of dice of one blow, as plain values: what each roll needs, and how far it got."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.engine.events import Modifier
from game.modes.warhammer.spectacle.tables import LimbId


@dataclass(frozen=True, slots=True)
class Need:
    """What the die itself must show."""

    face: int
    why: str = field(compare=False)  # attacks with the same numbers share their odds


class Needs(NamedTuple):
    """A step that is None is not rolled."""

    hit: Need | None
    reroll: Need | None
    dodge: Need | None
    parry: Need | None
    save: Need | None
    wound: Need
    step_aside: Need | None
    injury: tuple[Modifier, ...]
    critical_injury: tuple[Modifier, ...]
    criticals: str = ""  # the table that a critical hit rolls on, with the house rule
    disables: LimbId | None = None  # if it injures


class Link(StrEnum):
    """Each is also the title of its roll."""

    HIT = "To hit"
    REROLL = "Re-roll"
    DODGE = "Dodge"
    PARRY = "Parry"
    SAVE = "Armour save"
    WOUND = "To wound"
    STEP_ASIDE = "Step aside"
    INJURY = "Injury"


_PLACES = {link: place for place, link in enumerate(Link)}


class Landing(NamedTuple):
    """How far a blow got."""

    link: Link
    injury: str | None = None
    rerolled: bool = False
    critical: tuple[str, int] | None = None  # a table of criticals, and a roll on it
    disables: LimbId | None = None

    def reached(self, link: Link) -> bool:
        return _PLACES[self.link] >= _PLACES[link]


def links_of(needs: Needs) -> dict[Link, Need]:
    """The tests that this blow must get through before the injury roll, in order."""
    steps = (needs.hit, needs.reroll, needs.dodge, needs.parry, needs.save, needs.wound)
    return {
        link: need for link, need in zip(Link, (*steps, needs.step_aside), strict=False) if need
    }
