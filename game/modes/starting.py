"""Fills the seats of a fight and starts it."""

from collections.abc import Sequence

from game.board.physics import solve
from game.engine.appearance import Look
from game.engine.dice import Rng
from game.engine.match import Match
from game.engine.rules import Procedure
from game.engine.setup import Seat, Spec
from game.engine.world import Listener

CAST = (
    ("Maxima", Look("woman", 1, 0)),
    ("Brennus", Look("man", 0, 1)),
    ("Afer", Look("man", 4, 2)),
    ("Crixa", Look("woman", 2, 3)),
    ("Tigris", Look("man", 3, 4)),
    ("Nerva", Look("woman", 4, 5)),
    ("Ursus", Look("man", 1, 0)),
    ("Vespa", Look("woman", 0, 2)),
    ("Corvus", Look("man", 2, 6)),
    ("Livia", Look("woman", 3, 1)),
    ("Drusus", Look("man", 0, 5)),
    ("Sura", Look("woman", 1, 7)),
    ("Pardus", Look("man", 4, 3)),
    ("Fulvia", Look("woman", 2, 4)),
    ("Otho", Look("man", 3, 7)),
    ("Zenobia", Look("woman", 4, 6)),
)


def fill_seats(players: Sequence[str], specs: Sequence[Spec]) -> tuple[Seat, ...]:
    """Gives each player a stock name and look, and a side of their own."""
    return tuple(
        Seat(name, player, side, look, spec)
        for side, (player, spec, (name, look)) in enumerate(zip(players, specs, CAST, strict=False))
    )


def start(rules: Procedure, listener: Listener | None = None) -> Match:
    return Match(rules.begin(), solve, dice_for(rules.setup.seed), listener=listener)


def dice_for(seed: int) -> Rng:
    return Rng.of("dice", seed)
