"""The exact chance of outlasting a foe toe to toe, found by walking the rules."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.board.physics import solve
from game.bots.common.free_for_all import strength_from
from game.bots.ott.worth import burden
from game.engine.body import Base, place
from game.engine.odds import Exchange
from game.engine.questions import Rule
from game.modes.ott.fight import OttRules
from game.modes.ott.fighters import Kit, kit_of, usual_kit, weapons_in, weapons_of
from game.modes.ott.forecast import either_leg, gains
from game.modes.ott.odds import face_to_face
from game.modes.ott.rules.attack import winning_lead
from game.modes.ott.rules.contest import contest
from game.modes.ott.rules.injuries import Blow
from game.modes.ott.rules.wounding import wound
from game.modes.ott.ruleset import OttWorld, Ruleset


class Form(NamedTuple):
    """What a fighter has to fight with."""

    kit: Kit
    spare: str | None  # the weapon that they would take up, if they had none and broke free


def rearmed(rules: Ruleset, form: Form) -> Form:
    kit = form.kit
    assert form.spare
    held = (form.spare, *kit.held)[: kit.arms]
    return Form(kit._replace(held=held if rules.hands(held) <= kit.arms else held[:1]), None)


@lru_cache(maxsize=1024)
def _contest(rules: OttRules, a_kit: Kit, b_kit: Kit) -> tuple[float, float]:
    """The chance that each wins one brawl."""
    world, a, b = face_to_face(rules, a_kit, b_kit)
    lead = winning_lead(world)
    odds = Exchange(world, lambda trial: contest(trial, "", a, b, lead), solve).promptly()
    return float(odds.shares.get(a, 0)), float(odds.shares.get(b, 0))


@lru_cache(maxsize=4096)
def _wounds(rules: OttRules, a_kit: Kit, b_kit: Kit) -> list[tuple[Kit | None, float]]:
    """What B is left with when A wins a brawl. None is death.

    An effect would let a duel go round in circles, so its burden counts as a chance of death.
    """
    world, a, b = face_to_face(rules, a_kit, b_kit)

    def rule(trial: OttWorld) -> Rule[tuple[Kit | None, float]]:
        yield from wound(trial, Blow(a, b, place(trial, a)), weapons_of(trial, a))
        theirs, mine = (burden(rules.tables, gains(world, trial, who)) for who in (b, a))
        left = kit_of(trial, b)._replace(effects=()) if b in trial[Base] else None
        return left, max(0, min(1, theirs - mine))

    def worth(seat: int, outcome: tuple[Kit | None, float]) -> int:
        left = outcome[0]
        return -sum([2 + (item in rules.weapons) for item in left.held]) if left else 10

    odds = Exchange(world, rule, solve, worth, either_leg).promptly()
    return [
        (kit, float(share) * part)
        for (left, doom), share in odds.shares.items()
        for kit, part in ((left, 1 - doom), (None, doom))
        if part
    ]


def _for_the_roll(rules: OttRules, kit: Kit) -> Kit:
    """Only what bears on the brawl roll, so that like contests are worked out once."""
    held = [weapon for weapon in weapons_in(rules, kit.held) if rules.weapons[weapon].brawl]
    return Kit(kit.build, tuple(held), (), kit.arms, kit.legs)


def _after_a_win(rules: OttRules, a: Form, b: Form) -> Iterator[tuple[Form, Form | None, float]]:
    weapons = weapons_in(rules, a.kit.held)
    if weapons:
        for left, share in _wounds(rules, Kit(a.kit.build, weapons), b.kit):
            yield a, left and Form(left, b.spare), share
    elif a.spare and a.kit.legs:
        yield rearmed(rules, a), b, 1.0


@lru_cache(maxsize=32_768)
def outlasts(rules: OttRules, a: Form, b: Form) -> float:
    """Brawls that change nothing are left out, and every other one uses something up."""
    if not (a.kit.arms and b.kit.arms):
        return (1 + bool(a.kit.arms) - bool(b.kit.arms)) / 2
    a_wins, b_wins = _contest(rules, _for_the_roll(rules, a.kit), _for_the_roll(rules, b.kit))
    chance = changes = 0.0
    for winner, loser, share in _after_a_win(rules, a, b):
        if (winner, loser) != (a, b):
            chance += a_wins * share * (outlasts(rules, winner, loser) if loser else 1)
            changes += a_wins * share
    for winner, loser, share in _after_a_win(rules, b, a):
        if (winner, loser) != (b, a):
            chance += b_wins * share * (outlasts(rules, loser, winner) if loser else 0)
            changes += b_wins * share
    return chance / changes if changes else 0.5


def form_of(rules: Ruleset, kit: Kit) -> Form:
    return Form(kit, next(iter(weapons_in(rules, kit.held)), None))


@lru_cache(maxsize=4096)
def strength(rules: OttRules, form: Form) -> float:
    usual = Form(usual_kit(rules), None)
    return strength_from(outlasts(rules, form, usual))


def strength_of(rules: OttRules, kit: Kit) -> float:
    return strength(rules, form_of(rules, kit))
