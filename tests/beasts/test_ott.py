"""A beast in an OTT fight, with scripted dice."""

import pytest

from game.careers.registry import GAMES, load_tables
from game.engine.events import Fell
from game.engine.point import Point
from game.modes.common.beasts.releasing import release
from game.modes.common.beasts.state import Wild
from game.modes.ott.components import Tally
from tests.modding.folders import write
from tests.ott.fights import ARM, DISARM, HEAD, LEG, LOSE, WIN, flat, stage


def beside(tables, kind, x=1.5, **more):
    """It is A's turn, in the middle. B stands far off."""

    def let_in(world):
        release(world, kind, Point(x, 0))

    fight = stage(tables, "sword", "sword", at=((0, 0), (-10, 0)), prepare=let_in, **more)
    return fight, fight.c


@pytest.mark.parametrize(("face", "lost"), [(DISARM, 0), (LEG, 1), (ARM, 1), (HEAD, 2)])
def test_a_line_costs_it_wounds(tables, face, lost):
    fight, bear = beside(tables, "bear")
    fight.brawl(WIN, face, foe=bear)
    assert fight.world[Wild][bear].wounds_lost == lost


def test_one_deadly_blow_kills_the_lion(tables):
    fight, lion = beside(tables, "lion")
    assert not fight.brawl(WIN, HEAD, foe=lion).alive(lion)


def test_killing_it_is_no_kill_and_ends_nothing(tables):
    fight, boar = beside(tables, "boar")
    fight.brawl(WIN, HEAD, foe=boar)
    assert not (fight.alive(boar) or fight.result)
    assert fight.tally(fight.a) == Tally(brawls=1)


def test_it_adds_its_bonus_and_takes_a_limb_with_nobody_asked(tables):
    fight, lion = beside(tables, "lion")
    fight.brawl([2, 3], 3, foe=lion)
    assert fight.lost(fight.a) == ("left_arm",)


def test_its_kill_leaves_the_other_side_the_winner(tables):
    fight, lion = beside(tables, "lion")
    fight.brawl(LOSE, 6, foe=lion)
    assert [fall.by for fall in fight.heard(Fell)] == [lion]
    assert fight.result.winners == (1,)


def test_it_plays_after_the_fighters(tables):
    fight, lion = beside(tables, "lion", x=6)
    fight.pick("end", "end", "end", "end")
    assert (fight.choice.who, fight.choice.kind, fight.choice.against) == (fight.a, "defend", lion)
    fight.pick("wound", dice=flat([WIN, 5]))
    assert fight.lost(fight.a) == ("left_leg",)


def test_it_can_be_shoved_into_a_pit(tables):
    fight, boar = beside(tables, "boar", terrain=[("spike_pit", 1, (4, 0))])
    fight.brawl(WIN, 6, foe=boar, mine="push")
    assert not fight.alive(boar)


def test_a_line_of_its_chart_may_be_a_list(tmp_path):
    mod = write(tmp_path, "beasts.yaml", "lion: {ott: {chart: {1-6: [lose_arm, lose_leg]}}}")
    fight, lion = beside(load_tables([mod], GAMES["ott"]), "lion")
    fight.brawl([2, 3], 3, foe=lion)
    assert len(fight.lost(fight.a)) == 2
