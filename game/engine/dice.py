"""Dice as written in a table, and the seeded source that rolls them."""

from dataclasses import dataclass
from hashlib import blake2b

from game.engine.values import value

Faces = tuple[int, ...]

_MASK = (1 << 64) - 1


@value
class Dice:
    """`2D6+1`. With a count of 0 it is a plain number."""

    count: int = 1
    sides: int = 6
    plus: int = 0
    keep_highest: bool = False

    def total(self, faces: Faces) -> int:
        return (max(faces) if self.keep_highest else sum(faces)) + self.plus

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        count = self.count if self.count > 1 else ""
        return f"{count}D{self.sides}{self.plus:+}" if self.plus else f"{count}D{self.sides}"


D6 = Dice()


@dataclass(slots=True)
class Rng:
    """A seed and a counter, so that it is trivial to copy and to save (SplitMix64)."""

    seed: int
    count: int = 0

    @classmethod
    def of(cls, *keys: object) -> "Rng":
        """A stream of its own for each seed, game, seat or purpose."""
        return cls(int.from_bytes(blake2b(repr(keys).encode(), digest_size=8).digest()))

    def below(self, limit: int) -> int:
        self.count += 1
        z = (self.seed + self.count * 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * limit) >> 64

    def roll(self, dice: Dice) -> Faces:
        if dice.count == 1:
            return (self.below(dice.sides) + 1,)
        return tuple([self.below(dice.sides) + 1 for _ in range(dice.count)])
