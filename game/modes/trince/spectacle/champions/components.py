"""The state of a champion."""

from game.engine.world import component


@component("trince.InPhase")
class InPhase:
    """On a champion that has made its entrance."""

    index: int = 0
