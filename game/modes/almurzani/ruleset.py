"""One bout's tables, fighters and house rules."""

from game.content.tables import Tables
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.almurzani.fighters import read_spec
from game.modes.almurzani.tables import tables_of

BREATH = "breath"
AGREED_STOPS = "agreed_stops"  # a tournament switches them off


class Ruleset(Rules):
    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.tables, self.setup = tables_of(tables), setup
        self.builds = [read_spec(self.tables, seat.spec) for seat in setup.seats]
        self.with_gambits = "gambits" in setup.house_rules
        self.with_breath = BREATH in setup.house_rules
        self.with_stops = AGREED_STOPS not in setup.switched_off


AlmurzaniWorld = World[Ruleset]
