"""Almurzani bouts with scripted dice."""

from game.careers.registry import load_tables
from game.engine.setup import HUMAN, Setup, read_spec
from game.modes.almurzani.components import Wounds, duellists
from game.modes.almurzani.mode import MODE
from game.modes.almurzani.rules.modifiers import ledger_of
from game.modes.almurzani.rules.options import FIGHT_ON
from game.modes.starting import fill_seats
from tests.scripted import Script

A, B = 1, 2
TIE = (3, 3, 3, 3)


def rules_of(tables, a="", b="", house=(), off=(), players=(HUMAN, HUMAN), seed=1):
    seats = fill_seats(players, (read_spec(a), read_spec(b)))
    return MODE.rules(tables, Setup(MODE.id, seats, seed, None, frozenset(house), frozenset(off)))


def duel(tables, a="", b="", dice=(), **terms):
    """After the first exchange, which these dice settle."""
    return Script(rules_of(tables, a, b, **terms).begin()).pick(FIGHT_ON, FIGHT_ON, dice=dice)


def modifiers(world):
    return tuple(ledger_of(world, fighter).modifier for fighter in duellists(world))


def taken(script, fighter):
    return [wound.severity for wound in script.world[Wounds][fighter].taken]


def modded(folder, game=MODE, **files):
    (folder / "almurzani").mkdir(parents=True)
    for name, text in files.items():
        (folder / "almurzani" / f"{name}.yaml").write_text(text)
    return load_tables([folder], game)
