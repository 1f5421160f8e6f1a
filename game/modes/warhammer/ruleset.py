"""The mode's tables, as its rules look them up."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import TypeVar

from game.content.tables import Tables
from game.engine.setup import Setup
from game.engine.world import World
from game.modes.common.ruleset import ArenaRuleset
from game.modes.common.spectacle.footwork.table import FOOTWORK_TABLE
from game.modes.common.spectacle.perils.marking import PerilRules
from game.modes.warhammer import tables as schema
from game.modes.warhammer.rows import Gear, Skill
from game.modes.warhammer.shoving_table import SHOVING
from game.modes.warhammer.spectacle.tables import CRITICALS, SPECTACLE, Openings, Spectacle

R = TypeVar("R", Gear, Skill)

CROWD_FAVOUR = "crowd_favour"  # the dial with which a career turns the track on
PLEADING_TOKENS = "pleading_tokens"  # and its dial for how many tokens won may sway a verdict


class WarhammerTables:
    """As these house rules leave them: with their aims, missiles, criticals and prices."""

    def __init__(self, tables: Tables, house_rules: frozenset[str]) -> None:
        self.source, self.house_rules = tables, house_rules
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
        self.spectacle = tables[SPECTACLE]
        self.aims = self.spectacle.aimed_blows.aims if "aimed_blows" in house_rules else {}
        self.criticals = tables[CRITICALS] if "criticals" in house_rules else {}
        self.stat_costs = {stat: self.building.stat_cost for stat, _ in self.building.profile}
        self.second_weapon_cost = 0
        self.thrown: Collection[str] = ()  # the gear that only a house rule makes a missile
        if "missiles" in house_rules:
            self._add_missiles()
        self.openings = self.spectacle.openings if "openings" in house_rules else None
        if self.openings:
            self._add_openings(self.openings)
        if "fair_points" in house_rules:
            self._set_fair_points()
        carried = {item: gear for item, gear in self.gear.items() if item != self.attack.unarmed}
        self.takeable: dict[str, Gear | Skill] = {**carried, **self.skills}
        self.wares = {ware: row for ware, row in self.takeable.items() if row.for_sale}
        self.with_reach = any(gear.reach for gear in self.gear.values())
        self.with_steps: dict[str, Gear | Skill] = {
            ware: row
            for table in (self.gear, self.skills)
            for ware, row in table.items()
            if row.when
        }

    def _add_missiles(self) -> None:
        """§11.5"""
        thrown = {
            item: gear.model_copy(update={"missile": missile})
            for item, missile in self.spectacle.missiles.thrown.items()
            if (gear := self.gear.get(item)) and gear.hands_taken and not gear.missile
        }
        self.gear, self.thrown = {**self.gear, **thrown}, frozenset(thrown)

    def _add_openings(self, openings: Openings) -> None:
        """§11.12"""
        self.stances = {
            stance: row.model_copy(
                update={"modifiers": row.modifiers + openings.stances.get(stance, ())}
            )
            for stance, row in self.stances.items()
        }

    def _set_fair_points(self) -> None:
        """§11.10"""
        fair = self.spectacle.fair_points

        def priced(rows: Mapping[str, R]) -> dict[str, R]:
            return {
                ware: row.model_copy(update={"cost": fair.prices.get(ware, row.cost)})
                for ware, row in rows.items()
            }

        self.gear, self.skills = priced(self.gear), priced(self.skills)
        self.second_weapon_cost = fair.second_weapon
        self.stat_costs |= {str(stat): price for stat, price in fair.stats.items()}
        self.skill_sets = {
            skill_set: row.model_copy(update={"entry_cost": fair.entry_cost})
            for skill_set, row in self.skill_sets.items()
        }


# One for many bouts, since it is part of the key of every cached figure.
_tables_of = lru_cache(maxsize=16)(WarhammerTables)


def tables_of(tables: Tables, house_rules: Collection[str] = ()) -> WarhammerTables:
    return _tables_of(tables, frozenset(Spectacle.model_fields.keys() & set(house_rules)))


class Ruleset(ArenaRuleset, PerilRules):
    """The tables and the set-up under which one bout is fought."""

    def __init__(self, tables: Tables, setup: Setup) -> None:
        self.warhammer = tables_of(tables, setup.house_rules)
        bout = self.warhammer.bout
        super().__init__(tables, setup, bout.usual_arena, bout.base_width)
        self.effects, self.events = self.warhammer.effects, tables[schema.EVENTS]
        self.with_stances = self.with_house_rule("stances")
        self.with_heavy_blows = self.with_house_rule("heavy_blows")
        self.footwork = tables[FOOTWORK_TABLE] if self.with_house_rule("footwork") else None
        self.shoving = tables[SHOVING]
        self.with_favour = bool(setup.dials.get(CROWD_FAVOUR))
        self.pleading_tokens = setup.dials.get(PLEADING_TOKENS, 0)


WarhammerWorld = World[Ruleset]
