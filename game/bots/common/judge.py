"""Where the search stops looking ahead, and what it makes of the world there."""

from itertools import chain, zip_longest
from typing import Any

from game.engine.match import View
from game.engine.questions import Pick
from game.engine.rules import Result
from game.engine.world import World


class Judge:
    """This one knows nothing but who won, and so it serves for any mode."""

    measure = "chance of winning"  # what `worth` is
    margin = 0.02  # a smaller gain is no reason to depart from the veteran's pick
    spread = 0.5  # how far apart the worths of two lines usually are
    lines = 1  # into how many lines one look may split at the dice
    effort = 12_000  # the work that one decision may take, at about 1 for each roll
    sees_midway = False  # whether `chance` means anything before the end

    def show(self, worth: float) -> str:
        return f"{worth:.1%}"

    def with_gain(self, worth: float, gain: float) -> float:
        """After a pick that was weighed directly, and not searched."""
        return min(1, max(0, worth + gain))

    def candidates(self, view: View[Any], usual: Pick) -> list[Pick]:
        """One of each verb comes first, since the effort may not last to the end of the list."""
        verbs: dict[str, list[Pick]] = {}
        for option in view.choice.options:
            verbs.setdefault(option.verb, []).append(Pick(option.id))
        return list(filter(None, chain(*zip_longest(*verbs.values()))))

    def stalls(self, view: View[Any], pick: Pick, usual: Pick) -> bool:
        """Whether the pick only puts the fight off. It may well pay, and is still not tried."""
        return False

    def habit(self, view: View[Any]) -> Pick | None:
        """What the champion expects to do later in a line, where that is not as a veteran does."""
        return None

    def stops(self, view: View[Any], world: World[Any], likelihood: float) -> bool:
        """Whether a line has gone far enough, between two steps. It must stop short of a Bout."""
        return False

    def worth(self, world: World[Any], seat: int) -> float:
        """Of a world where a line has stopped, or where the game is over."""
        return self.chance(world, seat)

    def chance(self, world: World[Any], seat: int) -> float:
        return float(seat in world.fact(Result).winners)
