"""The tables and switches of one campaign, as its rules look them up."""

from game.careers.career import Career, CareerRules
from game.careers.schools import tables as schema
from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.warhammer.ruleset import tables_of


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.warhammer, self.types = tables_of(tables, setup.house_rules), tables[schema.TYPES]
        self.campaign, self.house = tables[schema.CAMPAIGN], tables[schema.HOUSE_RULES]
        self.with_fatigue = "fatigue" in setup.house_rules
        self.with_weight_rule = "weight_rule" not in setup.switched_off
        spectacle, chosen = tables[schema.SPECTACLE], setup.house_rules
        self.lingering_wounds = spectacle.lingering_wounds if "lingering_wounds" in chosen else None
        self.earned_mercy = spectacle.earned_mercy if "earned_mercy" in chosen else None
        self.extra_w = spectacle.even_types.w if "even_types" in chosen else {}


SchoolsWorld = World[Ruleset]
