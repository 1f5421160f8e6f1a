"""The gates on offer, and the one that was opened."""

from typing import NamedTuple

from game.engine.world import component


class Gate(NamedTuple):
    name: str
    side: int
    risk: int
    monsters: tuple[str, ...]
    twist: str | None
    prize: str | None
    gold: int  # paid with the prize
    turns: int  # to win the prize in


@component("trince.GatesDue")
class GatesDue:
    """On an arena whose next release waits for the warrior's choice."""

    offers: tuple[Gate, ...] = ()  # until they are drawn


@component("trince.OpenGate")
class OpenGate:
    """On an arena, until the wave that came through is cleared."""

    gate: Gate
    release: int
    last_turn: int  # in which the prize can be won
