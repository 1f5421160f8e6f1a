"""The mode's tables, as its rules look them up."""

from functools import lru_cache

from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.common.ruleset import ArenaRuleset
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE
from game.modes.common.spectacle.perils.marking import PerilRules
from game.modes.warhammer import tables as schema
from game.modes.warhammer.shoving_table import SHOVING

CROWD_FAVOUR = "crowd_favour"  # the dial with which a career turns the track on


class WarhammerTables:
    def __init__(self, tables: Tables) -> None:
        self.source = tables
        self.gear = tables[schema.GEAR]
        self.skills = tables[schema.SKILLS]
        self.skill_sets = tables[schema.SKILL_SETS]
        self.effects = tables[schema.EFFECTS]
        self.injuries = tables[schema.INJURIES]
        self.stances = tables[schema.STANCES]
        self.gladiators = tables[schema.GLADIATORS]
        self.building = tables[schema.BUILDING]
        self.attack = tables[schema.ATTACK]
        self.bout = tables[schema.BOUT]
        self.hazards = tables[schema.HAZARDS]
        self.house = tables[schema.HOUSE_RULES]
        carried = {item: gear for item, gear in self.gear.items() if item != self.attack.unarmed}
        self.takeable: dict[str, schema.Gear | schema.Skill] = {**carried, **self.skills}
        self.wares = {ware: row for ware, row in self.takeable.items() if row.for_sale}
        self.with_reach = any(gear.reach for gear in self.gear.values())
        self.with_steps: dict[str, schema.Gear | schema.Skill] = {
            ware: row
            for table in (self.gear, self.skills)
            for ware, row in table.items()
            if row.when
        }


# One for many bouts, since it is part of the key of every cached figure.
tables_of = lru_cache(maxsize=8)(WarhammerTables)


class Ruleset(ArenaRuleset, PerilRules):
    """The tables and the set-up under which one bout is fought."""

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.warhammer = tables_of(tables)
        bout = self.warhammer.bout
        super().__init__(tables, setup, bout.usual_arena, bout.base_width)
        self.effects, self.events = self.warhammer.effects, tables[schema.EVENTS]
        self.with_stances = self.with_house_rule("stances")
        self.with_heavy_blows = self.with_house_rule("heavy_blows")
        self.footwork = tables[FOOTWORK_TABLE] if self.with_house_rule("footwork") else None
        self.shoving = tables[SHOVING]
        self.with_favour = bool(setup.dials.get(CROWD_FAVOUR))


WarhammerWorld = World[Ruleset]
