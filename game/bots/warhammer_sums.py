"""What blows, shots and whole match-ups are worth to the veteran, by the rules' own odds."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.dice import D6
from game.engine.numbers import total
from game.modes.warhammer import building
from game.modes.warhammer.book import Book
from game.modes.warhammer.chain import Link
from game.modes.warhammer.effects import Condition
from game.modes.warhammer.kit import Kit
from game.modes.warhammer.needs import Needs, size_up, size_up_shot, to_cast_net, to_escape
from game.modes.warhammer.sparring import landings
from game.modes.warhammer.warrior import Warrior

# Temperament, not rules. Taking an enemy out is worth 1.
_SETBACKS = {"knocked_down": 0.05, "stunned": 0.2, "incapacitated": 1.0, None: 0.0}
_PER_STAT_LOST = 0.04
_DECISIVE = 1.6  # a bout takes several injuries, so the better fighter wins more than their share
_SHOOTING_ROUNDS = (
    0.75  # the share of its rounds in which a fighter with shots to spare looses them
)
TRIFLE = 1e-6


class _Blow(NamedTuple):
    harm: float
    stops: float  # the chance that it leaves the victim unable to strike back
    uses_parry: float
    parried: float
    connects: float


@lru_cache(maxsize=8192)
def _blow(book: Book, needs: Needs, wounds: int, ignored: frozenset[str]) -> _Blow:
    harm = stops = uses = parried = connects = 0.0
    for landing, share in landings(book, needs).shares.items():
        uses += share * bool(needs.parry and landing.reached(Link.PARRY))
        parried += share * (landing.link is Link.PARRY)
        connects += share * landing.reached(Link.SAVE)
        if landing.injury and landing.injury not in ignored:
            injury = book.injuries[landing.injury]
            setback = _SETBACKS[injury.leaves] + _PER_STAT_LOST * len(injury.lowers)
            harm += share * min(1.0, injury.wounds / wounds + setback)
            stops += share * bool(injury.leaves or injury.wounds >= wounds)
    return _Blow(harm, stops, uses, parried, connects)


def _against(victim: Warrior, needs: Needs) -> _Blow:
    return _blow(victim.book, needs, victim.kit.profile.w, frozenset(victim.traits().ignored()))


class Volley(NamedTuple):
    """A round's attacks."""

    harm: float
    upright: float  # the chance that the victim can still strike back
    ripostes: float  # the mean harm that comes back after parries
    shoves: float  # the chance of driving the victim off


@lru_cache(maxsize=8192)
def volley(attacker: Warrior, victim: Warrior) -> Volley:
    harm, upright, parries, spent = 0.0, 1.0, 0.0, {victim.parried: 1.0}
    hits, traits = [1.0], attacker.traits()  # the chance of each number of hits so far
    for hand in attacker.attacks([victim]):
        before, spent, stopped, connects = spent, {}, 0.0, 0.0
        for parried, share in before.items():
            needs = size_up(attacker, victim._replace(parried=parried), attacker.weapons[hand])
            blow = _against(victim, needs)
            harm, stopped = harm + share * blow.harm, stopped + share * blow.stops
            parries, connects = parries + share * blow.parried, connects + share * blow.connects
            for count, chance in ((parried, 1 - blow.uses_parry), (parried + 1, blow.uses_parry)):
                if chance:
                    spent[count] = spent.get(count, 0.0) + share * chance
        upright *= 1 - stopped
        steps = zip([*hits, 0.0], [0.0, *hits], strict=True)
        hits = [same * (1 - connects) + fewer * connects for same, fewer in steps]
    if (flurry := traits.lowest("flurry")) and not victim.stunned:
        stuns = total(hits[flurry.amount :])
        harm, upright = harm + stuns * _SETBACKS["stunned"], upright * (1 - stuns)
    shoves = 1 - hits[0] if traits.total("drives_back") else 0.0
    ripostes = 0.0
    if victim.ripostes:
        ripostes = parries * _against(attacker, size_up(victim, attacker, victim.weapons[-1])).harm
    return Volley(harm, min(upright, 1 - shoves), ripostes, shoves)


def trade(me: Warrior, foe: Warrior) -> tuple[float, float]:
    """The mean harm dealt and taken in one round."""
    mine, theirs = volley(me, foe), volley(foe, me)
    first = 0.5 if me.precedence == foe.precedence else float(me.precedence < foe.precedence)
    i_strike, they_strike = first + (1 - first) * theirs.upright, 1 - first + first * mine.upright
    return (
        mine.harm * i_strike + theirs.ripostes * they_strike,
        theirs.harm * they_strike + mine.ripostes * i_strike,
    )


def _share(dealt: float, taken: float, power: float = _DECISIVE) -> float:
    mine, theirs = ((each + TRIFLE) ** power for each in (dealt, taken))
    return float(mine / (mine + theirs))


def settled(warrior: Warrior) -> Warrior:
    """Once every passing state is over."""
    return Warrior(warrior.book, warrior.kit, conditions=warrior.conditions & {Condition.TIRED})


def prospects(me: Warrior, rivals: Sequence[Warrior]) -> float:
    """Roughly, the chance of outlasting the rivals toe to toe."""
    trades = [trade(settled(me), settled(foe)) for foe in rivals]
    return _share(max(each for each, _ in trades), total(each for _, each in trades))


def even_handed(me: Warrior, foe: Warrior) -> float:
    """My share of the harm done. Weighed by it, harm dealt and taken count in proportion."""
    return _share(*trade(settled(me), settled(foe)), power=1)


def edge(me: Warrior, foe: Warrior) -> float:
    """What one round adds to the chance of winning."""
    (dealt, taken), chance = trade(me, foe), prospects(me, [foe])
    return (1 - chance) * dealt - chance * taken


def shot(me: Warrior, foe: Warrior, gear: str) -> float:
    """The mean harm of one turn's shooting. A net's is what it adds to the rounds that it holds."""
    missile = me.book.gear[gear].missile
    assert missile
    if not missile.snare:
        return missile.volley * _against(foe, size_up_shot(me, foe, missile)).harm
    hit, slip = to_cast_net(me, foe)
    caught = _chance(hit.face) * (1 - _chance(slip.face) if slip else 1)
    me, free = settled(without(me, gear)), settled(foe)
    held = free._replace(net=gear)
    (dealt, taken), (more, less) = trade(me, free), trade(me, held)
    return (
        0.0 if foe.net else caught * (more - dealt + taken - less) / _chance(to_escape(held).face)
    )


def _chance(face: int) -> float:
    return (D6.sides + 1 - face) / D6.sides


def without(warrior: Warrior, gear: str) -> Warrior:
    return warrior._replace(kit=building.without_ware(warrior.book, warrior.kit, gear))


@lru_cache(maxsize=8192)
def outlook(book: Book, mine: Kit, theirs: Kit) -> float:
    """Roughly, the chance of winning a bout from its start, missiles and all."""
    me, foe = Warrior(book, mine), Warrior(book, theirs)
    dealt, taken = trade(me, foe)
    rounds = 1 / (max(dealt, taken) + TRIFLE)
    return _share(dealt + _barrage(me, foe, rounds), taken + _barrage(foe, me, rounds))


def _barrage(me: Warrior, foe: Warrior, rounds: float) -> float:
    """The harm of a bout's missiles, spread over its rounds."""
    missiles = {each: missile for each in me.kit.gear if (missile := me.book.gear[each].missile)}
    return total(
        shot(me, foe, each) * min(_SHOOTING_ROUNDS, missile.shots / missile.volley / rounds)
        for each, missile in missiles.items()
    )
