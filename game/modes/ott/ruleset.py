"""The tables and switches of one OTT fight, as its rules look them up."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from game.content.schema import rows_within
from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.common.ruleset import ArenaRuleset
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE
from game.modes.common.steps.rows import Triggered
from game.modes.ott import tables as schema
from game.modes.ott.spectacle import PLAIN, SPECTACLE, STYLES, Style, styled_weapons


class Ruleset(ArenaRuleset):
    effects: Mapping[str, schema.Effect]

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.fight = tables[schema.FIGHT_TABLE]
        super().__init__(tables, setup, self.fight.usual_arena, self.fight.base_width)
        styled = self.with_house_rule(STYLES)
        self.weapons = styled_weapons(tables) if styled else tables[schema.WEAPONS]
        self.styles = tables[SPECTACLE].styles.weapons if styled else {}
        self.protection = tables[schema.PROTECTION]
        self.builds = tables[schema.BUILDS]
        self.hazards = tables[schema.HAZARDS]
        self.house = tables[schema.HOUSE_RULES]
        self.effects = tables[schema.EFFECTS]
        self.events = tables[schema.EVENTS]
        self.footwork = self._if_chosen(FOOTWORK_TABLE)
        self.spectacle = tables[SPECTACLE]
        self.moments, self.has_reach, self.has_brawl_bonus = _in_use(tables)

    def gear(self, item_id: str) -> schema.Weapon | schema.Protection:
        return self.weapons.get(item_id) or self.protection[item_id]

    def style_of(self, item_id: str) -> Style:
        """§12.7"""
        return self.styles.get(item_id, PLAIN)

    def hands(self, item_ids: Iterable[str]) -> int:
        """§10.3 How many it takes to hold them all."""
        return sum([self.weapons[item].hands if item in self.weapons else 1 for item in item_ids])


@lru_cache(maxsize=16)
def _in_use(tables: Tables) -> tuple[frozenset[str], bool, bool]:
    """The moments that have steps, and whether any weapon has `reach` or `brawl`.

    Bots run the rules many thousands of times, so these do not look for what no table has.
    """
    weapons = tables[schema.WEAPONS].values()
    rows = rows_within(schema.contents_with_steps(tables))
    return (
        frozenset(moment for row in rows if isinstance(row, Triggered) for moment in row.when),
        any(weapon.reach for weapon in weapons),
        any(weapon.brawl for weapon in weapons),
    )


OttWorld = World[Ruleset]
