"""The OTT brute."""

from game.bots.common.brute import in_an_arena
from game.engine.dice import Rng
from game.engine.gear import on_the_sand
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.ott.fighters import is_weapon, weapons_of
from game.modes.ott.ruleset import Ruleset


def brute(view: View[Ruleset], rng: Rng) -> Pick:
    world = view.world
    lying = [] if weapons_of(world, view.choice.who) else on_the_sand(world)
    return in_an_arena(view, [item for item in lying if is_weapon(world, item)])
