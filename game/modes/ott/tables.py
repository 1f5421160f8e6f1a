"""The shape of the tables in `rules/ott/`."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.content.schema import Art, Chart, Entries, Flaw, Id, Parts, Ref, Row, Settings, Text
from game.content.tables import Tables
from game.modes.common.arenas import Inches, too_deep
from game.modes.common.moving import LEAST_MOVE
from game.modes.mode import Switch, shared_ids


class Effect(StrEnum):
    NO_EFFECT = "no_effect"
    DISARM = "disarm"
    KNOCK_BACK = "knock_back"
    LOSE_LEG = "lose_leg"
    LOSE_ARM = "lose_arm"
    LOSE_HEAD = "lose_head"
    SMASH_HEAD = "smash_head"
    IMPALE = "impale"

    @property
    def kills(self) -> bool:
        return self in (Effect.LOSE_HEAD, Effect.SMASH_HEAD, Effect.IMPALE)

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()


class Gear(Row):
    name: Text
    cost: int = Field(ge=0)
    """Gold."""
    art: Annotated[Art, Parts("gear")] | None = None
    """A part that comes with the game, such as `axe`, or an SVG file in the mod."""


class Weapon(Gear):
    chart: Chart[Effect]
    """What each face of a D6 does to the loser of a brawl."""

    @property
    def picture(self) -> str:
        deadliest = self.chart[self.chart.high]
        stock = {Effect.IMPALE: "spear", Effect.SMASH_HEAD: "hammer", Effect.KNOCK_BACK: "hammer"}
        return self.art or stock.get(deadliest, "sword")


class Protection(Gear):
    save: int = Field(ge=2, le=6)
    """The least roll of a D6 that stops an effect which does not kill outright."""
    worn: bool = False
    """Armour is worn. A shield is not, and takes a hand."""

    @property
    def picture(self) -> str:
        return self.art or ("armour" if self.worn else "shield")


class Build(Row):
    name: Text
    move: float = Field(default=0, ge=-50, le=50)
    """Inches added to the move, on two legs or on one."""
    chart_bonus: int = Field(default=0, ge=-5, le=5)
    """Added to rolls on a weapon's chart."""
    edge: int = Field(default=0, ge=0, le=5)
    """Added to the fighter's lead in a stalemate. Two edges cancel."""
    physique: Literal["average", "brutal", "agile"] = "average"
    """How the figure is drawn."""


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
    spike_pit: Chart[Effect]
    """Against anyone shoved into it."""
    brazier: Chart[Effect]
    """Against anyone shoved into it."""
    portcullis: Chart[Effect]
    """Against anyone beneath it when it drops."""
    wall: Chart[Effect]
    """With the house rule `wall_slam`."""

    @field_validator("*")
    @classmethod
    def _comes_to_rest(cls, chart: Chart[Effect]) -> Chart[Effect]:
        """§8.5"""
        if any(line.value is Effect.KNOCK_BACK for line in chart.lines):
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


def _warn_of_builds(tables: Tables) -> Iterator[Flaw]:
    move = tables[FIGHT_TABLE].move
    for name, build in tables[BUILDS].items():
        if move + build.move < LEAST_MOVE <= move:
            yield Flaw(
                (name, "move"),
                f"This leaves '{name}' nothing of the usual move of {move:g} inches, so two such "
                "fighters cannot reach each other. Take less away.",
            )


WEAPONS = Entries("ott/weapons", Weapon, at_least=1, check=partial(_distinct, name="ott/weapons"))
PROTECTION = Entries("ott/protection", Protection, check=partial(_distinct, name="ott/protection"))
BUILDS = Entries(
    "ott/builds",
    Build,
    at_least=1,
    check=partial(_distinct, name="ott/builds"),
    warn=_warn_of_builds,
)
FIGHT_TABLE = Settings("ott/fight", Fight, warn=_warn_of_fight)
HAZARDS = Settings("ott/hazards", Hazards)
HOUSE_RULES = Settings("ott/house_rules", HouseRules)
EXTRAS = Settings("ott/extras", Extras)
