"""One career's tables and house rules."""

from dataclasses import replace
from functools import lru_cache

from game.careers.career import Career, CareerRules
from game.careers.pits import tables as schema
from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.warhammer.ruleset import tables_of
from game.modes.warhammer.tables import BUILDING


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.warhammer = tables_of(tables, setup.house_rules)
        self.pits, self.names = tables[schema.PITS], tables[schema.NAMES]
        self.attendants, self.trades = tables[schema.ATTENDANTS], tables[schema.TRADES]
        self.lessons, self.styles = tables[schema.LESSONS], tables[schema.STYLES]
        kind = tables[schema.HOUSE_RULES].kind_crowd
        self.kind_crowd = kind if "kind_crowd" in setup.house_rules else None
        self.milestones = (self.kind_crowd or self.pits).milestones
        self.starting_ld = kind.starting_ld if self.kind_crowd else tables[BUILDING].profile.ld
        spectacle, chosen = tables[schema.SPECTACLE], setup.house_rules
        self.challenges = spectacle.challenges if "challenges" in chosen else None
        self.terms = tables[schema.TERMS]
        self.short_season = spectacle.short_season if "short_season" in chosen else None
        if self.short_season:
            self.dials["days"] = min(self.dials["days"], self.short_season.days)


PitsWorld = World[Ruleset]


@lru_cache(maxsize=8)
def with_starting_ld(tables: Tables, house_rules: frozenset[str]) -> Tables:
    """For showing a rookie: the starting profile has the LD that the pits will give them."""
    if "kind_crowd" not in house_rules:
        return tables
    building, ld = tables[BUILDING], tables[schema.HOUSE_RULES].kind_crowd.starting_ld
    profile = building.profile.model_copy(update={"ld": ld})
    shown = building.model_copy(update={"profile": profile})
    return replace(tables, contents={**tables.contents, BUILDING.name: shown})
