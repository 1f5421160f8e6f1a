"""The closed set of modifiers that gear, skills and stances are made of."""

from enum import StrEnum
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Id, Ref, Row

Amount = Annotated[int, Field(ge=-10, le=10)]
Face = Annotated[int, Field(ge=2, le=6)]
Stride = Annotated[int, Field(ge=0, le=20)]

Number = Literal[
    "to_hit",
    "foe_to_hit",
    "strength",
    "injury",
    "foe_save",
    "attacks",
    "parries",
    "save",
    "foe_attacks",
    "foe_strength",
    "dodge",
    "step_aside",
    "flurry",
    "drives_back",
    "breaks_away",
    "gives_ground",
    "pursues",
    "slips_nets",
]
Flag = Literal["reroll_misses", "no_attacks", "no_parry", "ignores_shields", "ripostes"]

_LIMITS = ("when", "unless", "using")


class Condition(StrEnum):
    CHARGING = "charging"
    CHARGED = "charged"
    OUTNUMBERED = "outnumbered"
    OTHER_HAND_EMPTY = "other_hand_empty"
    CRITICAL = "critical"
    TIRED = "tired"


class Effect(Row):
    """One line under `modifiers`."""

    to_hit: Amount = 0
    """Added to rolls to hit."""
    foe_to_hit: Amount = 0
    """Added to rolls to hit the bearer in melee."""
    strength: Amount = 0
    """Added to the Strength of a blow."""
    injury: Amount = 0
    """Added to injury rolls."""
    foe_save: Amount = 0
    """Makes the target's save this much better."""
    reroll_misses: bool = False
    """A roll to hit that misses is rolled again, once."""
    attacks: Amount = 0
    """Added to the attacks of each round."""
    parries: Amount = 0
    """Added to the parries of each round."""
    save: Amount = 0
    """Makes the armour save this much better."""
    foe_attacks: int = Field(default=0, ge=-10, le=0)
    """Added to the attacks of each enemy in contact. Only the worst counts."""
    foe_strength: Amount = 0
    """Added to the Strength of blows taken, for the roll to wound only."""
    dodge: Face | None = None
    """The roll that avoids a hit. Only the best counts."""
    step_aside: Face | None = None
    """The roll that avoids a wound. Only the best counts."""
    no_attacks: bool = False
    """The bearer makes no attacks, and no ripostes."""
    no_parry: bool = False
    """The bearer cannot parry."""
    strikes: Literal["always_first", "first", "last"] | None = None
    """`first` is with the chargers, and `always_first` before them."""
    not_slowed_by: Id | None = None
    """A tag. Gear that has it does not make its bearer strike last."""
    ignores: tuple[Annotated[Id, Ref("warhammer/injuries")], ...] = ()
    """Injuries that do nothing."""
    ignores_shields: bool = False
    """The target's shield adds nothing to their save."""
    ripostes: bool = False
    """Each parry is followed by a free attack, which is not itself answered."""
    flurry: int | None = Field(default=None, ge=1, le=10)
    """So many hits in one round stun, whatever the armour. Only the best counts."""
    drives_back: Stride = 0
    """Inches that a hit shoves its target, out of the lock."""
    breaks_away: Face | None = None
    """The roll to leave a lock, for one who has something to shoot. Only the best counts."""
    gives_ground: Stride = 0
    """Inches added to a move after a shot or a throw."""
    pursues: Stride = 0
    """Inches added to a charge."""
    slips_nets: Face | None = None
    """The roll that avoids a cast net, or gets out of one. Only the best counts."""
    when: Condition | None = None
    """The line counts only then."""
    unless: Condition | None = None
    """The line does not count then."""
    using: Id | None = None
    """A tag that the striking weapon must have; or, for what is not part of a blow, any gear."""

    def changes(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if value and name not in _LIMITS}

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not self.changes():
            raise ValueError("this line changes nothing; give it a modifier such as 'strength: 1'")
        if self.when and self.when is self.unless:
            raise ValueError(f"'when' and 'unless' are both '{self.when}'; remove one")
        if Condition.CRITICAL in (self.when, self.unless) and self.changes().keys() != {"injury"}:
            raise ValueError("a critical hit is known after the roll to wound: use only 'injury'")
        return self


Modifiers = Annotated[tuple[Effect, ...], Field(max_length=12)]


def heeds_tiredness(modifiers: Modifiers) -> bool:
    return any(Condition.TIRED in (effect.when, effect.unless) for effect in modifiers)
