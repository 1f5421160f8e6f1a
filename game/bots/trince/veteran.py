"""What the veteran does in a turn, in order of preference."""

from collections.abc import Callable

from game.bots.trince.appraisal import Appraisal
from game.bots.trince.estimates import FIGHT_LENGTH, SLIGHT, Reckoning, healing, weigh
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import ANYWHERE, END, Option, Pick
from game.modes.trince import forecast, grid
from game.modes.trince.arena import adjacent_foes, wounds_lost
from game.modes.trince.components import Turn
from game.modes.trince.rows import Action
from game.modes.trince.rules import turn
from game.modes.trince.rules.ending import BUY, OFFER
from game.modes.trince.rules.options import CALL
from game.modes.trince.rules.turn import Style
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.steps.general import StartStep, steps_within

_DEEDS = ("use", "cast")
_SERIOUS = 2.0  # wounds a turn: a fight that is worth a scroll or a dose of poison
_BAD_TURN = 2.5  # times the wounds of an average one
_TO_SPARE = 1.25  # with no hurry, a remedy waits until the wounds lost are this many times its mean
_CHANT = 1.5  # wounds that the difference between a good and a bad event is worth


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    choice = view.choice
    if choice.kind == OFFER:
        return Pick(next((each.id for each in choice.options if each.verb == BUY), END))
    now = Reckoning(view.world, choice)
    if choice.kind == turn.DEATH_BLOW:
        return Pick(max(choice.options, key=lambda each: now.attack(each.target or now.me)).id)
    return next(filter(None, (plan(now) for plan in PLANS)), Pick(END))


def _best(worths: dict[Option, float]) -> Pick | None:
    option = max(worths, key=worths.__getitem__, default=None)
    return Pick(option.id) if option and worths[option] > 0 else None


def free_deed(now: Reckoning) -> Pick | None:
    """Items and spells that cost no attack."""
    appraisal = Appraisal(now)
    return _best(
        {
            option: _deed(appraisal, option)
            for option in now.options
            if option.verb in _DEEDS and forecast.action_of(now.world, option).takes == "nothing"
        }
    )


def _deed(appraisal: Appraisal, option: Option) -> float:
    """An item can wait for a better moment, and power cannot."""
    now, action = appraisal.now, forecast.action_of(appraisal.now.world, option)
    if option.verb == "cast" or option.target:
        return appraisal.of_option(option)
    pressed = now.left <= now.danger * _BAD_TURN
    if (healed := healing(now.world.rules.tables, action.steps)) > 0:
        is_due = pressed or wounds_lost(now.world, now.me) >= healed * _TO_SPARE
        return appraisal.of_option(option) if is_due else 0
    worth = appraisal.of_option(option)
    if now.threats:
        return worth if pressed or now.danger >= _SERIOUS or worth >= _SERIOUS else 0
    return 0 if _keeps_for_a_fight(now.world, action) else worth


def _keeps_for_a_fight(world: TrinceWorld, action: Action) -> bool:
    """Whether it starts an effect that runs out, and a fight leaves time to use it."""
    if "arena_empty" in action.needs or action.takes == "whole_turn":
        return False
    return any(
        isinstance(step, StartStep) and (step.turns or world.rules.effects[step.effect].charges)
        for _, step in steps_within(action.steps, ())
    )


def gift_on_the_way(now: Reckoning) -> Pick | None:
    """Takes a gift first, if a monster can still be reached afterwards."""
    if now.walks is None or not turn.attacks_left(now.world):
        return None
    for option in now.options:
        if option.verb == "fetch" and now.is_safe(option) and now.is_unpinned(option):
            *before, end = now.path(option)
            gaps = [grid.apart(end, place(now.world, each)) for each in now.threats]
            if min(gaps, default=0) - 1 <= now.walks.left - len(before):
                return Pick(option.id)
    return None


def offence(now: Reckoning) -> Pick | None:
    worths: dict[Option, float] = {}
    chanting, appraisal = turn.is_chanted_for(now.world), Appraisal(now)
    for option in now.options:
        target = option.target
        if option.verb in _DEEDS:
            action = forecast.action_of(now.world, option)
            if spent := action.attacks_taken(turn.attacks_left(now.world)):
                worths[option] = _deed(appraisal, option) / FIGHT_LENGTH / spent
        if target is None or target not in now.threats or not now.is_safe(option):
            continue
        if option.verb == Style.ATTACK:
            worths[option] = now.attack(target)
        elif option.verb == Style.DISARM and chanting and now.danger * _BAD_TURN < now.left:
            worths[option] = _CHANT
        if option in worths and not now.is_unpinned(option):
            worths[option] /= 2
    return _best(worths)


def footwork(now: Reckoning) -> Pick | None:
    """With the attacks spent or nobody in reach: gifts, then safety, then closing in."""
    walks, world = now.walks, now.world
    if walks is None:
        return None
    moves = [each for each in now.options if now.is_safe(each)]
    if fetch := next((each for each in moves if each.verb == "fetch"), None):
        return Pick(fetch.id)
    if world.fact(Turn).attacked and now.threats:
        safe = [square for square, route in walks.ways.items() if not route.is_dangerous]
        refuge = min(safe, key=lambda square: (now.exposure(square), walks.ways[square].cost))
        if now.exposure(refuge) < now.exposure(walks.start):
            return Pick(ANYWHERE, refuge)
    if adjacent_foes(world, now.me):
        return None
    approaches = [each for each in moves if each.verb == "approach"]
    closing = [each for each in approaches if each.target in now.threats]
    wanted = closing if closing and turn.attacks_left(world) else approaches[len(closing) :]
    return Pick(wanted[0].id) if wanted else None


def crowd_pleaser(now: Reckoning) -> Pick | None:
    """Shows off when no monster can make it pay for that."""
    if now.exposure(place(now.world, now.me)) or now.left <= _SERIOUS * _BAD_TURN:
        return None
    worths = {
        each: float(weigh(forecast.of_deed(now.world, each)).mean(lambda it: it.points))
        for each in now.options
        if each.verb == "show"
    }
    if wounds_lost(now.world, now.me) <= 0:
        worths |= {each: SLIGHT for each in now.options if each.verb == CALL}
    return _best(worths)


PLANS: tuple[Callable[[Reckoning], Pick | None], ...] = (
    free_deed,
    gift_on_the_way,
    offence,
    footwork,
    crowd_pleaser,
)
