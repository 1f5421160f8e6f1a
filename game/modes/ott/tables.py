"""The shape of the tables in `rules/ott/`."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.schema import Art, Chart, Entries, Flaw, Id, Parts, Ref, Row, Settings
from game.content.tables import Tables
from game.modes.common.arenas import Inches, too_deep
from game.modes.common.moving import LEAST_MOVE
from game.modes.common.steps import rows
from game.modes.common.steps.general import Mood
from game.modes.common.steps.inches import Maiming, Moment, TableEvent, too_late
from game.modes.mode import Switch, shared_ids
from game.modes.ott.steps import Line, Step, maimings_in

Guard = Literal["shield", "armour"]


class Gear(rows.Triggered[Moment, Step]):
    cost: int = Field(ge=0)
    """Gold."""
    art: Annotated[Art, Parts("gear")] | None = None
    """A part that comes with the game, such as `axe`, or an SVG file in the mod."""


class Weapon(Gear):
    slips: ClassVar = {"two_handed": "Write 'hands: 2'."}

    chart: Chart[Line]
    """What each face of a D6 does to the loser of a brawl."""
    reach: float = Field(default=0, ge=0, le=12)
    """It strikes from this many inches off. A foe who cannot reach back cannot win."""
    hands: int = Field(default=1, ge=1, le=2)
    """How many it takes to hold."""
    throw_range: Inches | None = None
    """In place of the fight's own. With 0, it cannot be thrown."""
    brawl: int = Field(default=0, ge=-6, le=6)
    """Added to the brawl roll of whoever holds it."""
    ignores: tuple[Guard, ...] = Field(default=(), max_length=2)
    """What gives no save against it."""

    @property
    def picture(self) -> str:
        deadliest = [Maiming.NO_EFFECT, *maimings_in(self.chart[self.chart.high])][-1]
        if deadliest in (Maiming.SMASH_HEAD, Maiming.KNOCK_BACK):
            return self.art or "hammer"
        return self.art or ("spear" if deadliest is Maiming.IMPALE else "sword")


class Protection(Gear):
    save: int = Field(ge=2, le=6)
    """The least roll of a D6 that stops an effect which does not kill outright."""
    worn: bool = False
    """Armour is worn. A shield is not, and takes a hand."""

    @property
    def picture(self) -> str:
        return self.art or ("armour" if self.worn else "shield")


class Build(rows.Triggered[Moment, Step]):
    move: float = Field(default=0, ge=-50, le=50)
    """Inches added to the move, on two legs or on one."""
    chart_bonus: int = Field(default=0, ge=-5, le=5)
    """Added to rolls on a weapon's chart."""
    edge: int = Field(default=0, ge=0, le=5)
    """Added to the fighter's lead in a stalemate. Two edges cancel."""
    physique: Literal["average", "brutal", "agile"] = "average"
    """How the figure is drawn."""


class Effect(rows.Effect[Moment, Step]):
    mood: Mood = "bad"
    """For whoever has it."""
    brawl: int = Field(default=0, ge=-6, le=6)
    """Added to the brawl roll."""
    move: float = Field(default=0, ge=-50, le=50)
    """Inches added to the move, on two legs or on one."""
    chart_bonus: int = Field(default=0, ge=-5, le=5)
    """Added to rolls on a weapon's chart."""
    save: int | None = Field(default=None, ge=2, le=6)
    """The least roll of a D6 that stops what got past shield and armour, short of a kill."""


class Event(TableEvent[Step]):
    pass


class Fight(Row):
    usual_arena: Annotated[Id, Ref("arenas")]
    """Used when no arena is chosen."""
    usual_build: Annotated[Id, Ref("ott/builds")]
    """Used when no build is chosen."""
    usual_weapon: Annotated[Id, Ref("ott/weapons")]
    """Used when no weapon is chosen."""
    base_width: float = Field(ge=0.5, le=2)
    """Inches across a fighter's base."""
    entry: Inches
    """How far in from the gate a fighter starts."""
    move: Inches
    """Inches a turn."""
    move_on_one_leg: Inches
    """Inches a turn."""
    winning_lead: int = Field(ge=1, le=20)
    """The lead that wins a brawl."""
    lost_limb: int = Field(ge=-6, le=0)
    """Added to a brawl roll for each limb lost."""
    push: Inches
    """Inches that the loser of a push goes back."""
    move_after_push: Inches
    """Added to the move of a fighter who has won a push on their own turn."""
    knock_back: Inches
    """Inches that the victim slides."""
    disarm: Inches
    """How far behind the victim the item lands."""
    throw_range: Inches
    """From base to base."""
    event_on: int = Field(default=1, ge=0, le=6)
    """If there are any events, a D6 of this or less brings one at the start of a round."""
    item_reach: float = Field(ge=0.15, le=5)
    """How near a base must come to the middle of an item to pick it up."""
    quiet_rounds: int = Field(ge=1, le=1000)
    """Rounds with no limb or life lost, after which the crowd picks the champion."""
    warning_from: int = Field(ge=0)
    """Quiet rounds after which the players are warned."""
    round_cap: int = Field(ge=1, le=2000)
    """No fight lasts longer."""

    @model_validator(mode="after")
    def _warns_in_time(self) -> Self:
        if self.warning_from > self.quiet_rounds:
            raise ValueError("'warning_from' must not be more than 'quiet_rounds'")
        return self


class Hazards(Row):
    spike_pit: Chart[Line]
    """Against anyone shoved into it."""
    brazier: Chart[Line]
    """Against anyone shoved into it."""
    portcullis: Chart[Line]
    """Against anyone beneath it when it drops."""
    wall: Chart[Line]
    """With the house rule `wall_slam`."""

    @field_validator("*")
    @classmethod
    def _comes_to_rest(cls, chart: Chart[Line]) -> Chart[Line]:
        """§8.5"""
        if any(Maiming.KNOCK_BACK in maimings_in(line.value) for line in chart.lines):
            raise ValueError("terrain cannot knock_back: a fighter might bounce for ever")
        return chart


class AllOut(Switch):
    winning_lead: int = Field(ge=1, le=20)
    """The lead that wins a brawl in which either side goes all out."""


class Crawl(Switch):
    move: Inches
    """Inches a turn for a fighter with no legs."""


class HouseRules(Row):
    all_out: AllOut
    """A third declaration in a brawl."""
    wall_slam: Switch
    """A shove into something solid rolls on the wall's chart."""
    throw_any: Switch
    """Any held weapon can be thrown."""
    wild_throws: Switch
    """A throw may take a blocked line, and a miss flies on."""
    crawl: Crawl
    """A legless fighter with an arm still moves."""


class Extras(Row):
    builds_and_gear: Switch
    """Switched off, every fighter is average, with the usual weapon."""
    two_weapons: Switch
    """A weapon in each hand."""
    throwing: Switch
    """Weapons can be thrown."""
    roll_for_order: Switch
    """Switched off, turns go in the order of the seats."""


def _distinct(tables: Tables, name: str) -> Iterator[Flaw]:
    return shared_ids(tables, name, (WEAPONS, PROTECTION, BUILDS))


def _warn_of_fight(tables: Tables) -> Iterator[Flaw]:
    fight = tables[FIGHT_TABLE]
    yield from too_deep(tables, "entry", fight.entry)
    if fight.move < LEAST_MOVE:
        yield Flaw(
            ("move",),
            f"With a move of {fight.move:g}, fighters stay where they start, and nobody can reach "
            "anybody, unless a build adds to it. Raise it.",
        )


def _warn_of_events(tables: Tables) -> Iterator[Flaw]:
    return too_late(tables[EVENTS], tables[FIGHT_TABLE].round_cap)


def _warn_of_builds(tables: Tables) -> Iterator[Flaw]:
    move = tables[FIGHT_TABLE].move
    for name, build in tables[BUILDS].items():
        if move + build.move < LEAST_MOVE <= move:
            yield Flaw(
                (name, "move"),
                f"This leaves '{name}' nothing of the usual move of {move:g} inches, so two such "
                "fighters cannot reach each other. Take less away.",
            )


def contents_with_steps(tables: Tables) -> list[object]:
    """OTT's own tables, and those that it shares."""
    names = [name for name in tables.names if name.startswith("ott/") or "/" not in name]
    return [tables.contents[name] for name in names]


def _warn_of_effects(tables: Tables) -> Iterator[Flaw]:
    return rows.effect_warnings(tables[EFFECTS], contents_with_steps(tables))


WEAPONS = Entries("ott/weapons", Weapon, at_least=1, check=partial(_distinct, name="ott/weapons"))
PROTECTION = Entries("ott/protection", Protection, check=partial(_distinct, name="ott/protection"))
BUILDS = Entries(
    "ott/builds",
    Build,
    at_least=1,
    check=partial(_distinct, name="ott/builds"),
    warn=_warn_of_builds,
)
EFFECTS = Entries("ott/effects", Effect, warn=_warn_of_effects)
EVENTS = Entries("ott/events", Event, warn=_warn_of_events)
FIGHT_TABLE = Settings("ott/fight", Fight, warn=_warn_of_fight)
HAZARDS = Settings("ott/hazards", Hazards)
HOUSE_RULES = Settings("ott/house_rules", HouseRules)
EXTRAS = Settings("ott/extras", Extras)
