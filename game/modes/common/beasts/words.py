"""What is said of beasts."""

from game.modes.common.beasts.table import Appetite, Beast
from game.modes.common.steps.words import Wording

SLAIN = "is slain"
HOW_IT_PICKS = "Between equals it takes the nearest. In combat, it picks among its foes."
ON_NO_SIDE = "It is on no side, and cannot win."
_APPETITES: dict[Appetite, str] = {
    "nearest": "whoever is nearest",
    "furthest": "whoever is furthest off",
    "most_hurt": "whoever is most hurt",
    "least_hurt": "whoever is least hurt",
    "last_to_hurt_it": "whoever last hurt it",
}


def goes_for(row: Beast) -> str:
    return f"Goes for {_APPETITES[row.hunts]}"


def habits(wording: Wording, row: Beast) -> str:
    """Its `when`. Empty if it has none."""
    return wording.describe_moments(row).replace("the bearer", "the beast")


def ways(wording: Wording, row: Beast) -> str:
    return f"{goes_for(row)}. {habits(wording, row)}".strip()
