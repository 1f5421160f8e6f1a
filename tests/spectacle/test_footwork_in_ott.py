"""Each clause of footwork, as a fight of Gladiator OTT plays it."""

import pytest

from game.board.geometry import bearing, disc
from game.engine.body import Name
from game.engine.events import LimbLost, Rolled
from game.engine.point import Point
from game.engine.questions import END, Pick
from game.modes.common.events import DrivenBack, KnockedOn
from game.modes.common.marks import Marked
from game.modes.common.spectacle.favour.events import FavourGained
from game.modes.common.spectacle.footwork import words
from game.modes.common.spectacle.footwork.pitfalls import KeptClear
from game.modes.ott.components import Slain
from tests.ott.fights import BLANK, FAR, HEAD, LEG, TIE, WIN, apart, beset, duel, flat

ON = {"house": ["footwork"]}
LOCKED = {"locks": [(0, 1)], **ON}


def at(fight, fighter):
    return tuple(round(inches, 1) for inches in fight.at(fighter))


def places(fight):
    options = [option for option in fight.choice.options if option.verb == "circle"]
    centre = fight.at(fight.b)
    turns = [bearing(centre, option.point) for option in options if option.target == fight.b]
    return sorted(round(turn) % 360 for turn in turns)


def shove(fight, aim, *dice):
    return fight.pick(f"shove:{fight.b}:{aim}", "wound", dice=flat(dice))


def trapdoor(x, y):
    mark = Marked("trapdoor", disc(Point(x, y), 1), turns=3)
    return lambda world: world.spawn(mark, Name("Trapdoor"))


@pytest.mark.parametrize(
    ("spec", "offered"),
    [("sword", [90, 120, 150, 210, 240, 270]), ("legs=1", [150, 210]), ("legs=0", [])],
)
def test_how_far_a_fighter_circles_depends_on_their_legs(tables, spec, offered):
    assert places(duel(tables, spec, **LOCKED)) == offered


def test_circling_rolls_nothing_is_done_once_a_turn_and_can_be_taken_back(tables):
    fight = duel(tables, **LOCKED)
    fight.pick(f"circle:{fight.b}:9")
    assert (at(fight, fight.a), fight.foes(fight.a), places(fight)) == ((1, -1), (fight.b,), [])
    assert f"shove:{fight.b}:30" in fight.offered
    fight.match.undo()
    assert (at(fight, fight.a), len(places(fight))) == ((0, 0), 6)


def test_nobody_circles_into_the_wall_or_between_two_foes(tables):
    by_the_wall = duel(tables, at=((-1, 7.8), (0, 7.8), FAR), **LOCKED)
    assert places(by_the_wall) == [210, 240, 270]
    assert places(beset(tables, **ON)) == []


def test_a_fighter_arrives_at_any_place_that_the_move_reaches(tables):
    assert places(apart(tables, inches=7.7, **ON)) == [150, 180, 210]
    fight = apart(tables, inches=3, **ON)
    assert len(places(fight)) == 12
    fight.pick(f"circle:{fight.b}:0")
    assert (at(fight, fight.a), fight.foes(fight.a), places(fight)) == ((4, 0), (fight.b,), [])


@pytest.mark.parametrize(
    ("aim", "dice", "end"),
    [(0, WIN, (4, 0)), (30, WIN, (3.6, 1.5)), (-15, WIN, (3.9, -0.8)), (-30, TIE, (1.9, -0.5))],
)
def test_a_shove_slides_the_foe_the_way_that_it_is_aimed(tables, aim, dice, end):
    fight = duel(tables, **LOCKED)
    assert at(shove(fight, aim, dice), fight.b) == end


def test_from_a_distance_a_shove_walks_up_and_goes_straight(tables):
    fight = apart(tables, inches=3, **ON)
    assert [id for id in fight.offered if id.startswith("shove")] == [f"shove:{fight.b}:0"]
    assert at(shove(fight, 0, WIN), fight.b) == (6, 0)


def test_nobody_falls_into_the_same_pit_twice(tables):
    pit = [("spike_pit", 0.5, (2.8, 0))]
    fight = duel(tables, terrain=pit, locks=[(0, 1)], house=["footwork", "favour"])
    shove(fight, 0, TIE, BLANK).pick(END, END, END)
    pick = Pick(f"shove:{fight.b}:0")
    forecast = fight.world.rules.forecast(fight.world, fight.choice, pick, {})
    assert not any("spike pit" in ghost.label for ghost in forecast.ghosts)
    shove(fight, 0, WIN)
    assert len(fight.heard(KeptClear)) == 1
    assert [event.why for event in fight.heard(FavourGained)] == ["for a cunning shove"]


def test_12_12_the_armless_roll_for_their_own_shove(tables):
    fight = shove(duel(tables, "arms=0", **LOCKED), 0, WIN)
    assert at(fight, fight.b) == (4, 0)


def test_12_14_nobody_is_asked_which_leg(tables):
    fight = duel(tables, **LOCKED).brawl(WIN, LEG)
    assert len(fight.heard(LimbLost)) == 1


def test_even_a_stalemate_shoves_a_foe_into_a_pit(tables):
    fight = duel(tables, terrain=[("spike_pit", 0.5, (2.8, 0))], **LOCKED)
    assert shove(fight, 0, TIE, HEAD).world[Slain][fight.b].by == fight.a


@pytest.mark.parametrize(
    ("hindrance", "end"),
    [
        ({}, 2),
        ({"terrain": [("spike_pit", 0.5, (2.6, 0))]}, 1.5),
        ({"prepare": trapdoor(3, 0)}, 1.4),
    ],
)
def test_a_stalemate_of_blows_travels_but_stops_short_of_trouble(tables, hindrance, end):
    fight = duel(tables, **hindrance, **LOCKED).brawl(TIE)
    assert (at(fight, fight.b), at(fight, fight.a)) == ((end, 0), (round(end - 1, 1), 0))
    assert (len(fight.heard(DrivenBack)), fight.foes(fight.a)) == (1, (fight.b,))


def test_no_ground_is_given_by_one_who_pushes_or_to_one_who_is_held(tables):
    assert not duel(tables, **LOCKED).brawl(TIE, theirs="push").heard(DrivenBack)
    assert not beset(tables, **ON).brawl(TIE).heard(DrivenBack)


@pytest.mark.parametrize(
    ("setting", "bonus"),
    [
        ({"terrain": [("pillar", 0.5, (2.9, 0))]}, 1),
        ({"terrain": [("pillar", 0.5, (3.1, 0))]}, 0),
        ({"terrain": [("pillar", 0.5, (1, 1.1))]}, 0),
        ({"terrain": [("brazier", 0.5, (2.9, 0))]}, 1),
        ({"at": ((0, 6.1), (0, 7.1), FAR)}, 1),
        ({"at": ((0, 0), (1, 0), (2, 0))}, 1),
        ({"at": ((0, 0), (1, 0), (1, 1))}, 0),
    ],
)
def test_a_cornered_foe_is_named_on_the_attackers_die(tables, setting, bonus):
    fight = duel(tables, **setting, **LOCKED).brawl(TIE)
    mine, theirs = fight.heard(Rolled)[0].casts
    assert (mine.modifiers, theirs.modifiers) == (((1, "foe cornered"),) * bonus, ())


def test_a_slide_is_passed_on_to_the_shovers_credit(tables):
    pit = ("spike_pit", 0.5, (4.8, 2.1))
    fight = shove(
        duel(tables, at=((0, 0), (1, 0), (2.8, 0.6)), terrain=[pit], **LOCKED), 0, WIN, HEAD
    )
    assert [event.who for event in fight.heard(KnockedOn)] == [fight.c]
    assert (at(fight, fight.b), at(fight, fight.c)) == ((2, 0), (4, 1.5))
    assert fight.world[Slain][fight.c].by == fight.a


def test_one_who_is_knocked_on_to_a_mark_stops_there_to_the_shovers_credit(tables):
    fight = duel(tables, at=((0, 0), (1, 0), (2.2, 0)), prepare=trapdoor(3.5, 0), **LOCKED)
    (mark,) = shove(fight, 0, WIN).world[Marked].values()
    assert (at(fight, fight.c), mark.shoved) == ((3.5, 0), ((fight.c, fight.a),))


def test_a_thrown_weapon_is_not_picked_up_until_another_turn(tables):
    fight = apart(tables, "sword,spear", inches=4, **ON)
    fetch = f"fetch:{fight.item('spear')}"
    assert fight.throw("spear", TIE).why_not(fetch) == words.JUST_THROWN
    assert fetch in fight.pick(END).offered
    assert fetch in fight.pick(END, END).offered


def test_the_forecast_of_a_shove_shows_the_slide_that_is_then_played(tables):
    fight = duel(tables, terrain=[("spike_pit", 0.5, (4, 1.7))], **LOCKED)
    world, pick = fight.world, Pick(f"shove:{fight.b}:30")
    ghosts = world.rules.forecast(world, fight.choice, pick, {}).ghosts
    (in_the_pit,) = [ghost for ghost in ghosts if ghost.label.endswith("in the spike pit")]
    assert in_the_pit.share == pytest.approx(10 / 36)
    assert shove(fight, 30, WIN, HEAD).at(fight.b) == in_the_pit.tracks[0].path[-1]
