"""The state of a run."""

from typing import Literal, NamedTuple

from game.engine.appearance import Outfit
from game.engine.dice import Dice
from game.engine.point import Point
from game.engine.world import Entity, component
from game.modes.trince.rows import Habit
from game.modes.trince.steps.terms import Temper

Role = Literal["warrior", "monster", "spectator"]
Phase = Literal["event", "warrior", "monsters", "end", "between"]
Ending = Literal["fell", "retired", "capped"]


@component("trince.Profile")
class Profile:
    """A creature as it came in, before any effect."""

    id: str = ""
    level: int = 3
    move: int = 3
    weapon_skill: int = 3
    strength: int = 3
    toughness: int = 3
    armour: int = 0
    wounds: int = 3
    initiative: int = 3
    attacks: int = 3
    damage_dice: int = 1
    escape: int = 4
    fear: int = 0
    reach: int = 1
    gold: int = 0
    missile: str | None = None
    habits: tuple[Habit, ...] = ()
    traits: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()


@component("trince.Creature")
class Creature:
    arena: Entity
    role: Role
    outfit: Outfit


@component("trince.Wounds")
class Wounds:
    left: int


@component("trince.Nerve")
class Fears:
    """The fearsome foes that a creature has met."""

    faced: tuple[Entity, ...] = ()
    feared: tuple[Entity, ...] = ()


@component("trince.Spectator")
class Spectator:
    temper: Temper
    heals: Dice
    heals_on: int


@component("trince.Goods")
class ItemState:
    arena: Entity
    uses: int
    until: int | None = None  # a flame's last turn


@component("trince.Laid")
class LaidHazard:
    hazard: str
    arena: Entity
    squares: tuple[Point, ...]
    until: int | None


class Arrival(NamedTuple):
    monster: str
    gate: int
    extra_wounds: int = 0


@component("trince.Run")
class Run:
    """On an arena."""

    seat: int
    warrior: Entity
    turn: int = 0
    released: int = 0
    cleared: int = 0
    released_on: int = 0  # the turn
    wave_kills: int = 0
    last_monster: str | None = None
    at_the_gates: tuple[Arrival, ...] = ()
    waiting: bool = False  # the warrior lets empty turns go by
    ending: Ending | None = None
    over: bool = False  # the guild has made its offer


@component("trince.Score")
class Score:
    """On an arena."""

    kills: int = 0
    gold: int = 0
    excited: int = 0
    bored: int = 0
    idle_turns: int = 0
    shows: int = 0  # in this wave

    @property
    def net(self) -> int:
        return self.excited - self.bored


@component("trince.Belongings")
class Belongings:
    """On an arena: what its warrior has from the guild, and the gold saved from earlier runs."""

    wares: tuple[str, ...]
    savings: int
    offered: str | None = None
    bought: str | None = None


@component("trince.Seated")
class InPlay:
    """The arena in play."""

    arena: Entity
    warrior: Entity
    cleared: int = 0  # when its player sat down


@component("trince.Turn")
class Turn:
    phase: Phase = "event"
    event_die: int = 0
    moved: int = 0
    attacks: int = 0  # made or given up
    escaped: bool | None = None  # None until the roll is made
    halted: bool = False
    item_used: bool = False
    spells: tuple[str, ...] = ()
    shown_off: bool = False
    acted: bool = False
    attacked: bool = False
    killed: bool = False
    melee: bool = False
    death_blow: tuple[Entity, ...] = ()  # those whom a free attack may go on to


@component("trince.Waves")
class Waves:
    """Each release that anybody has met, so that everybody meets the same."""

    monsters: tuple[tuple[str, ...], ...] = ()


@component("trince.TableRolls")
class TableRolls:
    """How often each event has been rolled, for simulations."""

    counts: tuple[tuple[str, int], ...] = ()
