"""The exact chance of outlasting a foe toe to toe, found by walking the rules."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.board.physics import solve
from game.bots.common.free_for_all import strength_from
from game.bots.ott.worth import burden
from game.engine.body import Base, place
from game.engine.events import Modifier
from game.engine.odds import Exchange
from game.engine.questions import Rule
from game.engine.world import Entity
from game.modes.common.spectacle.reprieve.sparing import Reprieves
from game.modes.ott.exchanges import either_leg, gains
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, kit_of, usual_kit, weapons_in, weapons_of
from game.modes.ott.odds import face_to_face
from game.modes.ott.rules.attack import Declaration, winning_lead
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld, Ruleset


class Form(NamedTuple):
    """What a fighter has to fight with."""

    kit: Kit
    spare: str | None  # the weapon that they would take up, if they had none and broke free
    reprieves: int = 0


def rearmed(rules: Ruleset, form: Form) -> Form:
    kit = form.kit
    assert form.spare
    held = (form.spare, *kit.held)[: kit.arms]
    held = held if rules.hands(held) <= kit.arms else held[:1]
    return Form(kit._replace(held=held), None, form.reprieves)


@lru_cache(maxsize=4096)
def brawl_odds(
    rules: OttRules, a_kit: Kit, b_kit: Kit, bonus: int = 0, declared: str = Declaration.WOUND
) -> tuple[float, float]:
    """The chance that each wins one brawl, in which A adds a bonus."""
    world, a, b = face_to_face(rules, a_kit, b_kit)
    lead, adds = winning_lead(world, declared), (Modifier(bonus, ""),)
    rule = partial(contest, title="", a=a, b=b, winning_lead=lead, a_adds=adds)
    odds = Exchange(world, rule, solve).promptly()
    return float(odds.shares.get(a, 0)), float(odds.shares.get(b, 0))


Left = list[tuple[Form | None, float]]  # each thing that a victim may be left as. None is death


@lru_cache(maxsize=4096)
def wounds(rules: OttRules, a_kit: Kit, b_kit: Kit, reprieves: int) -> Left:
    """Of B, when A wins a brawl."""
    return left_by(rules, a_kit, b_kit, reprieves, strike)


def strike(world: OttWorld, a: Entity, b: Entity) -> Rule[object]:
    return wound(world, Blow(a, b, place(world, a)), weapons_of(world, a))


def left_by(
    rules: OttRules,
    a_kit: Kit,
    b_kit: Kit,
    reprieves: int,
    harm: Callable[[OttWorld, Entity, Entity], Rule[object]],
) -> Left:
    """An effect would let a duel go round in circles, so its burden counts as a chance of death."""
    world, a, b = face_to_face(rules, a_kit, b_kit)
    if reprieves:
        world.put(b, Reprieves(reprieves))

    def rule(trial: OttWorld) -> Rule[tuple[Form | None, float]]:
        yield from harm(trial, a, b)
        theirs, mine = (burden(rules.tables, gains(world, trial, who)) for who in (b, a))
        doom = max(0, min(1, theirs - mine))
        if b not in trial[Base]:
            return None, doom
        return Form(kit_of(trial, b)._replace(effects=()), None, reprieves_of(trial, b)), doom

    def worth(seat: int, outcome: tuple[Form | None, float]) -> int:
        left = outcome[0]
        return -sum([2 + (item in rules.weapons) for item in left.kit.held]) if left else 10

    odds = Exchange(world, rule, solve, worth, either_leg).promptly()
    return [
        (form, float(share) * part)
        for (left, doom), share in odds.shares.items()
        for form, part in ((left, 1 - doom), (None, doom))
        if part
    ]


def for_the_roll(rules: OttRules, kit: Kit) -> Kit:
    """Only what bears on the brawl roll, so that like contests are worked out once."""
    held = [weapon for weapon in weapons_in(rules, kit.held) if rules.weapons[weapon].brawl]
    return Kit(kit.build, tuple(held), (), kit.arms, kit.legs)


def after_a_win(rules: OttRules, a: Form, b: Form) -> Iterator[tuple[Form, Form | None, float]]:
    weapons = weapons_in(rules, a.kit.held)
    if weapons:
        for left, share in wounds(rules, Kit(a.kit.build, weapons), b.kit, b.reprieves):
            yield a, left and Form(left.kit, b.spare, left.reprieves), share
    elif a.spare and a.kit.legs:
        yield rearmed(rules, a), b, 1.0


@lru_cache(maxsize=32_768)
def outlasts(rules: OttRules, a: Form, b: Form) -> float:
    """Brawls that change nothing are left out, and every other one uses something up."""
    if not (a.kit.arms and b.kit.arms):
        return (1 + bool(a.kit.arms) - bool(b.kit.arms)) / 2
    a_wins, b_wins = brawl_odds(rules, for_the_roll(rules, a.kit), for_the_roll(rules, b.kit))
    chance = changes = 0.0
    for winner, loser, share in after_a_win(rules, a, b):
        if (winner, loser) != (a, b):
            chance += a_wins * share * (outlasts(rules, winner, loser) if loser else 1)
            changes += a_wins * share
    for winner, loser, share in after_a_win(rules, b, a):
        if (winner, loser) != (b, a):
            chance += b_wins * share * (outlasts(rules, loser, winner) if loser else 0)
            changes += b_wins * share
    return chance / changes if changes else 0.5


def form_of(rules: Ruleset, kit: Kit, reprieves: int = 0) -> Form:
    return Form(kit, next(iter(weapons_in(rules, kit.held)), None), reprieves)


def reprieves_of(world: OttWorld, fighter: Entity) -> int:
    return world[Reprieves].get(fighter, Reprieves(0)).left


@lru_cache(maxsize=4096)
def strength(rules: OttRules, form: Form) -> float:
    usual = Form(usual_kit(rules), None)
    return strength_from(outlasts(rules, form, usual))


def strength_of(rules: OttRules, kit: Kit) -> float:
    return strength(rules, form_of(rules, kit))
