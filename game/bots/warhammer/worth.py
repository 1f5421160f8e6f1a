"""What blows, shots and whole match-ups are worth to the veteran.

The rules say what a round can bring, and how likely that is. This only puts a price on it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.bots.warhammer import played
from game.bots.warhammer.duel import (
    NO_BLOWS,
    A,
    Moment,
    Outcome,
    hurt,
    injuries_from,
    next_swing,
    openings,
    ways_to_land,
)
from game.bots.warhammer.duel_odds import with_and_without_steps
from game.engine.numbers import total
from game.modes.common.steps.components import ActiveEffect
from game.modes.warhammer.blows import Landing, Needs
from game.modes.warhammer.components import Duration
from game.modes.warhammer.kit import Kit, make_kit, starting_profile
from game.modes.warhammer.modifiers import Condition
from game.modes.warhammer.odds import landings, rounds_netted
from game.modes.warhammer.rules import building
from game.modes.warhammer.rules.striking import Aftermath, Blow, Queue
from game.modes.warhammer.rules.target_numbers import (
    needs_of_hazard,
    needs_of_shot,
    to_cast_net,
    to_escape,
)
from game.modes.warhammer.rules.warrior import Warrior
from game.modes.warhammer.ruleset import WarhammerTables
from game.modes.warhammer.traits import wares_with_steps

# Judgement, not rules. Taking an enemy out is worth 1.
_KNOCKED_DOWN, _STUNNED = 0.05, 0.2
_PER_STAT_LOST = 0.04
DECISIVE = 1.6  # a bout takes several injuries, so the better fighter wins more than their share
_SHOOTING_ROUNDS = 0.75  # the share of rounds in which a fighter with shots to spare looses them
_LONGER_REACH = 1.08  # times the harm, for the blows that are struck before a lock is made
_SUREST = 0.98  # no sampled chance is trusted beyond this
EPSILON = 1e-6

_Stop = tuple[bool, Aftermath]  # whether a blow stops its victim striking, and what else it does


def harm_done(before: Warrior, after: Warrior) -> float:
    if after.out:
        return 1.0
    if after is before:
        return 0.0
    was, now = before.kit.profile, after.kit.profile
    wounds = was.w - now.w
    setback = _KNOCKED_DOWN if after.down > before.down else 0.0
    setback += _STUNNED if after.stunned > before.stunned else 0.0
    lives = (wounds + before.reprieves - after.reprieves) / (was.w + before.reprieves)
    return min(1.0, lives + setback + _PER_STAT_LOST * (sum(was) - sum(now) - wounds))


@lru_cache(maxsize=8192)
def _mean_harm_and_outcomes(blow: Blow, victim: Warrior) -> tuple[float, dict[Outcome, float]]:
    """A blow's mean harm, and its outcomes with that harm struck off, which leaves few to follow.

    All that is kept of an injury is whether the victim can still strike.
    """
    harm, merged, target = 0.0, defaultdict[_Stop, float](float), _as_a_victim(victim)
    for (landing, after), share in ways_to_land(victim.tables, blow).items():
        done, stops = _harm_of(target, landing, after.stuns)
        harm += share * done
        merged[stops, after] += share
    stopped = victim._replace(down=Duration.FRESH)
    return harm, {
        (after.applied_to_victim(stopped if stops else victim), after): share
        for (stops, after), share in merged.items()
    }


def _as_a_victim(warrior: Warrior) -> Warrior:
    """Without what only their own blows depend on, so that like ones are worked out once."""
    return warrior._replace(parried=0, rerolls=0, landed=0, to_hit=(), aim=None, cheer=0)


@lru_cache(maxsize=16_384)
def _harm_of(victim: Warrior, landing: Landing, stuns: bool = False) -> tuple[float, bool]:
    """And whether it keeps them from striking."""
    left = hurt(victim, landing).with_stun() if stuns else hurt(victim, landing)
    return harm_done(victim, left), left.out or not left.can_strike


class Trade(NamedTuple):
    """The means of one round."""

    dealt: float = 0.0
    taken: float = 0.0
    shoves: float = 0.0  # the chance of driving the foe off


def _weigh(starts: list[Moment]) -> Trade:
    dealt = taken = shoves = 0.0
    moments = dict.fromkeys(starts, 1 / len(starts))
    while moments:
        before, moments = moments, defaultdict(float)
        for moment, share in before.items():
            if not (swing := next_swing(moment)):
                continue
            harm, outcomes = _mean_harm_and_outcomes(swing.blow, swing.victim)
            if swing.by == A:
                dealt += share * harm
            else:
                taken += share * harm
            for (victim, after), chance in outcomes.items():
                if swing.queue_after(victim, after) is not NO_BLOWS:
                    moments[swing.leads_to(victim, after)] += share * chance
                if after.shove and swing.by == A:
                    shoves += share * chance
    a, b, _ = starts[0]
    return Trade(dealt * _potency(a, b), taken * _potency(b, a), shoves)


def _potency(warrior: Warrior, foe: Warrior) -> float:
    """What their harm is multiplied by, for all that one round toe to toe does not show."""
    tables = warrior.tables
    potency = _LONGER_REACH if tables.with_reach and warrior.reach > foe.reach else 1.0
    if warrior.has_steps:
        for ware in wares_with_steps(tables, warrior.kit):
            potency *= _worth_of_steps(tables, (ware,), ())
        for active in warrior.effects:
            if tables.effects[active.effect].when:
                potency *= _worth_of_steps(tables, (), (active,))
    return potency


@lru_cache(maxsize=1024)
def _worth_of_steps(
    tables: WarhammerTables, wares: tuple[str, ...], effects: tuple[ActiveEffect, ...]
) -> float:
    """Measured once, by whole duels between two rookies, of whom one has these."""
    rookie = starting_profile(tables)
    bearer = Warrior(tables, make_kit(tables, rookie, wares), effects=effects)
    chances = with_and_without_steps(bearer, Warrior(tables, Kit(rookie)))
    followed, ignored = (min(_SUREST, max(1 - _SUREST, chance)) for chance in chances)
    return float((followed / (1 - followed) * (1 - ignored) / ignored) ** (1 / DECISIVE))


@lru_cache(maxsize=8192)
def volley(attacker: Warrior, victim: Warrior) -> Trade:
    """Of the attacker's own attacks."""
    return _weigh([Moment(attacker, victim, Queue((A,)))])


@lru_cache(maxsize=8192)
def trade(me: Warrior, foe: Warrior) -> Trade:
    return _trade(_toe_to_toe(me), _toe_to_toe(foe))


@lru_cache(maxsize=8192)
def _trade(me: Warrior, foe: Warrior) -> Trade:
    return _weigh(openings(me, foe))


def _toe_to_toe(warrior: Warrior) -> Warrior:
    """Those who differ only in what a melee does not use are weighed once.

    All that counts of M and BS is whether an injury can still lower them.
    """
    profile = warrior.kit.profile
    plain = profile._replace(m=min(2, profile.m), bs=min(2, profile.bs), ld=0)
    return warrior._replace(kit=warrior.kit._replace(profile=plain))


def _share(dealt: float, taken: float, power: float = DECISIVE) -> float:
    mine, theirs = ((harm + EPSILON) ** power for harm in (dealt, taken))
    return float(mine / (mine + theirs))


def recovered(warrior: Warrior) -> Warrior:
    """Once every passing state is over, and each effect that ends with this round."""
    return Warrior(
        warrior.tables,
        warrior.kit,
        conditions=warrior.conditions & {Condition.TIRED},
        effects=warrior.effects and tuple(filter(partial(_lasts, warrior.tables), warrior.effects)),
        reprieves=warrior.reprieves,
    )


def _lasts(tables: WarhammerTables, active: ActiveEffect) -> bool:
    return active.until != 0 or "runs_out" in tables.effects[active.effect].when


def win_chance(me: Warrior, rivals: Sequence[Warrior]) -> float:
    """Roughly, the chance of outlasting the rivals toe to toe."""
    trades = [trade(recovered(me), recovered(foe)) for foe in rivals]
    return _share(max(one.dealt for one in trades), total(one.taken for one in trades))


def share_of_harm(me: Warrior, foe: Warrior) -> float:
    """My share of the harm done. Weighed by it, harm dealt and taken count in proportion."""
    dealt, taken, _ = trade(recovered(me), recovered(foe))
    return _share(dealt, taken, power=1)


def edge(me: Warrior, foe: Warrior) -> float:
    """What one round adds to the chance of winning."""
    (dealt, taken, _), chance = trade(me, foe), win_chance(me, [foe])
    return (1 - chance) * dealt - chance * taken


def mean_harm(victim: Warrior, needs: Needs) -> float:
    odds, target = injuries_from(victim.tables, needs).items(), _as_a_victim(victim)
    return total([share * _harm_of(target, landing)[0] for landing, share in odds])


def _mean_harm_with_steps(me: Warrior, foe: Warrior, gear: str, needs: Needs) -> float:
    """Of one shot: the share of the foe's chance of winning that it takes away."""
    before = win_chance(me, [foe])
    after = total(
        float(share) * chance * (1.0 if b.out else 0.0 if a.out else win_chance(a, [b]))
        for landing, share in landings(foe.tables, needs).shares.items()
        for (a, b, _), chance in played.after_shot(me, foe, gear, landing).items()
    )
    return (after - before) / (1 - before + EPSILON)


def hazard(victim: Warrior, kind: str) -> float:
    """The mean harm of this terrain's blow."""
    return mean_harm(victim, needs_of_hazard(kind, getattr(victim.tables.hazards, kind), victim))


@lru_cache(maxsize=4096)
def shot(me: Warrior, foe: Warrior, gear: str) -> float:
    """The mean harm of one turn's shooting. A net's is what it adds to the rounds that it holds."""
    missile = me.tables.gear[gear].missile
    assert missile
    if not missile.snare:
        needs = needs_of_shot(me, foe, me.tables.gear[gear])
        if me.has_steps or foe.has_steps:
            return missile.volley * _mean_harm_with_steps(me, foe, gear, needs)
        return missile.volley * mean_harm(foe, needs)
    if foe.net:
        return 0.0
    unarmed, free = recovered(without(me, gear)), recovered(foe)
    held = free._replace(net=gear)
    usual, netted = trade(unarmed, free), trade(unarmed, held)
    gain = netted.dealt - usual.dealt + usual.taken - netted.taken
    return gain * rounds_netted(me.tables, *to_cast_net(me, foe), to_escape(held))


def is_armed(warrior: Warrior) -> bool:
    return any(weapon in warrior.kit.ids for weapon in warrior.weapons)


def without(warrior: Warrior, gear: str) -> Warrior:
    return warrior._replace(kit=building.without_ware(warrior.tables, warrior.kit, gear))


@lru_cache(maxsize=8192)
def bout_win_chance(tables: WarhammerTables, mine: Kit, theirs: Kit) -> float:
    """Roughly, the chance of winning a bout from its start, missiles and all."""
    me, foe = Warrior(tables, mine), Warrior(tables, theirs)
    dealt, taken, _ = trade(me, foe)
    rounds = 1 / (max(dealt, taken) + EPSILON)
    return _share(dealt + _missile_harm(me, foe, rounds), taken + _missile_harm(foe, me, rounds))


def _missile_harm(me: Warrior, foe: Warrior, rounds: float) -> float:
    """The harm of a bout's missiles, spread over its rounds."""
    missiles = {item: missile for item in me.kit.gear if (missile := me.tables.gear[item].missile)}
    return total(
        shot(me, foe, item) * min(_SHOOTING_ROUNDS, missile.shots / missile.volley / rounds)
        for item, missile in missiles.items()
    )
