"""The champion's turn under footwork: every place and every blow from it, weighed one move ahead.

A blow is worth the chance of each result of its roll, times the worth of where that leaves the two.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from game.bots.common.spectacle.duel import Duel, Source, Stand, Worths, best_first, gift_of
from game.bots.common.spectacle.ground import Ground
from game.bots.common.spectacle.habits import foe_in_mind, options_at
from game.bots.common.spectacle.walks import end_of, is_safe, nearest_enemy, safer
from game.engine.body import Base, place
from game.engine.dice import Rng
from game.engine.match import View
from game.engine.point import Point
from game.engine.questions import Pick
from game.engine.rules import Round
from game.engine.world import Entity
from game.modes.common.contact import TOUCH, foes
from game.modes.common.spectacle.favour.spending import CHEER, FLOURISH, GIFT, PERIL
from game.modes.common.spectacle.favour.tokens import room_for_favour, tokens_of
from game.modes.common.spectacle.footwork.cornering import is_cornered
from game.modes.common.spectacle.footwork.places import CIRCLE
from game.modes.common.spectacle.footwork.shoving import SHOVE, aim_of, aims_of
from game.modes.common.spectacle.perils.tables import PERILS

# Judgement, not rules.
# A kept token is worth less than a cheer for an ordinary blow, since the fight may end first.
_KEPT, _KEPT_IF_FULL = 0.7, 0.5
_TOWARD_A_GIFT = 0.6  # or against its share of the gift that it may help to buy
_GIFTS_WEIGHED = 2
_STAYS_NEAR, _STAYS_ON = 0.5, 0.7  # that a foe is still by a placed peril, or if rooted, on it
_FIRST_BLOW = 0.01  # the worth of the first pick of places
_FUSS = 0.0005  # what a step or an aim must gain, to be taken
_PER_INCH = 0.002  # of a detour, for each round gone, so that nobody keeps away for long


def weigh_turn(view: View[Any], usual: Pick, mode: type[Duel]) -> Worths:
    """`usual` is what the veteran makes of the turn as written. Empty if that must do."""
    world, choice, me = view.world, view.choice, view.choice.who
    foe = foe_in_mind(view, choice.option(usual))
    duel = mode(world, me, foe or nearest_enemy(view))
    if not duel.can_be_weighed:
        return []
    turn = _Turn(view, duel)
    worths = turn.attacks(usual) if foe else turn.walks(usual)
    for other in foes(world, me) if foe else ():
        if other != foe and (second := mode(world, me, other)).can_be_weighed:
            worths += _Turn(view, second).attacks(Pick(f"attack:{other}"))
    worths = best_first(worths)
    while len(worths) > 1 and not is_safe(view, worths[0][0]):
        del worths[0]
    buys = [(pick, worths[0][1] + gain) for pick, gain in turn.purchases()]
    best: dict[Pick, float] = {}
    for pick, worth in best_first(worths + buys):
        best.setdefault(pick, worth)
    return list(best.items())


def weigh_gifts(view: View[Any], mode: type[Duel]) -> Worths:
    duel = mode(view.world, view.choice.who, nearest_enemy(view))
    picks = {gift_of(option): Pick(option.id) for option in view.choice.options}
    gifts = _best_gifts(duel, list(picks)) if duel.can_be_weighed else []
    return best_first([(picks[gift], worth) for gift, worth in gifts])


def weigh_placings(view: View[Any], mode: type[Duel]) -> Worths:
    me, foe, worths = view.choice.who, nearest_enemy(view), Worths()
    if not mode(view.world, me, foe).can_be_weighed:
        return []
    for option in view.choice.options:
        if option.target == foe:
            trial = view.imagine(Rng(0))
            trial.halts = lambda world: True
            trial.answer(Pick(option.id))
            world = trial.checkpoint
            ground, parted = Ground(mode(world, me, foe)), foe not in foes(world, me)
            worths.append(
                (Pick(option.id), ground.standing(place(world, me), ground.foe_at, parted))
            )
    return best_first(worths)


def _best_gifts(duel: Duel, gifts: list[str]) -> list[tuple[str, float]]:
    likely = sorted(gifts, key=duel.rank_of_gift, reverse=True)[:_GIFTS_WEIGHED]
    return [(gift, duel.worth_of_gift(gift)) for gift in likely]


class _Turn:
    def __init__(self, view: View[Any], duel: Duel) -> None:
        self.view, self.world, self.duel, self.ground = view, view.world, duel, Ground(duel)
        self.favour = view.world.rules.favour

    def _offers(self, verb: str) -> bool:
        return self.view.choice.option(Pick(verb)) is not None

    @cached_property
    def gift(self) -> float:
        """The worth of the best one."""
        gifts = [gift.id for gift in self.world.rules.gifts(self.world, self.duel.me)]
        return max([worth for _, worth in _best_gifts(self.duel, gifts)], default=0.0)

    @cached_property
    def token(self) -> float:
        """The worth of one that is kept."""
        duel, costs = self.duel, self.favour.costs
        plain, cheered = (duel.later_blow(duel.me, False, Stand(cheers=n)).worth for n in (0, 1))
        kept = _KEPT if room_for_favour(self.world, duel.me) else _KEPT_IF_FULL
        as_a_cheer = kept * (cheered - plain) / max(1, costs.cheer)
        return max(_FUSS, as_a_cheer, _TOWARD_A_GIFT * self.gift / max(1, costs.gift))

    def purchases(self) -> Iterator[tuple[Pick, float]]:
        """Each with its gain over the tokens that it costs. The turn goes on after them."""
        if self._offers(GIFT):
            yield Pick(GIFT), self.gift - max(1, self.favour.costs.gift) * self.token
        if self._offers(PERIL) and self.favour.costs.peril:
            gain = self._peril() - self.favour.costs.peril * self.token
            if gain < 0 or self._has_room_for_a_peril():
                yield Pick(PERIL), gain

    def _has_room_for_a_peril(self) -> bool:
        """By this foe: it is on offer if there is room by any."""
        trial = self.view.imagine(Rng(0))
        trial.answer(Pick(PERIL))
        choice = trial.settle()
        options = choice.options if choice and choice.placing else ()
        return any(option.target == self.duel.foe for option in options)

    def _peril(self) -> float:
        """The die has yet to say which, so this goes by the likeliest."""
        duel, perils, weights = self.duel, self.world.rules.tables[PERILS], self.world.rules.arena
        likeliest = max(perils, key=lambda peril: weights.perils.get(peril, perils[peril].weight))
        harm = duel.harm(duel.foe, Source("peril", likeliest))
        if not duel.reach(duel.foe):
            return _STAYS_ON * harm
        if duel.foe not in foes(self.world, duel.me):
            return 0.0
        strike, shove = (duel.later_blow(duel.me, way, Stand()) for way in (False, True))
        return _STAYS_NEAR * (shove.worth + shove.far * harm - strike.worth)

    def walks(self, usual: Pick) -> Worths:
        """Where there is nobody to attack, the usual walk or one that ends somewhere safer."""
        risk, per_inch = self.ground.risk, _PER_INCH * self.world.fact(Round).number
        picks = dict.fromkeys([safer(self.view, usual, risk, per_inch), usual])
        worths = [(pick, -risk(end_of(self.view, pick))) for pick in picks]
        if (option := self.view.choice.option(usual)) and option.verb == "approach":
            waits = self.duel.ways_to_wait(self.view)
            worths += [(pick, _FIRST_BLOW - risk(end_of(self.view, pick))) for pick in waits]
        return worths

    def attacks(self, usual: Pick) -> Worths:
        view, foe = self.view, self.duel.foe
        if not (plain := view.choice.option(usual)):
            return []
        stands, attacks = end_of(view, usual), plain.verb == "attack"
        if stands.distance(self.ground.foe_at) > self._touching(foe):
            return [(usual, 0.0)]  # a blow from afar, which nothing on the ground bears on
        shoves = {aim_of(option): Pick(option.id) for option in options_at(view, foe, SHOVE)}
        worths = list(self._from_here(usual, stands, shoves, attacks))
        fan = aims_of(self.ground.rules) if shoves else []
        for option in options_at(view, foe, CIRCLE):
            assert option.point
            plans = self._blows(option.point, fan, attacks)
            worths.append((Pick(option.id), max(worth for _, _, worth in plans) - _FUSS))
        return worths

    def _touching(self, foe: Entity) -> float:
        return self.ground.radius + self.world[Base][foe].radius + 2 * TOUCH

    def _from_here(
        self, strike: Pick, stands: Point, shoves: dict[int, Pick], attacks: bool
    ) -> Iterator[tuple[Pick, float]]:
        for aim, cheers, worth in self._blows(stands, list(shoves), attacks):
            yield Pick(CHEER) if cheers else strike if aim is None else shoves[aim], worth
        if self._offers(FLOURISH):
            parted = self.duel.foe not in foes(self.world, self.duel.me)
            stay = self.ground.standing(place(self.world, self.duel.me), self.ground.foe_at, parted)
            earned = self.favour.earns.flourish * self.token
            yield Pick(FLOURISH), self.duel.flourish() + earned + stay - _FUSS

    @cached_property
    def _cheers(self) -> list[tuple[int, float]]:
        """Each number of them that could be bought, and its price."""
        if not (self._offers(CHEER) and (cost := self.favour.costs.cheer)):
            return [(0, 0.0)]
        most = (tokens_of(self.world, self.duel.me) or 0) // cost
        return [(count, count * cost * self.token) for count in range(min(most, 3) + 1)]

    def _blows(
        self, at: Point, aims: list[int], attacks: bool
    ) -> Iterator[tuple[int | None, int, float]]:
        """From one place: each aim, or None for a strike, with each count of cheers."""
        duel, ground, foe_at = self.duel, self.ground, self.ground.foe_at
        stay = ground.standing(at, foe_at, parted=False)
        if not attacks:
            yield None, 0, stay
            return
        corners, cornered = self._corners(duel.me, at, foe_at), self._corners(duel.foe, foe_at, at)
        behind = ground.harm_behind(duel.me, at, foe_at)
        stands = [(Stand(corners, cornered, behind, n), price) for n, price in self._cheers]
        slides, underfoot = duel.slides, ground.underfoot(duel.foe, foe_at, parted=False)
        for aim in (None, *aims):
            blows = [(duel.blow(aim is not None, stand), stand, price) for stand, price in stands]
            far = near = 0.0
            if aim is not None:
                end, harm = ground.slide(at, aim, slides.stalemate_shove)
                near = harm + ground.underfoot(duel.foe, end, parted=True) - underfoot
            if blows[-1][0].far:
                end, harm = ground.slide(at, aim or 0, slides.shove)
                if aim and not (harm or near > 0 or ground.underfoot(duel.foe, end, parted=True)):
                    continue  # it is much the same as a straight shove
                far = harm + ground.standing(at, end, True, shoved=aim is not None) - stay
            for blow, stand, price in blows:
                worth = stay + blow.worth + blow.far * far + blow.near * near - price
                yield aim, stand.cheers, worth - (0 if aim is None else _FUSS * (1 + abs(aim) / 90))

    def _corners(self, attacker: Entity, at: Point, defender_at: Point) -> bool:
        within, defender = self.ground.rules.cornered_within, self.duel.other(attacker)
        close = any(
            not near.turns and near.room <= within for near in self.ground.near(defender_at)
        )
        if not close and len(self.world[Base]) == 2:
            return False
        return is_cornered(self.world, attacker, defender, {attacker: at, defender: defender_at})
