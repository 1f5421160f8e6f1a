"""How much of a move a walk takes, where some of the ground is slow."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.board.geometry import clearance, crossing, cut, length
from game.engine.appearance import Footprint
from game.engine.numbers import total
from game.engine.point import Path, Point


class Slow(NamedTuple):
    footprint: Footprint
    cost: float  # inches of a move, for each inch that the middle of a base goes in it


class Going(NamedTuple):
    patches: tuple[Slow, ...] = ()

    def cost(self, path: Path) -> float:
        if not self.patches:
            return length(path)
        return total([(far - near) * cost for _, near, far, cost in self._stretches(path)])

    def cut(self, path: Path, inches: float) -> Path:
        """As much of the path as a move of so many inches covers."""
        if not self.patches:
            return cut(path, inches)
        for index, near, far, cost in self._stretches(path):
            if (far - near) * cost > inches:
                end = path[index].toward(path[index + 1], near + inches / cost)
                return (*path[: index + 1], end)
            inches -= (far - near) * cost
        return path

    def near(self, at: Point, inches: float) -> "Going":
        patches = [patch for patch in self.patches if clearance(patch.footprint, at) < inches]
        return Going(tuple(patches))

    def crossed(self, start: Point, end: Point) -> list[Footprint]:
        return [footprint for footprint, _ in self.patches if crossing(footprint, start, end)]

    def _stretches(self, path: Path) -> Iterator[tuple[int, float, float, float]]:
        """Each leg's index, and from where to where along it an inch has one cost.

        Where patches overlap, the slowest counts.
        """
        for index, (start, end) in enumerate(pairwise(path)):
            spans = [
                (*span, cost)
                for footprint, cost in self.patches
                if (span := crossing(footprint, start, end))
            ]
            if not spans:
                yield index, 0.0, start.distance(end), 1.0
                continue
            marks = {0.0, start.distance(end), *(mark for span in spans for mark in span[:2])}
            for near, far in pairwise(sorted(marks)):
                costs = [cost for low, high, cost in spans if low <= near and far <= high]
                yield index, near, far, max(costs, default=1.0)
