"""What a person would click on to give an answer."""

from game.engine.questions import ANYWHERE
from game.modes.trince.rules.options import RETIRE, TURN


def clicks_for(choice, pick):
    """The keys of hotspots, or a point on the sand."""
    if pick.id == ANYWHERE:
        return [pick.point.shifted(0.85, 0.3)]  # beside any figure that stands before the square
    option = choice.option(pick)
    if option.target is None or choice.kind != TURN:
        return [option.id] * (2 if option.verb == RETIRE else 1)
    tool = [] if option.verb in ("attack", "approach", "fetch") else [option.id.rpartition(":")[0]]
    return [*tool, ("thing", option.target)]
