"""What a colour is, and how two are mixed. The game's palette is in `theme`."""

from collections.abc import Sequence

Colour = tuple[int, int, int]


def mix(colour: Sequence[int], other: Sequence[int], share: float) -> Colour:
    """`share` is how much of the other goes in, from 0 to 1."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def hex_code(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
