"""A peril at work: where each part of its picture is, at any moment of its action.

A machine outlasts the event that starts it, so a chariot runs on while its victims fly.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, exp, inf, pi
from typing import NamedTuple

from game.board.geometry import middle
from game.engine.appearance import Footprint
from game.engine.point import Point
from game.ui.art.perils import FRAMES, STEPS

FLAT = -inf  # the depth of a part that lies on the sand
LEAVING = 0.4  # seconds in which a machine sinks or fades
GATE_RISES = 0.6  # seconds
_RISING = 0.45
_GALLOP, _RUN_UP = 13.0, 0.35  # inches a second, and seconds
_NOSE = 1.5  # inches from a chariot's middle to where it meets a base
_SWING = 0.7  # seconds from one side to the other
_CAGE = 0.85  # of the size at which it is drawn
_STUMP = 0.55  # inches by which a pillar drops as it falls
_PILLAR = 3.4  # inches of lane that its picture is drawn for


class Shown(NamedTuple):
    """Some parts of a peril's picture."""

    parts: tuple[str, ...]
    at: Point
    depth: float
    size: float = 1
    step: int = 0
    frame: int = 0
    risen: float = 1  # the share of its height that is above the sand
    opacity: float = 1
    height: float = 0


@dataclass(slots=True)
class Machine:
    """This one is for a mod's picture: it rises, runs its lane if it has one, and sinks."""

    art: str
    footprint: Footprint
    age: float = 0.0
    held: bool = True  # it waits at `rests` until what it has done is played out

    heard_at = 0.0  # its age when its sound starts
    jolt = 0.14  # inches by which the picture shakes as it lands

    @property
    def leftward(self) -> bool:
        return self.footprint.end.x < self.footprint.start.x

    @property
    def run(self) -> float:
        return self.footprint.start.distance(self.footprint.end)

    @property
    def rests(self) -> float:
        return _RISING + 0.2 + self.run / _GALLOP

    @property
    def ends(self) -> float:
        return self.rests + LEAVING

    def lands(self, victim: Point | None) -> float:
        """Its age when it strikes somebody there."""
        return _RISING + (self.footprint.start.distance(victim) / _GALLOP if victim else 0)

    def go_on(self, seconds: float) -> None:
        self.age = min(self.age + seconds, self.rests if self.held else self.ends)

    def shown(self) -> Iterator[Shown]:
        at = self._along((self.age - _RISING) * _GALLOP)
        yield Shown((), at, at.y, 1, self._step(_RISING, 0.2), risen=self._risen)

    def _along(self, inches: float) -> Point:
        return self.footprint.start.toward(self.footprint.end, min(max(inches, 0), self.run))

    def _share(self, start: float, seconds: float) -> float:
        return min(1.0, max(0.0, (self.age - start) / seconds))

    def _step(self, start: float, seconds: float) -> int:
        """Of a fall, which gathers speed."""
        return round(STEPS * self._share(start, seconds) ** 2)

    @property
    def _staying(self) -> float:
        return 1 - self._share(self.ends - LEAVING, LEAVING)

    @property
    def _risen(self) -> float:
        return min(1 - (1 - self._share(0, _RISING)) ** 2, self._staying)


class Trapdoor(Machine):
    rests = 0.5

    def lands(self, victim: Point | None) -> float:
        return 0.42

    def shown(self) -> Iterator[Shown]:
        step = round(self._step(0.12, 0.3) * self._staying)
        opacity = min(1.0, 3 * self._staying)
        yield Shown((), middle(self.footprint), FLAT, self.footprint.radius, step, opacity=opacity)


class FireVent(Machine):
    rests, jolt = 1.4, 0.1

    def lands(self, victim: Point | None) -> float:
        return 0.9

    def shown(self) -> Iterator[Shown]:
        at, size = middle(self.footprint), self.footprint.radius
        jet = min(self._share(0.15, 0.15), 1 - self._share(1.05, 0.35))
        step, frame = 2 * round(STEPS * jet / 2), int(self.age * 16) % FRAMES
        yield Shown(("grate",), at, FLAT, size, opacity=self._staying)
        yield Shown(("flame",), at, at.y + size, size, step, frame, opacity=0.88)


class Chariot(Machine):
    @property
    def rests(self) -> float:
        return 2 * _RUN_UP + self.run / _GALLOP

    @property
    def ends(self) -> float:
        return self.rests

    @property
    def at(self) -> Point:
        return self._along((self.age - _RUN_UP) * _GALLOP)

    def lands(self, victim: Point | None) -> float:
        gone = self.footprint.start.distance(victim) - _NOSE if victim else self.run
        return _RUN_UP + max(0.0, gone) / _GALLOP

    def shown(self) -> Iterator[Shown]:
        opacity = min(self._share(0, _RUN_UP), 1 - self._share(self.rests - 2 * _RUN_UP, _RUN_UP))
        frame, bump = int(self.age / 0.35 * FRAMES) % FRAMES, 0.07 * abs(cos(self.age * 9))
        yield Shown((), self.at, self.at.y + 0.1, 1, 0, frame, 1, opacity, bump)


class SwingingLog(Machine):
    rests, heard_at, jolt = 3.0, 0.35, 0.2
    _LET_GO = 0.65

    def lands(self, victim: Point | None) -> float:
        return self._LET_GO + _SWING * 0.42

    def shown(self) -> Iterator[Shown]:
        at, swung = middle(self.footprint), max(0.0, self.age - self._LET_GO) / _SWING
        side = -cos(pi * swung) * exp(-0.9 * max(0.0, swung - 1))
        behind, step = at.y - self.footprint.radius, round(STEPS * (1 + side) / 2)
        yield Shown(("gantry",), at, behind, risen=self._risen)
        yield Shown(("log",), at, at.y + 0.3, 1, step, risen=self._risen)


class CrackedPillar(Machine):
    rests, heard_at, jolt = 1.3, 0.55, 0.26

    def lands(self, victim: Point | None) -> float:
        return self.rests - 0.05

    def shown(self) -> Iterator[Shown]:
        at, size = self.footprint.start, min(2.0, max(0.6, self.run / _PILLAR))
        step, risen = self._step(self.heard_at, 0.7), 1 - (1 - self._share(0, _RISING)) ** 2
        dropped = -_STUMP * size * (step / STEPS) ** 2
        yield Shown(("stump",), at, at.y, size, 0, 0, risen, self._staying)
        yield Shown(("shaft",), at, at.y + 0.4, size, step, 0, risen, self._staying, dropped)


class Cage(Machine):
    rests = _RISING
    ends = _RISING + GATE_RISES + 0.25 + LEAVING

    def lands(self, victim: Point | None) -> float:
        return 0.25

    def shown(self) -> Iterator[Shown]:
        at, step = middle(self.footprint), round(STEPS * self._share(self.rests, GATE_RISES))
        risen, opacity = 1 - (1 - self._share(0, _RISING)) ** 2, self._staying
        yield Shown(("back",), at, at.y - 0.02, _CAGE, risen=risen, opacity=opacity)
        yield Shown(("roof", "gate", "front"), at, at.y + 0.02, _CAGE, step, 0, risen, opacity)


_KINDS = {
    "trapdoor": Trapdoor,
    "fire_vent": FireVent,
    "chariot": Chariot,
    "swinging_log": SwingingLog,
    "cracked_pillar": CrackedPillar,
    "cage": Cage,
}


def machine_for(art: str, footprint: Footprint) -> Machine:
    return _KINDS.get(art, Machine)(art, footprint)
