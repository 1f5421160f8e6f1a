"""Gladiator OTT, as the rest of the game sees it."""

from collections.abc import Mapping
from fractions import Fraction

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.common.arenas import ARENAS
from game.modes.common.sides import check_sides
from game.modes.mode import Mode, Switch
from game.modes.ott import tables as schema
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import read_spec
from game.modes.ott.forecast import KILLED
from game.modes.ott.odds import duel, duel_rules


class Ott(Mode):
    id = "ott"
    name = "Gladiator OTT"
    tables = (
        schema.WEAPONS,
        schema.PROTECTION,
        schema.BUILDS,
        schema.FIGHT_TABLE,
        schema.HAZARDS,
        schema.HOUSE_RULES,
        schema.EXTRAS,
        ARENAS,
    )
    seats = range(2, 9)
    usual_players = (HUMAN, "veteran")

    def rules(self, tables: Tables, setup: Setup) -> OttRules:
        self.check_seats(len(setup.seats))
        check_sides(setup)
        return OttRules(tables, setup)

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return dict(tables[schema.HOUSE_RULES])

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
        rules = duel_rules(tables, house_rules)
        odds = duel(rules, read_spec(rules, a), read_spec(rules, b), throw).exactly()
        return {
            "a_wins": odds.of(lambda outcome: outcome.lead > 0),
            "stalemate": odds.of(lambda outcome: outcome.lead == 0),
            "b_wins": odds.of(lambda outcome: outcome.lead < 0),
            "a_kills": odds.of(lambda outcome: outcome.b_harm == KILLED),
            "b_kills": odds.of(lambda outcome: outcome.a_harm == KILLED),
        }


MODE = Ott()
