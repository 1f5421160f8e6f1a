"""The tables of one career of tournaments."""

from game.careers.career import Career, CareerRules
from game.careers.tournament.tables import CAMP, FIELDS, GROWTH, MERCY, TOURNAMENT
from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.almurzani.ruleset import BREATH
from game.modes.almurzani.tables import tables_of


class Ruleset(CareerRules):
    def __init__(self, career: Career, tables: Tables, setup: Setup) -> None:
        super().__init__(career, tables, setup)
        self.almurzani, self.tournament = tables_of(tables), tables[TOURNAMENT]
        self.with_breath = BREATH in setup.house_rules
        self.camp = tables[CAMP] if "camp" in setup.house_rules else None
        self.mercy = tables[MERCY] if "mercy" in setup.house_rules else None
        self.growth = tables[GROWTH] if "growth" in setup.house_rules else None
        # The command line sets no dial: there the seats fight it out among themselves.
        self.field_size = max(setup.dials.get("fighters", FIELDS[0]), len(setup.seats))


TournamentWorld = World[Ruleset]
