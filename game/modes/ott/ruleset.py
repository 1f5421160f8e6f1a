"""The tables and switches of one OTT fight, as its rules look them up."""

from game.content.tables import Tables
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.ott import tables as schema


class Ruleset(Rules):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.tables, self.setup = tables, setup
        self.weapons = tables[schema.WEAPONS]
        self.protection = tables[schema.PROTECTION]
        self.builds = tables[schema.BUILDS]
        self.fight = tables[schema.FIGHT_TABLE]
        self.hazards = tables[schema.HAZARDS]
        self.house = tables[schema.HOUSE_RULES]

    def with_house_rule(self, rule: str) -> bool:
        return rule in self.setup.house_rules

    def with_extra(self, extra: str) -> bool:
        return extra not in self.setup.switched_off

    def gear(self, item_id: str) -> schema.Weapon | schema.Protection:
        return self.weapons.get(item_id) or self.protection[item_id]


OttWorld = World[Ruleset]
