"""The champion's advice to a person, through to the point where the dice are picked up."""

from typing import Any, NamedTuple

from game.bots.champion.search import Advice, advise, champion
from game.bots.veterans import VETERANS
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import Option


class Counsel(NamedTuple):
    advice: Advice
    then: dict[str, Option]  # by kind, for the seat's other Choices that the pick leads straight to


def counsel(view: View[Any], rng: Rng) -> Counsel:
    advice, then = advise(view, rng), {}
    match = view.imagine(Rng(0))
    match.answer(advice.pick)
    while match.answers and (choice := match.choice):
        mine = choice.seat == view.choice.seat
        pick = (champion if mine else VETERANS[view.world.rules.setup.mode])(match.view(), rng)
        if mine and (option := choice.option(pick)):
            then[choice.kind] = option
        match.answer(pick)
    return Counsel(advice, then)
