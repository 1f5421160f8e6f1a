"""What the veteran does in a turn, in order of preference."""

from collections.abc import Callable

from game.bots.trince.appraisal import Appraisal
from game.bots.trince.estimates import healing, odds_of
from game.bots.trince.situation import FIGHT_LENGTH, SLIGHT, Situation
from game.engine.body import place
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.questions import ANYWHERE, END, Option, Pick
from game.modes.common.steps.general import steps_within
from game.modes.trince import forecast, grid
from game.modes.trince.arena import adjacent_foes, wounds_lost
from game.modes.trince.components import Turn
from game.modes.trince.rows import Action
from game.modes.trince.rules import turn
from game.modes.trince.rules.attack import Style
from game.modes.trince.rules.ending import BUY, OFFER
from game.modes.trince.rules.options import CALL, TURN
from game.modes.trince.ruleset import Ruleset, TrinceWorld
from game.modes.trince.steps.union import StartStep

_ITEM_OR_SPELL = ("use", "cast")
_SERIOUS = 2.0  # wounds a turn: a fight that is worth a scroll or a dose of poison
_BAD_TURN = 2.5  # times the wounds of an average one
_TO_SPARE = 1.25  # with no hurry, a remedy waits until the wounds lost are this many times its mean
_CHANT = 1.5  # wounds that the difference between a good and a bad event is worth


def veteran(view: View[Ruleset], rng: Rng) -> Pick:
    choice = view.choice
    if choice.kind == OFFER:
        return Pick(next((option.id for option in choice.options if option.verb == BUY), END))
    if choice.kind not in (TURN, turn.DEATH_BLOW):
        return Pick(choice.options[0].id)
    now = Situation(view.world, choice)
    if choice.kind == turn.DEATH_BLOW:
        return Pick(max(choice.options, key=lambda option: now.attack(option.target or now.me)).id)
    return next(filter(None, (plan(now) for plan in PLANS)), Pick(END))


def _best(worths: dict[Option, float]) -> Pick | None:
    option = max(worths, key=worths.__getitem__, default=None)
    return Pick(option.id) if option and worths[option] > 0 else None


def free_action(now: Situation) -> Pick | None:
    """Items and spells that cost no attack."""
    appraisal = Appraisal(now)
    return _best(
        {
            option: _worth_of_using(appraisal, option)
            for option in now.options
            if option.verb in _ITEM_OR_SPELL
            and forecast.action_of(now.world, option).takes == "nothing"
        }
    )


def _worth_of_using(appraisal: Appraisal, option: Option) -> float:
    """An item can wait for a better moment, and power cannot."""
    now, action = appraisal.now, forecast.action_of(appraisal.now.world, option)
    if option.verb == "cast" or option.target:
        return appraisal.of_option(option)
    in_peril = now.left <= now.danger * _BAD_TURN
    if (healed := healing(now.tables, action.steps)) > 0:
        is_due = in_peril or wounds_lost(now.world, now.me) >= healed * _TO_SPARE
        return appraisal.of_option(option) if is_due else 0
    worth = appraisal.of_option(option)
    if now.threats:
        return worth if in_peril or now.danger >= _SERIOUS or worth >= _SERIOUS else 0
    return 0 if _keeps_for_a_fight(now.world, action) else worth


def _keeps_for_a_fight(world: TrinceWorld, action: Action) -> bool:
    """Whether it starts an effect that runs out, and a fight leaves time to use it."""
    if "arena_empty" in action.needs or action.takes == "whole_turn":
        return False
    return any(
        isinstance(step, StartStep) and (step.turns or world.rules.effects[step.effect].charges)
        for _, step in steps_within(action.steps, ())
    )


def gift_on_the_way(now: Situation) -> Pick | None:
    """Takes a gift first, if a monster can still be reached afterwards."""
    if now.walks is None or not turn.attacks_left(now.world):
        return None
    for option in now.options:
        if option.verb == "fetch" and now.is_safe(option) and now.is_unpinned(option):
            *before, end = now.path(option)
            gaps = [grid.apart(end, place(now.world, monster)) for monster in now.threats]
            if min(gaps, default=0) - 1 <= now.walks.left - len(before):
                return Pick(option.id)
    return None


def best_attack(now: Situation) -> Pick | None:
    worths: dict[Option, float] = {}
    chanting, appraisal = turn.is_chanted_for(now.world), Appraisal(now)
    for option in now.options:
        target = option.target
        if option.verb in _ITEM_OR_SPELL:
            action = forecast.action_of(now.world, option)
            if spent := action.attacks_taken(turn.attacks_left(now.world)):
                worths[option] = _worth_of_using(appraisal, option) / FIGHT_LENGTH / spent
        if target is None or target not in now.threats or not now.is_safe(option):
            continue
        if option.verb == Style.ATTACK:
            worths[option] = now.attack(target)
        elif option.verb == Style.DISARM and chanting and now.danger * _BAD_TURN < now.left:
            worths[option] = _CHANT
        if option in worths and not now.is_unpinned(option):
            worths[option] /= 2
    return _best(worths)


def reposition(now: Situation) -> Pick | None:
    """With the attacks spent or nobody in reach: gifts, then safety, then closing in."""
    walks, world = now.walks, now.world
    if walks is None:
        return None
    moves = [option for option in now.options if now.is_safe(option)]
    if fetch := next((option for option in moves if option.verb == "fetch"), None):
        return Pick(fetch.id)
    if world.fact(Turn).attacked and now.threats:
        safe = [square for square, route in walks.ways.items() if not route.is_dangerous]
        refuge = min(safe, key=lambda square: (now.exposure(square), walks.ways[square].cost))
        if now.exposure(refuge) < now.exposure(walks.start):
            return Pick(ANYWHERE, refuge)
    if adjacent_foes(world, now.me):
        return None
    approaches = [option for option in moves if option.verb == "approach"]
    closing = [option for option in approaches if option.target in now.threats]
    wanted = closing if closing and turn.attacks_left(world) else approaches[len(closing) :]
    return Pick(wanted[0].id) if wanted else None


def show_off(now: Situation) -> Pick | None:
    """Shows off when no monster can make it pay for that."""
    if now.exposure(place(now.world, now.me)) or now.left <= _SERIOUS * _BAD_TURN:
        return None
    worths = {
        option: float(odds_of(forecast.of_action(now.world, option)).mean(lambda it: it.points))
        for option in now.options
        if option.verb == "show"
    }
    if wounds_lost(now.world, now.me) <= 0:
        worths |= {option: SLIGHT for option in now.options if option.verb == CALL}
    return _best(worths)


PLANS: tuple[Callable[[Situation], Pick | None], ...] = (
    free_action,
    gift_on_the_way,
    best_attack,
    reposition,
    show_off,
)
