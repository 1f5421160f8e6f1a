"""One ladder's tables and house rules."""

from collections.abc import Container

from game.careers.career import Career, CareerRules
from game.careers.ladder.tables import HOUSE_RULES, LADDER, SPECTACLE
from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.ott.odds import rules_of_gear


def starting_gold(tables: Tables, house_rules: Container[str]) -> int:
    """§1.1, §5.1"""
    more = tables[SPECTACLE].starting_gold.gold if "starting_gold" in house_rules else 0
    return tables[LADDER].gold.start + more


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.ladder = tables[LADDER]
        self.ott = rules_of_gear(tables, setup.house_rules)
        fair_prices = tables[HOUSE_RULES].fair_prices
        self.fair_prices = fair_prices if "fair_prices" in setup.house_rules else None
        self.with_fair_odds = "fair_odds" in setup.house_rules
        spectacle, chosen = tables[SPECTACLE], setup.house_rules
        self.starting_gold = starting_gold(tables, chosen)
        self.last_purse = spectacle.last_purse if "last_purse" in chosen else None
        self.bookmaker = spectacle.bookmaker if "bookmaker" in chosen else None
        self.with_arenas_in_turn = "arenas_in_turn" in chosen
        self.with_renown = "renown" in chosen
        self.with_builds_and_gear = "builds_and_gear" not in setup.switched_off
        self.with_two_weapons = "two_weapons" not in setup.switched_off


LadderWorld = World[Ruleset]
