"""Gladiator OTT, as the rest of the game sees it."""

from collections.abc import Mapping
from fractions import Fraction

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.common.arenas import ARENAS
from game.modes.common.beasts.table import BEASTS
from game.modes.common.ruleset import SPECTACLE_TABLES, shared_house_rules
from game.modes.common.terrain import TERRAIN
from game.modes.mode import Mode, Switch
from game.modes.ott import tables as schema
from game.modes.ott.fight import OttRules
from game.modes.ott.odds import duel_rules, report
from game.modes.ott.spectacle import SPECTACLE, STYLES


class Ott(Mode):
    id = "ott"
    name = "Gladiator OTT"
    tables = (
        schema.WEAPONS,
        schema.PROTECTION,
        schema.BUILDS,
        schema.EFFECTS,
        schema.EVENTS,
        schema.FIGHT_TABLE,
        schema.HAZARDS,
        schema.HOUSE_RULES,
        schema.EXTRAS,
        SPECTACLE,
        BEASTS,
        ARENAS,
        TERRAIN,
        *SPECTACLE_TABLES,
    )
    seats = range(2, 9)  # §1.4
    usual_players = (HUMAN, "veteran")

    def rules(self, tables: Tables, setup: Setup) -> OttRules:
        self.check_seats(len(setup.seats), bool(setup.beasts))
        return OttRules(tables, setup)

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        own = {**dict(tables[schema.HOUSE_RULES]), STYLES: tables[SPECTACLE].styles}
        return own | shared_house_rules(tables)

    def usual_arena(self, tables: Tables) -> str:
        return tables[schema.FIGHT_TABLE].usual_arena

    def extras(self, tables: Tables) -> Mapping[str, Switch]:
        return dict(tables[schema.EXTRAS])

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        fight = tables[schema.FIGHT_TABLE]
        return [Spec((fight.usual_build, fight.usual_weapon))] * seats

    def odds(
        self, tables: Tables, a: Spec, b: Spec, house_rules: frozenset[str], throw: bool
    ) -> dict[str, Fraction | int]:
        return report(duel_rules(tables, house_rules), a, b, throw)


MODE = Ott()
