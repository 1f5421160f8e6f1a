"""Judges a bout by the exact chance of outlasting a foe toe to toe, blow by blow."""

from collections import defaultdict
from functools import lru_cache

from game.bots.champion.judge import Judge
from game.bots.champion.melee import share_of, side_of, strength_from
from game.engine.body import Base, Fighter
from game.engine.match import View
from game.engine.numbers import total
from game.engine.rules import Result, Round
from game.engine.setup import Spec
from game.engine.world import FIGHT
from game.modes.common.contact import foes
from game.modes.warhammer.blows import take_effect
from game.modes.warhammer.book import BoutWorld, Terms
from game.modes.warhammer.chain import Landing, Link
from game.modes.warhammer.components import Agenda, Health, Striking
from game.modes.warhammer.fighters import warrior_of
from game.modes.warhammer.kit import read_spec
from game.modes.warhammer.needs import size_up
from game.modes.warhammer.sparring import landings, square_up
from game.modes.warhammer.warrior import Warrior

_MOST_WOUNDS = 4  # more would make too many states to walk

Fates = dict[Warrior | None, float]  # None is out of the bout


@lru_cache(maxsize=4096)
def _injured(victim: Warrior, injury: str) -> Warrior | None:
    world, by, who = square_up(victim.book, victim.kit, victim.kit)
    world.put(who, Health(victim.kit.profile, victim.stunned, victim.down))
    take_effect(world, by, who, Landing(Link.INJURY, injury))
    if who not in world[Base]:
        return None
    health = world[Health][who]
    kit = victim.kit._replace(profile=health.profile._replace(m=victim.kit.profile.m))
    return Warrior(victim.book, kit, stunned=health.stunned, down=health.down)


@lru_cache(maxsize=16_384)
def _blow(attacker: Warrior, victim: Warrior, hand: int) -> Fates:
    needs, fates = (
        size_up(attacker, victim, attacker.weapons[hand]),
        defaultdict[Warrior | None, float](float),
    )
    bare = Warrior(victim.book, victim.kit, stunned=victim.stunned, down=victim.down)
    for landing, share in landings(victim.book, needs).shares.items():
        after = _injured(bare, landing.injury) if landing.injury else bare
        if after:
            parried = victim.parried + bool(needs.parry and landing.reached(Link.PARRY))
            after = after._replace(
                stance=victim.stance, conditions=victim.conditions, parried=parried
            )
        fates[after] += float(share)
    return fates


@lru_cache(maxsize=16_384)
def _volley(attacker: Warrior, victim: Warrior) -> Fates:
    fates: Fates = {victim: 1.0}
    for hand in attacker.attacks([victim]):
        before, fates = fates, defaultdict(float)
        for state, share in before.items():
            for after, chance in (_blow(attacker, state, hand) if state else {None: 1.0}).items():
                fates[after] += share * chance
    merged: Fates = defaultdict(float)
    for state, share in fates.items():
        merged[state and state._replace(parried=0)] += share
    return merged


@lru_cache(maxsize=4096)
def _rested(warrior: Warrior) -> Warrior:
    """As the next round finds them."""
    return Warrior(
        warrior.book, warrior.kit, stunned=warrior.stunned.later(), down=warrior.down.later()
    )


def _round(
    a: Warrior, b: Warrior, a_first: float
) -> tuple[float, dict[tuple[Warrior, Warrior], float]]:
    """The chance that A wins in this round, and of each way that both are left for the next."""
    won, both = 0.0, defaultdict[tuple[Warrior, Warrior], float](float)
    for first, second, turned, order in ((a, b, False, a_first), (b, a, True, 1 - a_first)):
        for struck, share in _volley(first, second).items() if order else ():
            if struck is None:
                won += order * share * (not turned)
                continue
            rested = _rested(struck)
            for answered, chance in _volley(struck, first).items():
                if answered is None:
                    won += order * share * chance * turned
                else:
                    pair = (rested, _rested(answered)) if turned else (_rested(answered), rested)
                    both[pair] += order * share * chance
    return won, both


def _left_in(a: Warrior, b: Warrior) -> tuple[int, int]:
    return a.kit.profile.w + b.kit.profile.w, a.stunned + a.down + b.stunned + b.down


@lru_cache(maxsize=16_384)
def _outlasts(a: Warrior, b: Warrior) -> float:
    """Rounds that bring the end no nearer are left out."""
    a_first = 0.5 if a.precedence == b.precedence else float(a.precedence < b.precedence)
    (chance, both), changes, left = _round(a, b, a_first), 1.0, _left_in(a, b)
    for pair, share in both.items():
        if _left_in(*pair) < left:
            chance += share * _outlasts(*pair)
        else:
            changes -= share
    return chance / changes if changes > 1e-9 else 0.5


@lru_cache(maxsize=16_384)
def _from_this_round(a: Warrior, b: Warrior, a_first: bool) -> float:
    chance, both = _round(a, b, a_first)
    return chance + total([share * _outlasts(*pair) for pair, share in both.items()])


@lru_cache(maxsize=4096)
def _strength(warrior: Warrior) -> float:
    return strength_from(_outlasts(warrior, Warrior(warrior.book, read_spec(warrior.book, Spec()))))


def _toe_to_toe(warrior: Warrior) -> Warrior:
    profile = warrior.kit.profile
    profile = profile._replace(m=1, w=min(profile.w, _MOST_WOUNDS))
    return warrior._replace(kit=warrior.kit._replace(profile=profile))


def _melee_opens(world: BoutWorld) -> bool:
    agenda = world[Agenda].get(FIGHT)
    return agenda is not None and agenda.phase == "melee" and FIGHT not in world[Striking]


class WarhammerJudge(Judge):
    margin = 0.002
    spread = 0.1
    lines = 60
    effort = 8_000
    sees_midway = True

    def stops(self, view: View[Terms], world: BoutWorld, likelihood: float) -> bool:
        me = view.choice.who
        if me not in world[Base] or world.fact(Agenda).phase == "verdicts":
            return True
        rounds = world.fact(Round).number - view.world.fact(Round).number
        if view.world.fact(Agenda).phase == "melee":
            return (
                world.fact(Agenda).phase != "melee"
                or not world.fact(Agenda).waiting
                or bool(rounds)
            )
        return _melee_opens(world) and (bool(rounds or foes(world, me)) or len(world[Base]) > 2)

    def worth(self, world: BoutWorld, seat: int) -> float:
        return self.chance(world, seat, aloof=True)

    def chance(self, world: BoutWorld, seat: int, aloof: bool = False) -> float:
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        warriors = {each: _toe_to_toe(warrior_of(world, each)) for each in world[Base]}
        ours = [each for each in warriors if world[Fighter][each].side == side_of(world, seat)]
        if len(warriors) != 2 or len(ours) != 1:
            strengths = {each: _strength(_rested(warriors[each])) for each in warriors}
            return share_of(world, seat, strengths, aloof)
        mine = warriors.pop(ours[0])
        (theirs,) = warriors.values()
        if _melee_opens(world) and len(order := world.fact(Agenda).waiting) == 2:
            return _from_this_round(mine, theirs, order[0] in ours)
        return _outlasts(_rested(mine), _rested(theirs))
