"""The Warhammer-stat brute."""

from game.bots.common.brute import in_an_arena
from game.bots.warhammer.worth import is_armed
from game.engine.dice import Rng
from game.engine.gear import on_the_sand
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.ruleset import Ruleset


def brute(view: View[Ruleset], rng: Rng) -> Pick:
    armed = is_armed(warrior_of(view.world, view.choice.who))
    return in_an_arena(view, [] if armed else on_the_sand(view.world))
