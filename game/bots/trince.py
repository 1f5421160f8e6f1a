"""The veteran of Trince's Arena. Every number that it weighs comes from walking the rules."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache

from game.content.tables import Tables
from game.engine.body import place
from game.engine.dice import Luck
from game.engine.match import View
from game.engine.numbers import total
from game.engine.odds import Exchange, Odds, TooManyOutcomes
from game.engine.questions import ANYWHERE, END, Choice, Option, Pick
from game.engine.world import Entity
from game.modes.trince import actions, effects, forecast, grid
from game.modes.trince.actions import Style
from game.modes.trince.arena import adjacent_foes, monsters, warrior_of, wounds_lost
from game.modes.trince.book import Book, TrinceWorld
from game.modes.trince.components import Profile, Turn, Wounds
from game.modes.trince.duel import duel, on_oneself
from game.modes.trince.forecast import Outcome
from game.modes.trince.guild import BUY, OFFER
from game.modes.trince.options import CALL
from game.modes.trince.vocabulary import StartStep, Steps
from game.modes.trince.walking import Walks

_BUDGET = 150  # runs of a rule; what a mod makes more tangled than that is guessed at
_GUESS = Odds({Outcome(True, 1, False, 0): Fraction(1)})
_DEEP = 200  # wounds enough that no blow in a duel is cut short
_SLIGHT = 0.01
_SERIOUS = 2.0  # wounds a turn: a fight that is worth a scroll or a dose of poison
_BAD_TURN = 2.5  # times the wounds of an average one
_TO_SPARE = 1.25  # with no hurry, a remedy waits until the wounds lost are this many times its mean
_CHANT = 1.5  # wounds that the difference between a good and a bad event is worth
_FIGHT_LENGTH = 3  # turns for which a monster's threat is reckoned, against a wound healed now

Spread = tuple[tuple[int, float], ...]  # each number of wounds, with its chance


def _weigh(exchange: Exchange[Outcome]) -> Odds[Outcome]:
    try:
        return exchange.exactly(_BUDGET)
    except TooManyOutcomes:
        return _GUESS


@lru_cache(maxsize=8192)
def blow(tables: Tables, attacker: Profile, victim: Profile) -> Spread:
    odds = _weigh(duel(tables, attacker, replace(victim, wounds=_DEEP)))
    return tuple((each.lost, float(share)) for each, share in odds.shares.items())


@lru_cache(maxsize=4096)
def dressed(profile: Profile, traits: tuple[str, ...], attacks: int | None = None) -> Profile:
    return replace(profile, traits=traits, attacks=profile.attacks if attacks is None else attacks)


@lru_cache(maxsize=256)
def healing(tables: Tables, steps: Steps) -> float:
    return -float(_weigh(on_oneself(tables, steps, _DEEP)).mean(lambda outcome: outcome.lost))


def reach_of(world: TrinceWorld, monster: Entity) -> int:
    """In squares, counting its move."""
    return effects.usable(world, monster, "move") + world[Profile][monster].reach


class Reckoning:
    """The fight as it stands, with everything priced in the warrior's wounds."""

    def __init__(self, world: TrinceWorld, choice: Choice) -> None:
        self.world, self.me, self.options = world, warrior_of(world), choice.options
        self.walks = choice.roaming if isinstance(choice.roaming, Walks) else None
        self.threats = {each: self.threat(each) for each in monsters(world)}
        self.danger = total(self.threats.values())
        self.left = world[Wounds][self.me].left

    def likeness(self, who: Entity, *gained: str) -> Profile:
        traits = (*effects.effect_ids(self.world, who), *gained)
        return dressed(self.world[Profile][who], traits)

    def damage(self, attacker: Profile, victim: Profile, most: int = _DEEP) -> float:
        spread = blow(self.world.rules.tables, attacker, victim)
        return total(min(wounds, most) * chance for wounds, chance in spread)

    def threat(self, monster: Entity, *gained: str) -> float:
        """The wounds that it deals in a turn."""
        each = self.damage(self.likeness(monster), self.likeness(self.me, *gained))
        return each * effects.rating(self.world, monster, "attacks")

    def harm(self, monster: Entity, wounds: float) -> float:
        """What it is worth to take so many wounds off a monster: a share of its threat."""
        share = wounds / self.world[Wounds][monster].left
        return share * ((self.threats[monster] + self.danger) / 2 + _SLIGHT)

    def attack(self, monster: Entity) -> float:
        most = self.world[Wounds][monster].left
        return self.harm(monster, self.damage(self.likeness(self.me), self.likeness(monster), most))

    def aimed(self, option: Option, monster: Entity) -> float:
        odds = _weigh(forecast.of_deed(self.world, option))
        return self.harm(monster, float(odds.mean(lambda outcome: outcome.lost)))

    def exposure(self, square: grid.Square) -> float:
        """The wounds to expect from ending the turn on a square."""
        return total([threat for at, far, threat in self.reaches if grid.apart(square, at) <= far])

    @cached_property
    def reaches(self) -> list[tuple[grid.Square, int, float]]:
        world = self.world
        return [
            (place(world, each), reach_of(world, each), threat)
            for each, threat in self.threats.items()
        ]

    def path(self, option: Option) -> tuple[grid.Square, ...]:
        return self.walks.route(Pick(option.id)) if self.walks else ()

    def is_safe(self, option: Option) -> bool:
        path = self.path(option)
        return not (self.walks and path and self.walks.ways[path[-1]].is_dangerous)

    def is_unpinned(self, option: Option) -> bool:
        return not self.walks or self.walks.pinning.isdisjoint(self.path(option)[:-1])


def veteran(view: View[Book], luck: Luck) -> Pick:
    choice = view.choice
    if choice.kind == OFFER:
        return Pick(next((each.id for each in choice.options if each.verb == BUY), END))
    now = Reckoning(view.world, choice)
    if choice.kind == actions.DEATH_BLOW:
        return Pick(max(choice.options, key=lambda each: now.attack(each.target or now.me)).id)
    return next(filter(None, (plan(now) for plan in PLANS)), Pick(END))


def _best(worths: dict[Option, float]) -> Pick | None:
    option = max(worths, key=worths.__getitem__, default=None)
    return Pick(option.id) if option and worths[option] > 0 else None


def free_deed(now: Reckoning) -> Pick | None:
    """Items and spells that cost no attack which could have been made."""
    return _best({each: _deed(now, each) for each in now.options if each.verb in ("use", "cast")})


def _deed(now: Reckoning, option: Option) -> float:
    world, action = now.world, forecast.action_of(now.world, option)
    keeps = option.verb == "use"  # an item can wait for a better moment, and power cannot
    if action.takes not in ("nothing", "whole_turn"):
        return 0
    if option.target:
        return _FIGHT_LENGTH * now.aimed(option, option.target)
    if gained := [step.effect for step in action.steps if isinstance(step, StartStep)]:
        if set(gained) <= set(effects.effect_ids(world, now.me)):
            return 0
        if keeps:
            return now.danger >= _SERIOUS or action.takes == "whole_turn"
        return now.danger - total(now.threat(each, *gained) for each in now.threats)
    healed, lost = healing(world.rules.tables, action.steps), wounds_lost(world, now.me)
    pressed = now.left <= now.danger * _BAD_TURN
    return min(healed, lost) if pressed or not keeps or lost >= healed * _TO_SPARE else 0


def gift_on_the_way(now: Reckoning) -> Pick | None:
    """Takes a gift first, if a monster can still be reached afterwards."""
    if now.walks is None or not actions.attacks_left(now.world):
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
    chanting = actions.is_chanted_for(now.world)
    for option in now.options:
        target = option.target
        if target is None or target not in now.threats or not now.is_safe(option):
            continue
        if option.verb == Style.ATTACK:
            worths[option] = now.attack(target)
        elif option.verb == Style.DISARM and chanting and now.danger * _BAD_TURN < now.left:
            worths[option] = _CHANT
        elif option.verb in ("use", "cast"):
            worths[option] = now.aimed(option, target)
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
    wanted = closing if closing and actions.attacks_left(world) else approaches[len(closing) :]
    return Pick(wanted[0].id) if wanted else None


def crowd_pleaser(now: Reckoning) -> Pick | None:
    """Shows off when no monster can make it pay for that."""
    if now.exposure(place(now.world, now.me)) or now.left <= _SERIOUS * _BAD_TURN:
        return None
    worths = {
        each: float(_weigh(forecast.of_deed(now.world, each)).mean(lambda it: it.points))
        for each in now.options
        if each.verb == "show"
    }
    if wounds_lost(now.world, now.me) <= 0:
        worths |= {each: _SLIGHT for each in now.options if each.verb == CALL}
    return _best(worths)


PLANS: tuple[Callable[[Reckoning], Pick | None], ...] = (
    free_deed,
    gift_on_the_way,
    offence,
    footwork,
    crowd_pleaser,
)
