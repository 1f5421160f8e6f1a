"""The Warhammer-stat brute."""

from game.bots.common.brute import in_an_arena
from game.engine.dice import Rng
from game.engine.gear import on_the_sand
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.warhammer.rules.state import warrior_of
from game.modes.warhammer.ruleset import Ruleset


def brute(view: View[Ruleset], rng: Rng) -> Pick:
    warrior = warrior_of(view.world, view.choice.who)
    is_armed = any(weapon in warrior.kit.ids for weapon in warrior.weapons)
    return in_an_arena(view, [] if is_armed else on_the_sand(view.world))
