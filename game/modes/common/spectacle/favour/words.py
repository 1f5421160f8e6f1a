"""The labels, prompts and refusals of favour."""

from game.engine.events import signed
from game.modes.common.spectacle.favour.table import Deed

FOR: dict[Deed, str] = {
    "limb": "for a limb",
    "wound": "for a wound",
    "kill": "for a kill",
    "hazard": "for a cunning shove",
    "thrown_hit": "for a thrown hit",
    "flourish": "for showing off",
    "stalemate": "for trading blows",
}
FOR_HANGING_BACK = "for hanging back"
CHEER_MODIFIER, OFF_GUARD = "favour", "off guard"

FLOURISH = "Play to the crowd"
GIFT, PERIL = "Call for a weapon", "Place a peril"
A_CHEER, A_PERIL = "a cheer", "a peril"
WHICH_GIFT = "What should the crowd throw in?"

TOO_FEW = "It costs {}, and {} has {}."
FULL = "{} can hold no more favour tokens."
NO_LOUDER = "The crowd can cheer no louder."
NO_DANGER = "The crowd is only impressed within a foe’s reach."
NO_ARMS = "{} has no arm to hold it."
NO_PERIL = "There is no room for a peril by any foe."


def cheer(bonus: int) -> str:
    return f"{signed(bonus)} to the roll"


def the(name: str) -> str:
    return f"the {name.lower()}"
