"""What a player can set for the whole game."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from game.storage.files import Format

SETTINGS = Format("settings", sealed=False)

SPEEDS = {0.6: "Slow", 1.0: "Normal", 1.8: "Fast", 4.0: "Blur"}
VOLUMES = {0.0: "Off", 0.35: "Low", 0.7: "Normal", 1.0: "Loud"}


@dataclass(slots=True)
class Settings:
    speed: Annotated[float, Field(ge=0.1, le=20)] = 1.0
    volume: Annotated[float, Field(ge=0, le=1)] = 0.7
    gore: bool = True
