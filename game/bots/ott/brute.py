"""The OTT brute."""

from game.bots.common.brute import in_an_arena
from game.engine.dice import Rng
from game.engine.gear import on_the_sand
from game.engine.match import View
from game.engine.questions import END, Pick
from game.modes.ott.fighters import armless, is_weapon, weapons_of
from game.modes.ott.ruleset import Ruleset


def brute(view: View[Ruleset], rng: Rng) -> Pick:
    world, choice = view.world, view.choice
    if armless(world, choice.who) and choice.option(Pick(END)):
        return Pick(END)  # to attack would be to lose without a roll
    lying = [] if weapons_of(world, choice.who) else on_the_sand(world)
    return in_an_arena(view, [item for item in lying if is_weapon(world, item)])
