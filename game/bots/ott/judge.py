"""Judges OTT by the exact chance of outlasting a foe toe to toe, found by walking the rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.board.physics import solve
from game.bots.common.free_for_all import share_of, side_of, strength_from
from game.bots.common.judge import Judge
from game.bots.common.stalling import hangs_back
from game.bots.ott import footwork
from game.engine.body import Base, Fighter, enemies, place, standing
from game.engine.gear import Item, on_the_sand
from game.engine.match import View
from game.engine.numbers import total
from game.engine.odds import Exchange
from game.engine.questions import Choice, Pick, Rule
from game.engine.rules import Result, Round
from game.engine.world import FIGHT, Entity
from game.modes.common.contact import foes
from game.modes.ott.components import Turn
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, is_weapon, kit_of, move_of, weapons_of
from game.modes.ott.odds import duel, duel_rules
from game.modes.ott.rules.attack import Declaration, winning_lead
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.gear import must_give_up
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.throwing import throwable
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld, Ruleset
from game.modes.ott.tables import Effect

_LIKELY = 0.3  # a line this likely is followed on through the other fighters' turns
_WORTH_SETTLING = 0.02  # and one this likely, until a loose weapon has been taken up
_MOST_ROUNDS = 3
_GETS_THERE_FIRST = 0.85  # to a weapon on the sand, for the nearer of two
_OF_EACH_VERB = 3
_DEEDS = ("attack", "throw", "fetch", "pull")


class Form(NamedTuple):
    kit: Kit
    spare: str | None  # the weapon that they would take up, if they had none and broke free


def _armed(book: Ruleset, kit: Kit) -> bool:
    return any(each in book.weapons for each in kit.held)


def _rearmed(form: Form) -> Form:
    kit = form.kit
    assert form.spare
    return Form(kit._replace(held=(form.spare, *kit.held)[: kit.arms]), None)


def _square_up(book: OttRules, a: Kit, b: Kit) -> tuple[OttWorld, Entity, Entity]:
    world = duel(book, a, b, throw=False).world
    first, second = standing(world)
    return world, first, second


@lru_cache(maxsize=1024)
def _contest(book: OttRules, a_kit: Kit, b_kit: Kit) -> tuple[float, float]:
    """The chance that each wins one brawl."""
    world, a, b = _square_up(book, a_kit, b_kit)
    words = dict.fromkeys((a, b, None), "")
    lead = winning_lead(world)
    odds = Exchange(world, lambda trial: contest(trial, "", a, b, lead, words), solve).promptly()
    return float(odds.shares.get(a, 0)), float(odds.shares.get(b, 0))


@lru_cache(maxsize=4096)
def _wounds(book: OttRules, a_kit: Kit, b_kit: Kit) -> list[tuple[Kit | None, float]]:
    """What B is left with when A wins a brawl. None is death."""
    world, a, b = _square_up(book, a_kit, b_kit)

    def rule(trial: OttWorld) -> Rule[Kit | None]:
        yield from wound(trial, Blow(a, b, place(trial, a)), weapons_of(trial, a))
        return kit_of(trial, b) if b in trial[Base] else None

    def worth(seat: int, left: Kit | None) -> int:
        return -sum([2 + (each in book.weapons) for each in left.held]) if left else 10

    def either_leg(choice: Choice) -> Pick | None:
        return Pick(choice.options[0].id) if choice.options[0].verb == Effect.LOSE_LEG else None

    odds = Exchange(world, rule, solve, worth, either_leg).promptly()
    return [(left, float(share)) for left, share in odds.shares.items()]


def _after_a_win(book: OttRules, a: Form, b: Form) -> Iterator[tuple[Form, Form | None, float]]:
    weapons = tuple([each for each in a.kit.held if each in book.weapons])
    if weapons:
        for left, share in _wounds(book, Kit(a.kit.build, weapons), b.kit):
            yield a, left and Form(left, b.spare), share
    elif a.spare and a.kit.legs:
        yield _rearmed(a), b, 1.0


@lru_cache(maxsize=32_768)
def _outlasts(book: OttRules, a: Form, b: Form) -> float:
    """Brawls that change nothing are left out, and every other one uses something up."""
    if not (a.kit.arms and b.kit.arms):
        return (1 + bool(a.kit.arms) - bool(b.kit.arms)) / 2
    bare = [Kit(kit.build, (), (), kit.arms, kit.legs) for kit in (a.kit, b.kit)]
    a_wins, b_wins = _contest(book, *bare)
    chance = changes = 0.0
    for winner, loser, share in _after_a_win(book, a, b):
        if (winner, loser) != (a, b):
            chance += a_wins * share * (_outlasts(book, winner, loser) if loser else 1)
            changes += a_wins * share
    for winner, loser, share in _after_a_win(book, b, a):
        if (winner, loser) != (b, a):
            chance += b_wins * share * (_outlasts(book, loser, winner) if loser else 0)
            changes += b_wins * share
    return chance / changes if changes else 0.5


def _as_new(book: Ruleset, kit: Kit) -> Form:
    return Form(kit, next((each for each in kit.held if each in book.weapons), None))


@lru_cache(maxsize=4096)
def _strength(book: OttRules, form: Form) -> float:
    usual = Form(Kit(book.fight.usual_build, (book.fight.usual_weapon,)), None)
    return strength_from(_outlasts(book, form, usual))


def strength_of(book: OttRules, kit: Kit) -> float:
    return _strength(book, _as_new(book, kit))


def _forms(world: OttWorld, fighter: Entity) -> list[tuple[Form, float]]:
    """What they will next fight with, and how likely that is."""
    kit = kit_of(world, fighter)
    if _armed(world.rules, kit) or not kit.arms:
        return [(_as_new(world.rules, kit), 1.0)]
    at = place(world, fighter)
    loose = [item for item in on_the_sand(world) if is_weapon(world, item)]
    if not loose:
        return [(Form(kit, None), 1.0)]
    gap, weapon = min((at.distance(place(world, item)), item) for item in loose)
    form, reach = Form(kit, world[Item][weapon].id), move_of(world, fighter) + 1
    if gap > reach:
        return [(form, reach / gap), (Form(kit, None), 1 - reach / gap)]
    lies = place(world, weapon)
    if foes(world, fighter) or any(
        lies.distance(place(world, each)) < gap for each in enemies(world, fighter)
    ):
        return [(form, 1.0)]
    return [
        (_as_new(world.rules, _rearmed(form).kit), _GETS_THERE_FIRST),
        (form, 1 - _GETS_THERE_FIRST),
    ]


def _scrambles(world: OttWorld, me: Entity) -> bool:
    """Whether it is still open who gets to a loose weapon, where that is what counts."""
    if foes(world, me) or not any(is_weapon(world, item) for item in on_the_sand(world)):
        return False
    return len(world[Base]) == 2 or not weapons_of(world, me)


class OttJudge(Judge):
    margin = 0.004
    spread = 0.15
    lines = 300
    sees_midway = True

    def candidates(self, view: View[Ruleset], usual: Pick) -> list[Pick]:
        world, choice = view.world, view.choice
        at = place(world, choice.who)
        verbs: dict[str, list[tuple[float, str]]] = {}
        for option in choice.options:
            target = option.target if choice.roaming else None
            gap = at.distance(place(world, target)) if target else 0
            verbs.setdefault(option.verb, []).append((gap, option.id))
        nearest = {each for among in verbs.values() for _, each in sorted(among)[:_OF_EACH_VERB]}
        picks = [pick for pick in super().candidates(view, usual) if pick.id in nearest]
        duelling = len(world[Base]) == 2
        if (habit := self.habit(view)) and duelling:
            # Putting a free throw off would look just as good as making it, turn after turn.
            return [
                habit,
                *(each for each in picks if each != habit and each.id.startswith(_DEEDS)),
            ]
        if habit and habit not in picks:
            picks.insert(0, habit)
        lures = duelling and throwable(world, choice.who)
        return picks + (footwork.just_out_of_reach(view) if lures else [])

    def stalls(self, view: View[Ruleset], pick: Pick, usual: Pick) -> bool:
        choice = view.choice
        option = choice.option(pick)
        item = option.target if option and option.verb == "fetch" and choice.roaming else None
        if choice.kind == "swap" or (item and must_give_up(view.world, choice.who, item)):
            return True  # swaps are the veteran's, or it could fetch and decline a thing for ever
        if pick.id == Declaration.PUSH:  # out of one brawl, to wait for the end of the others
            return len(view.world[Base]) > 2
        return hangs_back(view, pick, usual) and pick != self.habit(view)

    def habit(self, view: View[Ruleset]) -> Pick | None:
        return footwork.free_throw(view)

    def stops(self, view: View[Ruleset], world: OttWorld, likelihood: float) -> bool:
        turn, me = world[Turn].get(FIGHT), view.choice.who
        rounds = world.fact(Round).number - view.world.fact(Round).number
        if me not in world[Base] or rounds >= _MOST_ROUNDS:
            return True
        if likelihood >= _WORTH_SETTLING and _scrambles(world, me):
            return False
        if turn and turn.fighter == view.world.fact(Turn).fighter and not rounds:
            return turn.thrown and likelihood < 1 and bool(weapons_of(world, me))
        if likelihood < _LIKELY or not view.choice.roaming:
            return True
        circling = likelihood == 1 and len(world[Base]) == 2 and not foes(world, me)
        return turn is not None and turn.fighter == me and not circling

    def worth(self, world: OttWorld, seat: int) -> float:
        return self.chance(world, seat, aloof=True)

    def chance(self, world: OttWorld, seat: int, aloof: bool = False) -> float:
        if FIGHT in world[Result]:
            return super().chance(world, seat)
        book = duel_rules(world.rules.tables, frozenset())
        forms = {each: _forms(world, each) for each in world[Base]}
        ours = [each for each in forms if world[Fighter][each].side == side_of(world, seat)]
        if len(forms) == 2 and len(ours) == 1:
            mine = forms.pop(ours[0])
            (theirs,) = forms.values()
            return total([p * q * _outlasts(book, a, b) for a, p in mine for b, q in theirs])
        strengths = {
            fighter: total([share * _strength(book, form) for form, share in each])
            for fighter, each in forms.items()
        }
        return share_of(world, seat, strengths, aloof)
