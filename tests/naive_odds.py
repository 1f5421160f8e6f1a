"""A slow and plain odds walker, to hold the real one to. It merges nothing and skips nothing."""

from collections import Counter
from fractions import Fraction

from game.engine.odds import classes
from game.engine.questions import Choice, Motion, Pick


def naive_shares(exchange, answers=(None,)):
    trial = exchange.world.copy()
    trial.listener = exchange.listener
    rule = exchange.rule(trial)
    try:
        for answer in answers:
            question = rule.send(answer)
    except StopIteration as stop:
        return {stop.value: Fraction(1)}

    def after(answer):
        return naive_shares(exchange, (*answers, answer))

    def mean_worth(shares):
        return sum(exchange.worth(question.seat, end) * share for end, share in shares.items())

    if isinstance(question, Motion):
        return after(exchange.solver(question))
    if isinstance(question, Choice):
        settled = exchange.settled(question)
        picks = [settled] if settled else [Pick(option.id) for option in question.options]
        return max(map(after, picks), key=mean_worth)
    falls, mixed = classes(question), Counter()
    for thrown, ways in falls:
        for end, share in after(thrown).items():
            mixed[end] += share * Fraction(ways, sum(ways for _, ways in falls))
    return dict(mixed)
