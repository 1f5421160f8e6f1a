"""Sets of squares as the bits of an integer, to tell where a walk can lead without finding how."""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.modes.trince.grid import Grid, Square

Zone = int


class Zones:
    """Each row has a spare bit at its end, so that a shift never wraps round to the next row."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._row = grid, grid.side + 1
        self.bit = {at: 1 << (n + n // grid.side) for n, at in enumerate(grid.squares)}
        self._whole = self.of(grid.squares)

    def of(self, squares: Iterable[Square]) -> Zone:
        """The squares must differ."""
        return sum(map(self.bit.__getitem__, squares))

    def spread(self, zone: Zone, steps: int, barred: Zone = 0) -> Zone:
        """All that is within so many steps of it, going round what is barred."""
        free = self._whole & ~barred
        for _ in range(steps):
            wide = zone | zone << 1 | zone >> 1
            zone |= (wide | wide << self._row | wide >> self._row) & free
        return zone

    @lru_cache(maxsize=4096)  # noqa: B019
    def nearer(self, goal: Square, than: Square, walls: frozenset[Square]) -> Zone:
        how_far = self._grid.how_far_from(goal, walls)
        limit = how_far(than)
        return self.of([at for at in self._grid.squares if how_far(at) < limit])


@cache
def zones_of(grid: Grid) -> Zones:
    return Zones(grid)
