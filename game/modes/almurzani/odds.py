"""What `harena odds` reports: one opposed roll, in which neither has the better gambit."""

from fractions import Fraction

from game.content.tables import Tables
from game.engine.setup import HUMAN, Setup, Spec
from game.modes.almurzani.components import duellists
from game.modes.almurzani.fight import AlmurzaniRules
from game.modes.almurzani.rules.attack import Lead
from game.modes.almurzani.rules.chances import odds_of_leads
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.starting import fill_seats


def report(tables: Tables, a: Spec, b: Spec) -> dict[str, Fraction | int]:
    seats = fill_seats((HUMAN, HUMAN), (a, b))
    world = AlmurzaniRules(tables, Setup("almurzani", seats, 0)).begin()
    (first, second), shares = duellists(world), odds_of_leads(world).shares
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
