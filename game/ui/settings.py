"""What a player can set for the whole game."""

from dataclasses import dataclass

SPEEDS = {0.6: "Slow", 1.0: "Normal", 1.8: "Fast", 4.0: "Blur"}
VOLUMES = {0.0: "Off", 0.35: "Low", 0.7: "Normal", 1.0: "Loud"}


@dataclass(slots=True)
class Settings:
    speed: float = 1.0
    volume: float = 0.7
    gore: bool = True
