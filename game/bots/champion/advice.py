"""The champion's advice to a person, through to the point where the dice are picked up."""

from typing import Any, NamedTuple

from game.bots.champion.search import Advice, advise, champion
from game.bots.games import VETERANS
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Option


class FullAdvice(NamedTuple):
    advice: Advice
    then: dict[str, Option]  # by kind, for the seat's other Choices that the pick leads straight to


def advise_fully(view: View[Any], rng: Rng) -> FullAdvice:
    advice, then = advise(view, rng), {}
    match = view.imagine(Rng(0))
    match.answer(advice.pick)
    while match.answers and (choice := match.choice):
        mine = choice.seat == view.choice.seat
        pick = (champion if mine else VETERANS[view.world.rules.setup.mode])(match.view(), rng)
        if mine and (option := choice.option(pick)):
            then[choice.kind] = option
        match.answer(pick)
    return FullAdvice(advice, then)
