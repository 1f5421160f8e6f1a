"""The mode's tables, as its rules look them up."""

from functools import lru_cache

from game.content.tables import Tables
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.warhammer import tables as schema

CROWD_FAVOUR = "crowd_favour"  # the dial with which a career turns the track on


class WarhammerTables:
    def __init__(self, tables: Tables) -> None:
        self.source = tables
        self.gear = tables[schema.GEAR]
        self.skills = tables[schema.SKILLS]
        self.skill_sets = tables[schema.SKILL_SETS]
        self.injuries = tables[schema.INJURIES]
        self.stances = tables[schema.STANCES]
        self.gladiators = tables[schema.GLADIATORS]
        self.building = tables[schema.BUILDING]
        self.attack = tables[schema.ATTACK]
        self.bout = tables[schema.BOUT]
        self.hazards = tables[schema.HAZARDS]
        self.house = tables[schema.HOUSE_RULES]
        carried = {each: gear for each, gear in self.gear.items() if each != self.attack.unarmed}
        self.takeable: dict[str, schema.Gear | schema.Skill] = {**carried, **self.skills}
        self.wares = {each: row for each, row in self.takeable.items() if row.for_sale}


tables_of = lru_cache(maxsize=8)(
    WarhammerTables
)  # one for many bouts, so that they share what is cached by it


class Ruleset(Rules):
    """The tables and the set-up under which one bout is fought."""

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.tables, self.setup = tables_of(tables), setup
        self.with_stances = "stances" in setup.house_rules
        self.with_heavy_blows = "heavy_blows" in setup.house_rules
        self.with_favour = bool(setup.dials.get(CROWD_FAVOUR))


WarhammerWorld = World[Ruleset]
