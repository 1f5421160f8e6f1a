"""The Almurzani, as the rest of the game sees it."""

from collections.abc import Mapping
from fractions import Fraction

from game.content.tables import Tables
from game.engine.dice import Rng
from game.engine.setup import HUMAN, BadSetup, Setup, Spec
from game.modes.almurzani import tables as schema
from game.modes.almurzani.components import duellists
from game.modes.almurzani.fight import AlmurzaniRules
from game.modes.almurzani.fighters import spec_of
from game.modes.almurzani.odds import leads
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.building import random_build
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.ruleset import tables_of
from game.modes.mode import Mode, Switch
from game.modes.starting import fill_seats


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

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            raise BadSetup(f"An Almurzani bout is between two players, not {count}.")

    def house_rules(self, tables: Tables) -> Mapping[str, Switch]:
        return dict(tables[schema.HOUSE_RULES])

    def usual_specs(self, tables: Tables, seats: int, game: int, rng: Rng) -> list[Spec]:
        book = tables_of(tables)
        return [spec_of(book, random_build(book, rng))] * seats

    def odds(
        self, tables: Tables, a: Spec, b: Spec, house_rules: frozenset[str], throw: bool
    ) -> dict[str, Fraction | int]:
        """One opposed roll, in which neither has the better gambit."""
        if throw:
            raise BadSetup("Nothing is thrown in the Almurzani: leave out --throw.")
        world = AlmurzaniRules(
            tables, Setup(self.id, fill_seats(self.usual_players, (a, b)), 0)
        ).begin()
        (first, second), shares = duellists(world), leads(world).shares
        keys = {
            "a_major": Lead(first, major=True),
            "a_win": Lead(first),
            "tie": Lead(),
            "b_win": Lead(second),
            "b_major": Lead(second, major=True),
        }
        return {
            **{key: shares.get(lead, Fraction(0)) for key, lead in keys.items()},
            "a_modifier": ledger_of(world, first).modifier,
            "b_modifier": ledger_of(world, second).modifier,
        }


def refuse_an_arena(setup: Setup) -> None:
    if setup.arena:
        raise BadSetup("The Almurzani has a ring of its own: leave out --arena.")


MODE = Almurzani()
