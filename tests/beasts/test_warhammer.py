"""A beast in a Warhammer-stat bout, with scripted dice."""

from game.engine.events import Pushed
from game.engine.point import Point
from game.modes.common.beasts.hunting import prey_of
from game.modes.common.beasts.releasing import release
from game.modes.common.contact import foes, lock
from game.modes.warhammer.components import Beaten
from game.modes.warhammer.events import MercyAsked
from game.modes.warhammer.rules.ending import call_for_verdicts
from tests.warhammer.bouts import A_FIRST, MISS, Staged, stage


def beside(tables, kind, at, locked=False, **more):
    """A stands in the middle, and B far off."""
    world = stage(tables, "hand_weapon", "hand_weapon", at=((0, 0), (-10, 0)), **more).match.origin
    bout = Staged(world)
    beast = release(world, kind, Point(at, 0))
    if locked:
        lock(world, bout.a, beast)
    return Staged(world), beast


def test_it_rolls_no_initiative_takes_no_stance_and_charges_last(tables):
    bout, lion = beside(tables, "lion", 6, house=["stances"])
    bout.play(A_FIRST, MISS, MISS, MISS, picks=["end", "end", "steady"])
    assert bout.attackers == [lion, lion, bout.a]


def test_it_charges_no_further_than_its_move(tables):
    bout, bear = beside(tables, "bear", 6)
    bout.play(A_FIRST, picks=["end", "end"])
    assert not foes(bout.world, bear)


def test_the_boar_tosses_whoever_it_hits(tables):
    bout, _ = beside(tables, "boar", 6)
    bout.play(A_FIRST, [6, 1], picks=["end", "end"])
    assert [push.who for push in bout.heard(Pushed)] == [bout.a]


def test_it_remembers_who_hurt_it(tables):
    bout, boar = beside(tables, "boar", 1.2, locked=True)
    bout.play(A_FIRST, [6, 5, 4], MISS, picks=["end"])
    assert (bout.profile(boar).w, prey_of(bout.world, boar)) == (1, bout.a)


def test_a_slain_beast_faces_no_verdict_and_the_bout_goes_on(tables):
    bout, boar = beside(tables, "boar", 1.2, locked=True)
    bout.play(A_FIRST, [6, 5, 6], picks=["end"])
    assert boar in bout.world[Beaten]
    assert bout.figure(boar).posture == "dead"
    assert not (bout.match.result or bout.heard(MercyAsked) or call_for_verdicts(bout.world))
