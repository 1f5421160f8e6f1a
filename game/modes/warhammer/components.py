"""The state that only a Warhammer-stat bout has."""

from enum import IntEnum
from typing import Literal

from game.engine.world import Entity, component
from game.modes.warhammer.kit import Profile


class Duration(IntEnum):
    """A stun or a knock-down lasts for the rest of one round, and all of the next."""

    NONE = 0
    LINGERING = 1
    FRESH = 2

    def later(self) -> "Duration":
        return Duration(max(0, self - 1))


@component("warhammer.Trained")
class Trained:
    """What the fighter came in with, apart from gear."""

    profile: Profile
    skills: tuple[str, ...]


@component("warhammer.Health")
class Health:
    profile: Profile
    stunned: Duration = Duration.NONE
    down: Duration = Duration.NONE
    prone: bool = False  # one who is knocked down lies there until they next move or strike


@component("warhammer.Rerolls")
class Rerolls:
    """Each is spent on a roll to hit that misses, and that no skill rolls again."""

    left: int


@component("warhammer.Footing")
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
    target: Entity | None = None  # of all their attacks, while that foe can be struck
    spent: bool = False  # has given up their attacks
    staggered: bool = False  # by a shove, so that a turn still to come is lost
    injured: bool = False  # noted only with `footwork`
    off_balance: bool = False  # after a shove that failed


@component("warhammer.MissedTurn")
class MissedTurn:
    """It lasts until the next roll for initiative."""


@component("warhammer.Ammunition")
class Ammunition:
    """On gear that is shot or thrown. Only its owner takes it up again."""

    owner: Entity
    left: int


@component("warhammer.Netted")
class Netted:
    net: Entity


@component("warhammer.Crowd")
class Crowd:
    lean: int  # Crowd Favour, toward the side of the first seat


@component("warhammer.Favour")
class Favour:
    """The LD that each stance has earned for the verdict."""

    earned: tuple[tuple[str, int], ...] = ()


@component("warhammer.Tally")
class Tally:
    felled: int = 0
    injuries: int = 0
    parries: int = 0


@component("warhammer.Beaten")
class Beaten:
    yielded: bool = False
    spared: bool | None = None  # None until the crowd has spoken


@component("warhammer.Initiative")
class Initiative:
    """This round's order of moving."""

    fighters: tuple[Entity, ...]


@component("warhammer.Agenda")
class Agenda:
    """The part of the round, and those who have still to act in it."""

    phase: Literal["moves", "stances", "melee", "verdicts"]
    waiting: tuple[Entity, ...] = ()


@component("warhammer.Turn")
class Turn:
    fighter: Entity
    walked: float = 0.0
    pulled: tuple[Entity, ...] = ()
    shot: bool = False
    struggled: bool = False  # has tried to break away
    began_apart: float = 0.0  # from the nearest enemy


@component("warhammer.Striking")
class Striking:
    fighter: Entity
    attacks: tuple[int, ...]  # as `Warrior.attacks` gives them
    made: int = 0
    answers: Entity | None = None  # whose blow this is a riposte to


@component("warhammer.Riposte")
class Riposte:
    """It is struck before any other blow."""

    striking: Striking


@component("warhammer.LastAttack")
class LastAttack:
    round: int = 0
