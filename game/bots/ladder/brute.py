"""The brute between fights. It buys the first thing that it has room for, until it has none."""

from game.bots.common.brute import first_offered, with_verb
from game.careers.ladder.components import character_of
from game.careers.ladder.rules.shop import SHOP, must_give_up
from game.careers.ladder.ruleset import Ruleset
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import END, Pick


def brute(view: View[Ruleset], rng: Rng) -> Pick:
    if view.choice.kind != SHOP:
        return first_offered(view, rng)
    rules, me = view.world.rules, character_of(view.world, view.choice.who)
    for option in with_verb(view, "buy"):
        if not must_give_up(rules, me, option.id.removeprefix("buy:")):
            return Pick(option.id)
    return Pick(END)
