"""The Almurzani, as the rest of the game sees it."""

from collections.abc import Mapping
from fractions import Fraction

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.modes.almurzani import odds
from game.modes.almurzani import tables as schema
from game.modes.almurzani.fight import AlmurzaniRules
from game.modes.almurzani.fighters import spec_of
from game.modes.almurzani.rules.building import random_build
from game.modes.almurzani.ruleset import BREATH
from game.modes.almurzani.tables import tables_of
from game.modes.mode import Mode, Switch


class Almurzani(Mode):
    id = "almurzani"
    name = "The Almurzani"
    tables = schema.ALL
    seats = range(2, 3)
    usual_players = (HUMAN, "veteran")

    def rules(self, tables: Tables, setup: Setup) -> AlmurzaniRules:
        self.check_seats(len(setup.seats))
        refuse_an_arena(setup)
        return AlmurzaniRules(tables, setup)

    def check_seats(self, count: int, with_beasts: bool = False) -> None:
        if count not in self.seats:
            raise BadSetup(f"An Almurzani bout is between two players, not {count}.")

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return {**dict(tables[schema.HOUSE_RULES]), BREATH: tables[schema.BREATH]}

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        almurzani = tables_of(tables)
        return [spec_of(almurzani, random_build(almurzani, rng))] * seats

    def odds(
        self, tables: Tables, a: Spec, b: Spec, house_rules: frozenset[str], throw: bool
    ) -> dict[str, Fraction | int]:
        if throw:
            raise BadSetup("Nothing is thrown in the Almurzani: leave out --throw.")
        return odds.report(tables, a, b)


def refuse_an_arena(setup: Setup) -> None:
    if setup.arena:
        raise BadSetup("The Almurzani has a ring of its own: leave out --arena.")


MODE = Almurzani()
