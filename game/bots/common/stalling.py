"""When the champion may keep out of a fight.

In a free-for-all it always pays to let the others go first, so champions left to their search
would wait for each other until the crowd went home.
"""

from typing import Any

from game.engine.match import View
from game.engine.questions import END, Pick
from game.engine.rules import Round
from game.modes.common.levers import caught_by

_OPENING_ROUNDS = 1
_HOLDING_BACK = (END, "retreat", "stalk")
_BLOWS = ("attack", "throw", "shoot")


def hangs_back(view: View[Any], pick: Pick, usual: Pick) -> bool:
    """Whether a move avoids the fight that the veteran's would seek, once the opening is over."""
    choice = view.choice
    option, bolder = choice.option(pick), choice.option(usual)
    opening = view.world.fact(Round).number <= _OPENING_ROUNDS
    if opening or not (choice.roaming and bolder) or bolder.verb in _HOLDING_BACK:
        return False
    if option and option.verb == "pull" and option.target:
        return not caught_by(view.world, option.target)
    return not option or option.verb not in (*_BLOWS, "fetch")
