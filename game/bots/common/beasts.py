"""Keeps a bot's mind on its rivals, since killing a beast wins nothing."""

from dataclasses import replace
from typing import Any

from game.bots.bot import Bot
from game.engine.body import enemies
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Pick
from game.modes.common.beasts.hunting import prey_of
from game.modes.common.beasts.state import beasts, is_beast
from game.modes.common.contact import foes


def minding_beasts(bot: Bot) -> Bot:
    """While a rival stands, the bot is shown no way to go after a beast that leaves it alone."""

    def answer(view: View[Any], rng: Rng) -> Pick:
        world, choice, me = view.world, view.choice, view.choice.who
        if not beasts(world) or all(is_beast(world, enemy) for enemy in enemies(world, me)):
            return bot(view, rng)
        threats = [beast for beast in beasts(world) if prey_of(world, beast) == me]
        options = tuple(
            option
            for option in choice.options
            if not is_beast(world, option.target)
            or option.target in foes(world, me)
            or (option.target in threats and option.verb != "approach")
        )
        return bot(replace(view, choice=replace(choice, options=options or choice.options)), rng)

    return answer
