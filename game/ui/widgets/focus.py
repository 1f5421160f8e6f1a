"""Which thing on the screen the player means: the one pointed at, or the one with the focus."""

from collections.abc import Hashable
from enum import IntEnum
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.widgets.bindings import Command

HEADINGS = {
    Command.UP: Vector2(0, -1),
    Command.DOWN: Vector2(0, 1),
    Command.LEFT: Vector2(-1, 0),
    Command.RIGHT: Vector2(1, 0),
}
_SIDEWAYS_COST = 2.5


class Reach(IntEnum):
    POINTER = 0  # only the pointer finds it: a backdrop, the open sand
    ARROWS = 1  # the arrow keys too: something that explains itself
    TAB = 2  # and Tab: something that acts


class Hotspot(NamedTuple):
    key: Hashable
    area: FRect
    reach: Reach


class Focus:
    """Works from the last frame's hotspots, in which later ones lie on top."""

    def __init__(self) -> None:
        self.pointer = Vector2(-1, -1)
        self.pointing = True
        self.key: Hashable = None
        self.hotspots: list[Hotspot] = []
        self.hidden: FRect | None = None  # where the pointer lights nothing up until it has left

    @property
    def hot(self) -> Hashable:
        if not self.pointing:
            return self.key
        if self.hidden:
            return None
        under = (
            spot.key for spot in reversed(self.hotspots) if spot.area.collidepoint(self.pointer)
        )
        return next(under, None)

    def point_at(self, spot: Vector2) -> None:
        self.pointer, self.pointing = spot, True
        if self.hidden and not self.hidden.collidepoint(spot):
            self.hidden = None

    def hide(self) -> None:
        """After a secret choice, so that the next player cannot see which it was."""
        under = [spot.area for spot in self.hotspots if spot.area.collidepoint(self.pointer)]
        self.key, self.hidden = None, under[-1] if under else None

    def move(self, command: Command | None) -> bool:
        """Gives whether the command was one that moves the focus."""
        if command not in (*HEADINGS, Command.NEXT, Command.PREVIOUS):
            return False
        current = next(
            (spot for spot in self.hotspots if spot.key == self.hot and spot.reach), None
        )
        self.pointing = False
        stops = [spot for spot in self.hotspots if spot.reach is Reach.TAB or spot is current]
        if current is None:
            self.key = stops[0].key if stops else None
        elif command in HEADINGS:
            self.key = self._nearest(current, HEADINGS[command]).key
        else:
            step = 1 if command is Command.NEXT else -1
            self.key = stops[(stops.index(current) + step) % len(stops)].key
        return True

    def _nearest(self, current: Hotspot, heading: Vector2) -> Hotspot:
        def cost(spot: Hotspot) -> float:
            # To its nearest point, so that a wide button is straight below all that is above it.
            near = FRect(current.area.center, (0, 0)).clamp(spot.area).topleft
            offset = Vector2(near) - current.area.center
            return offset.dot(heading) + _SIDEWAYS_COST * abs(offset.cross(heading))

        ahead = [
            spot
            for spot in self.hotspots
            if spot.reach and (Vector2(spot.area.center) - current.area.center).dot(heading) > 1
            if not spot.area.collidepoint(current.area.center)
        ]
        return min(ahead, key=cost, default=current)
