"""A small game's worth of schemas and base tables, and a bench to load mods on."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, Self

import pytest
from pydantic import Field, model_validator

from game.content.faults import BadTables
from game.content.loader import load
from game.content.schema import (
    Art,
    Chart,
    Covers,
    DiceRoll,
    Entries,
    Flaw,
    Folder,
    Id,
    Parts,
    Ref,
    Row,
    Settings,
    Table,
    Text,
)
from game.content.tables import Tables
from game.engine.dice import D6

WeaponId = Annotated[Id, Ref("duel/weapons")]


class Effect(StrEnum):
    NO_EFFECT = "no_effect"
    DISARM = "disarm"
    LOSE_ARM = "lose_arm"


class Reach(Row):
    near: float = Field(default=0, ge=0)
    far: float = 1

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.near > self.far:
            raise ValueError("'near' is past 'far'. Swap them.")
        return self


class Weapon(Row):
    """Something to fight with."""

    name: Text
    cost: int = Field(ge=0)
    """Gold in the shop."""
    chart: Chart[Effect]
    damage: DiceRoll = D6
    thrown: bool = False
    grip: Literal["one_hand", "two_hands"] = "one_hand"
    reach: Reach = Reach()
    tags: tuple[Id, ...] = ()
    bonuses: dict[Effect, int] = Field(default_factory=dict)
    breaks_on: int | Literal["never"] | None = None
    art: Annotated[Art, Parts("gear")] | None = None


class Drop(Row):
    do: Literal["drop_item"]
    item: WeaponId


class Branch(Row):
    do: Literal["roll"]
    results: Annotated[Chart[tuple["Step", ...]], Covers(None, None)]


Step = Annotated[Drop | Branch, Field(discriminator="do")]


class Event(Row):
    weight: int = 1
    steps: tuple[Step, ...] = Field(min_length=1)


class Fight(Row):
    rounds: int
    first_weapon: WeaponId = "sword"
    prices: dict[WeaponId, int] = Field(default_factory=dict)
    opening: Step | None = None


class Arena(Row):
    size: tuple[float, float]


def _some_event_can_happen(tables: Tables) -> Iterator[Flaw]:
    if not any(event.weight for event in tables[EVENTS].values()):
        yield Flaw(("gift", "weight"), "Every weight is 0. Raise one.")


WEAPONS = Entries("duel/weapons", Weapon)
FIGHT = Settings("duel/fight", Fight)
EVENTS = Entries("crowd/events", Event, check=_some_event_can_happen)
ARENAS = Folder("arenas", Arena, at_least=1)
SCHEMAS: tuple[Table[Row], ...] = (WEAPONS, FIGHT, EVENTS, ARENAS)

BASE = {
    "duel/weapons.yaml": """\
sword:
  name: Sword
  cost: 10
  reach: {near: 0.5, far: 2}
  tags: [sharp, steel]
  bonuses: {disarm: 1}
  chart:
    1-2: no_effect
    3: disarm
    4-6: lose_arm
axe: {name: Axe, cost: 15, chart: {1-6: lose_arm}}
net: {name: Net, cost: 5, chart: {1-6: disarm}}
fist: {name: Fist, cost: 0, chart: {1-6: no_effect}}
""",
    "duel/fight.yaml": "rounds: 20\nopening: {do: drop_item, item: fist}\n",
    "crowd/events.yaml": """\
gift:
  steps:
    - do: roll
      results:
        2-6: []
        7+: [{do: drop_item, item: axe}]
""",
    "arenas/oval.yaml": "oval: {size: [24, 17]}\n",
}


@dataclass(frozen=True)
class Bench:
    """Folders `rules` and any mods, under one root."""

    root: Path

    def write(self, folder: str, files: dict[str, str] | dict[str, bytes]) -> Path:
        for name, text in files.items():
            path = self.root / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode() if isinstance(text, str) else text)
        return self.root / folder

    def weapons(self, text: str | bytes, mod: str = "mod") -> Path:
        data = text.encode() if isinstance(text, str) else text
        return self.write(mod, {"duel/weapons.yaml": data})

    def load(self, *mods: Path) -> Tables:
        return load(SCHEMAS, mods, self.root / "rules")

    def sword(self, fields: str) -> Weapon:
        return self.load(self.weapons(f"sword:\n  {fields}\n"))[WEAPONS]["sword"]

    def faults(self, *mods: Path, schemas: tuple[Table[Row], ...] = SCHEMAS) -> list[str]:
        with pytest.raises(BadTables) as caught:
            load(schemas, mods, self.root / "rules")
        lines = [str(fault).replace(f"{self.root}{os.sep}", "") for fault in caught.value.faults]
        return [re.sub(r"\S+:\d+:\d+", lambda path: path[0].replace(os.sep, "/"), x) for x in lines]

    def weapon_faults(self, text: str | bytes) -> list[str]:
        """The faults of a mod's weapons file, without the file's name."""
        faults = self.faults(self.weapons(text))
        return [fault.removeprefix("mod/duel/weapons.yaml:") for fault in faults]
