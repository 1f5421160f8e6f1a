"""What a player can set for the whole game."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from game.storage.files import Format

SETTINGS = Format("settings", sealed=False)

SPEEDS = {0.6: "Slow", 1.0: "Normal", 1.8: "Fast", 4.0: "Blur"}
VOLUMES = {0.0: "Off", 0.35: "Low", 0.7: "Normal", 1.0: "Loud"}
TEXT_SIZES = {1.0: "Normal", 1.12: "Large", 1.25: "Largest"}

Volume = Annotated[float, Field(ge=0, le=1)]


@dataclass(slots=True)
class Settings:
    speed: Annotated[float, Field(ge=0.1, le=20)] = 1.0
    volume: Volume = 0.7  # of steel, dice and the like
    crowd_volume: Volume = 0.7
    music_volume: Volume = 0.7
    gore: bool = True
    text_size: Annotated[float, Field(ge=min(TEXT_SIZES), le=max(TEXT_SIZES))] = 1.0
    reduced_motion: bool = False
    full_screen: bool = False
    keys: dict[str, Annotated[int, Field(gt=0, lt=2**31)]] = field(default_factory=dict)
    guides_seen: list[str] = field(default_factory=list)  # ids of modes and careers
