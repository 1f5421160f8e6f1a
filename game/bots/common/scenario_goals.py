"""Makes a bot that fights to be the last one standing play for a scenario's goal instead."""

from dataclasses import replace
from typing import Any

from game.bots.bot import Bot
from game.engine.body import Base
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import END, Option, Pick
from game.modes.common.contact import foes
from game.modes.common.scenario_goals import plays_for_time, quarry_of
from game.modes.common.turns import TURN

_CLOSING_IN = ("attack", "approach", "stalk", "range")


def minding_the_goal(bot: Bot) -> Bot:
    """The bot is shown only the options that serve the goal."""

    def answer(view: View[Any], rng: Rng) -> Pick:
        world, choice = view.world, view.choice
        if world.rules.setup.goal is None:
            return bot(view, rng)
        options = choice.options
        if quarry := quarry_of(world, choice.who):
            if any(option.target == quarry for option in options):
                others = world[Base].keys() - {quarry}
                options = tuple(option for option in options if option.target not in others)
        elif plays_for_time(world, choice.who):
            options = _holding_out(view)
        pick = bot(replace(view, choice=replace(choice, options=options or choice.options)), rng)
        runs = pick.id == END and plays_for_time(world, choice.who)
        return Pick("retreat") if runs and choice.option(Pick("retreat")) else pick

    return answer


def _holding_out(view: View[Any]) -> tuple[Option, ...]:
    options = view.choice.options
    if view.choice.kind != TURN or foes(view.world, view.choice.who):
        return tuple(option for option in options if option.id != "yield")
    return tuple(option for option in options if option.verb not in _CLOSING_IN)
