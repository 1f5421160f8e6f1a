"""The tables and switches of one OTT fight, as its rules look them up."""

from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.common.ruleset import ArenaRuleset
from game.modes.ott import tables as schema


class Ruleset(ArenaRuleset):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.fight = tables[schema.FIGHT_TABLE]
        super().__init__(tables, setup, self.fight.usual_arena, self.fight.base_width)
        self.weapons = tables[schema.WEAPONS]
        self.protection = tables[schema.PROTECTION]
        self.builds = tables[schema.BUILDS]
        self.hazards = tables[schema.HAZARDS]
        self.house = tables[schema.HOUSE_RULES]

    def gear(self, item_id: str) -> schema.Weapon | schema.Protection:
        return self.weapons.get(item_id) or self.protection[item_id]


OttWorld = World[Ruleset]
