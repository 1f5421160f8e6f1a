"""The state that only a Warhammer-stat bout has."""

from typing import Literal

from game.engine.world import Entity, component
from game.modes.warhammer.kit import Profile
from game.modes.warhammer.warrior import Spell


@component
class Trained:
    """What the fighter came in with, apart from gear."""

    profile: Profile
    skills: tuple[str, ...]


@component
class Health:
    profile: Profile
    stunned: Spell = Spell.NONE
    down: Spell = Spell.NONE
    prone: bool = False  # one who is knocked down lies there until they next move or strike


@component
class Rerolls:
    """Each is spent on a roll to hit that misses, and that no skill rolls again."""

    left: int


@component
class Footing:
    """What is true of a fighter for this round only."""

    stance: str | None = None
    charging: bool = False
    charged: bool = False
    parried: int = 0
    landed: int = 0  # hits toward a flurry
    attacked: bool = False
    gave_ground: bool = False
    applauded: bool = False


@component
class Ammunition:
    """On gear that is shot or thrown. Only its owner takes it up again."""

    owner: Entity
    left: int


@component
class Netted:
    net: Entity


@component
class Crowd:
    lean: int  # Crowd Favour, toward the side of the first seat


@component
class Favour:
    """The LD that each stance has earned for the verdict."""

    earned: tuple[tuple[str, int], ...] = ()


@component
class Tally:
    felled: int = 0
    injuries: int = 0
    parries: int = 0


@component
class Beaten:
    yielded: bool = False
    spared: bool | None = None  # None until the crowd has spoken


@component
class Initiative:
    """This round's order of moving."""

    fighters: tuple[Entity, ...]


@component
class Agenda:
    """The part of the round, and those who have still to act in it."""

    phase: Literal["moves", "stances", "melee", "verdicts"]
    waiting: tuple[Entity, ...] = ()


@component
class Turn:
    fighter: Entity
    walked: float = 0.0
    pulled: tuple[Entity, ...] = ()
    shot: bool = False
    struggled: bool = False  # has tried to break away
    began_apart: float = 0.0  # from the nearest enemy


@component
class Striking:
    fighter: Entity
    attacks: tuple[int, ...]  # as `Warrior.attacks` gives them
    made: int = 0
    answers: Entity | None = None  # whose blow this is a riposte to

    def onward(self) -> "Striking":
        return Striking(self.fighter, self.attacks, self.made + 1, self.answers)


@component
class Riposte:
    """It is struck before any other blow."""

    striking: Striking


@component
class LastAttack:
    round: int = 0
