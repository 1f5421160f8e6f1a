"""The mode's tables, as its rules look them up."""

from functools import lru_cache

from game.content.tables import Tables
from game.modes.almurzani import tables as schema


class AlmurzaniTables:
    def __init__(self, tables: Tables) -> None:
        self.advantages = tables[schema.ADVANTAGES]
        self.bout = tables[schema.BOUT]
        self.wounds = tables[schema.WOUNDS]
        self.building = tables[schema.BUILDING]
        self.traits = tables[schema.TRAITS]
        self.looks = tables[schema.LOOKS]
        self.fighters = tables[schema.FIGHTERS]
        self.gambits = tables[schema.GAMBITS]
        self.ids = dict.fromkeys([*self.fighters, *self.traits, *self.looks])  # a SPEC's

    def looks_in(self, slot: schema.Slot) -> list[str]:
        return [each for each, look in self.looks.items() if look.slot == slot]


tables_of = lru_cache(maxsize=8)(
    AlmurzaniTables
)  # one for many bouts, so that they share the odds cached by it
