"""The boons of a run."""

from typing import Literal

from game.engine.world import component

Draw = Literal["common", "rare"]


@component("trince.Boons")
class Boons:
    """On an arena."""

    held: tuple[str, ...] = ()
    rewarded: int = 0  # the last release for which a draw has been added to `owed`
    owed: tuple[Draw, ...] = ()
    offered: tuple[str, ...] = ()  # for the first of `owed`
    draws: int = 0  # since the last release was cleared
    fired: tuple[tuple[str, int], ...] = ()  # the turn or the release in which each last acted
    calls: tuple[int, ...] = ()  # the release of each
    history: tuple[tuple[str, bool], ...] = ()  # each offered before victory, and if it was taken
