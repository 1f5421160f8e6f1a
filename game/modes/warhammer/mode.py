"""Warhammer-stat bouts, as the rest of the game sees them."""

from collections.abc import Mapping
from fractions import Fraction
from math import inf

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.modes.common.arenas import ARENAS
from game.modes.common.beasts.table import BEASTS
from game.modes.common.ruleset import SPECTACLE_TABLES, shared_house_rules
from game.modes.common.spectacle.duel_settings import split_support
from game.modes.common.terrain import TERRAIN
from game.modes.mode import Mode, Switch
from game.modes.warhammer import tables as schema
from game.modes.warhammer.fight import WarhammerRules
from game.modes.warhammer.kit import read_spec, spec_of
from game.modes.warhammer.odds import one_attack
from game.modes.warhammer.rules.building import cost, random_build
from game.modes.warhammer.ruleset import tables_of
from game.modes.warhammer.shoving_table import SHOVING
from game.modes.warhammer.spectacle.tables import CRITICALS, SPECTACLE

_SMALL_CHANGE = 2  # points that a stock build may leave unspent


class Warhammer(Mode):
    id = "warhammer"
    name = "Warhammer-stat bouts"
    tables = (
        schema.BUILDING,
        schema.GEAR,
        schema.SKILLS,
        schema.SKILL_SETS,
        schema.EFFECTS,
        schema.EVENTS,
        schema.GLADIATORS,
        schema.BOUT,
        schema.ATTACK,
        schema.INJURIES,
        schema.HAZARDS,
        schema.HOUSE_RULES,
        schema.STANCES,
        SHOVING,
        SPECTACLE,
        CRITICALS,
        BEASTS,
        ARENAS,
        TERRAIN,
        *SPECTACLE_TABLES,
    )
    seats = range(2, 9)
    usual_players = (HUMAN, "veteran")

    def rules(self, tables: Tables, setup: Setup) -> WarhammerRules:
        self.check_seats(len(setup.seats), bool(setup.beasts))
        return WarhammerRules(tables, setup)

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        """§7.1"""
        own = dict(tables[schema.HOUSE_RULES]) | tables[SPECTACLE].switches
        return {**own, **shared_house_rules(tables)}

    def usual_arena(self, tables: Tables) -> str:
        return tables[schema.BOUT].usual_arena

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        warhammer = tables_of(tables)
        return [spec_of(warhammer, random_build(warhammer, rng))] * seats

    def points_astray(self, tables: Tables, spec: Spec) -> float:
        fair = tables_of(tables, tables[SPECTACLE].switches)
        unspent = fair.building.points - cost(fair, read_spec(fair, spec))
        return inf if unspent < 0 else max(0, unspent - _SMALL_CHANGE)

    def odds(
        self, tables: Tables, a: Spec, b: Spec, house_rules: frozenset[str], throw: bool
    ) -> dict[str, Fraction | int]:
        """Of one plain attack on open sand, from no stance."""
        if throw:
            raise BadSetup("Nothing is thrown in a Warhammer-stat bout: leave out --throw.")
        warhammer = tables_of(tables, house_rules)
        (a, for_a), (b, for_b) = split_support(tables, a), split_support(tables, b)
        kits = read_spec(warhammer, a), read_spec(warhammer, b)
        return dict(one_attack(warhammer, *kits, support=(for_a, for_b)).shares)


MODE = Warhammer()
