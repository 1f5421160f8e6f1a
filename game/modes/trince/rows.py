"""The fields of each table's rows. `tables.py` says which table has which."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.schema import Art, Flaw, Id, Parts, Ref, Row, Text
from game.modes.common.steps import rows
from game.modes.common.steps.general import Amount, Trinket
from game.modes.common.steps.rows import no_other
from game.modes.mode import Switch
from game.modes.trince.steps.terms import (
    MOMENTS_ALONE,
    Condition,
    EffectId,
    EventId,
    ItemId,
    Moment,
    MonsterId,
)
from game.modes.trince.steps.union import Step, Steps

Habit = Literal["flies", "pack", "cunning", "magic", "mindless"]
Weather = Literal["rain", "hail"]
Level = Annotated[int, Field(ge=1, le=20)]
Release = Annotated[tuple[Level | MonsterId, ...], Field(min_length=1, max_length=30)]
Change = Annotated[int, Field(ge=-10, le=10)]
Points = Annotated[int, Field(ge=0, le=20)]
Face = Annotated[int, Field(ge=1, le=6)]
Count = Annotated[int, Field(ge=1)]
Turns = Annotated[int, Field(ge=1, le=1000)]


class Creature(Row):
    name: Text
    help: Text = ""
    level: Level
    """A release picks monsters by it. A warrior adds it to rolls against fear."""
    move: int = Field(ge=1, le=16)
    """Squares."""
    weapon_skill: int = Field(ge=1, le=20)
    """Compared with the foe's, for the roll to hit."""
    strength: int = Field(ge=0, le=20)
    """Added to damage."""
    toughness: int = Field(ge=0, le=20)
    """Taken off damage."""
    armour: int = Field(default=0, ge=0, le=20)
    """Taken off damage."""
    wounds: int = Field(ge=1, le=1000)
    """At the start."""
    initiative: int = Field(default=3, ge=0, le=20)
    """Added to a `roll` that has `plus: initiative`."""
    attacks: int = Field(default=1, ge=1, le=10)
    """In each turn."""
    damage_dice: int = Field(default=1, ge=1, le=10)
    """The D6s that a hit rolls."""
    traits: tuple[EffectId, ...] = ()
    """Effects that it always has."""


class Warrior(Creature):
    escape: Face
    """The least roll of a D6 that gets away from a monster. 1 needs no roll."""
    spells: tuple[Annotated[Id, Ref("trince/spells")], ...] = ()
    """What it can cast."""
    weapon: Annotated[Art, Parts("gear")] = "sword"
    """Only for the picture."""
    clothes: Annotated[Art, Parts("gear")] = "armour"
    """Only for the picture."""
    physique: Literal["average", "brutal", "agile", "squat"] = "average"
    """Only for the picture."""


class Monster(Creature):
    gold: int = Field(ge=0)
    """For killing it."""
    fear: int = Field(default=0, ge=0, le=30)
    """A D6 plus the warrior's level must beat it. 0 is none."""
    reach: int = Field(default=1, ge=1, le=8)
    """Squares. Above 1 it needs a line of sight, and keeps as far off as it can."""
    missile: Trinket | None = None
    """What flies when it attacks from afar."""
    habits: tuple[Habit, ...] = ()
    """How it behaves. The top of the base file explains each."""
    art: Annotated[Art, Parts("creatures")] = "orc"
    """Its miniature."""
    bloodless: bool = False
    """Its wounds shed dust, not blood."""
    boss: bool = False
    """It comes only where it is named, and is shown larger, with a banner and a bar of its own."""

    def warnings(self) -> Iterator[Flaw]:
        if self.missile and self.reach == 1:
            yield Flaw(("missile",), "With a 'reach' of 1 it never shoots. Give it more reach.")


class Effect(rows.Effect[Moment, Step]):
    moments_alone = MOMENTS_ALONE

    move: Change = 0
    """Added to the bearer's."""
    weapon_skill: Change = 0
    """Added to the bearer's."""
    strength: Change = 0
    """Added to the bearer's."""
    toughness: Change = 0
    """Added to the bearer's."""
    armour: Change = 0
    """Added to the bearer's."""
    initiative: Change = 0
    """Added to the bearer's."""
    attacks: Change = 0
    """Added to the bearer's."""
    to_hit: Change = 0
    """Added to the bearer's rolls to hit."""
    to_be_hit: Change = 0
    """Added to the rolls of those who attack the bearer."""
    fear_over_level: int | None = Field(default=None, ge=0, le=10)
    """Gives fear of the bearer's level plus this."""
    best_of_two: bool = False
    """A damage die is rolled twice, and the higher counts."""
    damage_on_six: Amount | None = None
    """More damage when the roll to hit is a 6."""
    damage_on_wound: Amount | None = None
    """More damage when a hit wounds."""
    save: int | None = Field(default=None, ge=2, le=6)
    """The least roll of a D6 that stops a hit. Each hit stopped uses a charge."""
    absorbs: bool = False
    """Each charge takes a wound in the bearer's place."""
    helpless: bool = False
    """The bearer is hit without a roll."""
    posture: Literal["stunned", "down"] | None = None
    """How the bearer is drawn."""
    weather: Weather | None = None
    """Weather holds for everyone in the arena, and puts out flames at the end of the turn."""

    shove: Change = 0
    """Added to the squares that the bearer shoves."""
    power: Change = 0
    """Added to the bearer's power for spells."""
    cleaves: bool = False
    """Any kill by the bearer's attack is a death-blow, though the monster was hurt."""
    fireproof: bool = False
    """Fire does the bearer no harm."""

    @model_validator(mode="after")
    def _absorbs_with_charges(self) -> Self:
        if self.absorbs and not self.charges:
            raise ValueError("An effect that 'absorbs' needs 'charges': one for each wound.")
        return self

    @property
    def uses_its_charges(self) -> bool:
        return bool(self.save or self.absorbs)


class Action(Row):
    """Something that a warrior can do: use an item, cast a spell, or show off."""

    name: Text
    help: Text
    art: Trinket = "scroll"
    """Its icon, and what flies at a monster that it is aimed at."""
    aim: Literal["self", "adjacent", "in_sight"] = "self"
    """At the user, at a monster beside them, or at one that they can see."""
    takes: Literal["nothing", "one_attack", "all_attacks", "whole_turn"] = "nothing"
    """What using it costs of the turn."""
    needs: tuple[Condition, ...] = ()
    """Conditions that must all hold."""
    rolls_to_hit: bool = False
    """Its steps follow only on a hit."""
    steps: Steps
    """Their target is the monster aimed at, or else the user."""

    @model_validator(mode="after")
    def _hits_somebody_else(self) -> Self:
        if self.rolls_to_hit and self.aim == "self":
            raise ValueError("'rolls_to_hit' needs an 'aim' of adjacent or in_sight.")
        return self

    def warnings(self) -> Iterator[Flaw]:
        needs_monster = self.aim != "self" or "monsters_present" in self.needs
        if needs_monster and "arena_empty" in self.needs:
            message = "It needs both a monster and an empty arena, so it can never be used."
            yield Flaw(("needs",), f"{message} Take out 'arena_empty'.")

    def attacks_taken(self, left: int) -> int:
        return {"nothing": 0, "one_attack": 1}.get(self.takes, left)


class Gift(Action):
    uses: int = Field(default=1, ge=1, le=100)
    """It is gone after this many."""
    burns_for: Turns | None = None
    """A flame goes out after this many turns, counting the one in which it is thrown."""
    monsters: Literal["ignore", "break", "read"] = "ignore"
    """`break` it by standing on it, though the cunning may use it; those with magic `read` it."""
    looks_like: ItemId | None = None
    """It passes for that item in every way until it is used."""


class Spell(Action):
    power: int = Field(ge=0, le=30)
    """What casting it costs."""


class Hazard(Row):
    name: Text
    help: Text
    art: Trinket = "flame"
    """Drawn on each square that it covers."""
    thrown: Trinket | None = None
    """What flies in from the stands to make it."""
    spread: int = Field(default=0, ge=0, le=3)
    """Squares on each side of its middle: 1 covers 3×3. It is never laid on the warrior."""
    turns: Turns | None = None
    """Counting the one in which it is laid."""
    hidden: bool = False
    """A secret until somebody enters it. That ends their move, and uses it up."""
    steps: Steps
    """For whoever it is laid on, and whoever moves through it."""

    def warnings(self) -> Iterator[Flaw]:
        return no_other(self.steps, "A hazard")


class TableEvent(rows.TableEvent[Step]):
    """The target of its steps is the warrior."""

    looks_like: EventId | None = None
    """It is announced as that event, and the dice of both are rolled face down."""

    @property
    def disguise(self) -> str | None:
        return self.looks_like

    def warnings(self) -> Iterator[Flaw]:
        yield from super().warnings()
        for index, step in enumerate(self.steps):
            if step.do == "strike" and step.who == "target":
                message = "An event's target is the warrior, and only a monster strikes."
                yield Flaw(("steps", index), f"{message} Add 'who: neighbour'.")


class Ware(Row):
    price: int = Field(ge=0)
    """Gold."""
    effect: EffectId
    """It gives the item its name, its picture and its use."""


class Arena(Row):
    starting_items: tuple[ItemId, ...] = Field(max_length=30)
    """What each warrior carries in."""
    event_on: int = Field(ge=0, le=6)
    """The highest event die that brings an event."""
    release_on: Face
    """The least D6 that opens the gates of an empty arena."""
    releases: tuple[Release, ...] = Field(min_length=1)
    """Each monster of each release, by its level or its id. Clearing the last is a victory."""
    endless_less: int = Field(ge=0, le=100)
    """After those, the levels add up to the release's number less this."""
    endless_monsters: int = Field(ge=1, le=30)
    """The most monsters in one of those releases."""
    endless_wounds: int = Field(ge=0, le=100)
    """Extra wounds for each monster, for each level that does not fit."""
    first_monster: MonsterId
    """Stands for the last monster before there has been one."""
    fear_to_hit: Change
    """Added to rolls to hit a monster that is feared."""
    flourish_to_hit: Change
    """Added to the roll of a flourish."""
    disarm_to_hit: Change
    """Added to the roll to disarm."""
    disarm_effect: EffectId
    """What a disarmed monster gets."""
    pack_to_hit: Change
    """Added for one of a pack that is beside another."""
    flit: int = Field(ge=0, le=8)
    """The most squares that a flier draws off after attacking."""
    charge: int = Field(ge=1, le=8)
    """The least move into contact that counts as a charge."""
    round_cap: int = Field(ge=1, le=2000)
    """No run lasts more turns."""


class Fixed(Row):
    """A hazard that is there from the start."""

    hazard: Annotated[Id, Ref("trince/hazards")]
    """It stays for good, unless it is hidden and gets sprung."""
    at: tuple[Count, Count]
    """Its column and row, counting from 1 at the top left."""


class Floor(Row):
    size: int = Field(ge=7, le=12)
    """Squares along each wall."""
    hazards: tuple[Fixed, ...] = Field(default=(), max_length=40)
    """What lies on it."""


class Crowd(Row):
    death_blow: Points
    """Points gained."""
    showy_kill: Points
    """Points gained for a kill by `fire` or `showy` damage."""
    flourish_kill: Points
    """Points gained."""
    flourish_miss: Points
    """Points lost."""
    spectator_saved: Points
    """Points gained for each wave that a spectator lives through."""
    idle_turn: Points
    """Points lost for each turn with no attack, once patience is out."""
    patience: Turns
    """The turns in a row with no attack that it forgives."""
    percent_a_point: int = Field(ge=0, le=100)
    """What each net point adds to the purse."""
    least_percent: int = Field(ge=0, le=100)
    """The smallest that the purse can be made."""
    most_percent: int = Field(ge=100, le=1000)
    """The largest that the purse can be made."""


class RestlessCrowd(Switch):
    from_turn: Turns
    """From this turn of a wave, a monster comes in place of any gift."""
    call_points: Points
    """Gained by calling the next release early."""


class HouseRules(Row):
    restless_crowd: RestlessCrowd
    """Monsters come in place of gifts when a wave drags."""


class Extras(Row):
    swap_each_turn: Switch
    """Switched off, players swap seats by the wave."""
