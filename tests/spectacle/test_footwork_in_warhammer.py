"""Each clause of footwork, as a Warhammer-stat bout plays it."""

import pytest

from game.board.geometry import bearing, disc
from game.engine.body import Name, place
from game.engine.events import Fell, Pushed, Rolled
from game.engine.point import Point
from game.engine.questions import END
from game.modes.common.contact import foes
from game.modes.common.events import DrivenBack, KnockedOn
from game.modes.common.laying import put_down
from game.modes.common.marks import Marked
from game.modes.common.spectacle.footwork.pitfalls import KeptClear
from game.modes.warhammer.components import Footing
from game.modes.warhammer.events import AttackBegan
from tests.warhammer.bouts import A_FIRST, MISS, OUT, Staged, stage

WON, TIED, LOST = [6, 1], [4, 3], [1, 6]
TOE_TO_TOE = (0, 0), (1, 0)


def begun(tables, at=TOE_TO_TOE, terrain=(), mark=None, locks=((0, 1),), house=("footwork",)):
    """At A's turn. The others follow in their order."""
    specs = ["hand_weapon"] * len(at)
    world = stage(tables, *specs, at=at, locks=locks, house=house).match.checkpoint.copy()
    for kind, spot in terrain:
        put_down(world, kind, disc(Point(*spot), 0.5))
    if mark:
        world.spawn(Marked("trapdoor", disc(Point(*mark), 1), turns=3), Name("Trapdoor"))
    return Staged(world).play(A_FIRST if len(at) == 2 else [6, 3, 1])


def at(bout, fighter):
    return tuple(round(inches, 1) for inches in place(bout.world, fighter))


def places(bout):
    options = [option for option in bout.choice.options if option.verb == "circle"]
    centre = place(bout.world, bout.b)
    return sorted(round(bearing(centre, option.point)) % 360 for option in options)


def test_a_fighter_circles_by_a_right_angle_once_a_turn_and_can_take_it_back(tables):
    bout = begun(tables)
    assert places(bout) == [90, 120, 150, 210, 240, 270]
    bout.pick(f"circle:{bout.b}:3")
    assert (at(bout, bout.a), foes(bout.world, bout.a), places(bout)) == ((1, 1), (bout.b,), [])
    assert not bout.world[Footing][bout.a].charging
    bout.match.undo()
    assert (at(bout, bout.a), len(places(bout))) == ((0, 0), 6)


def test_nobody_circles_through_a_pillar_or_between_two_foes(tables):
    assert places(begun(tables, terrain=[("pillar", (0, 1.3))])) == [210, 240, 270]
    assert places(begun(tables, at=(*TOE_TO_TOE, (-1, 0)), locks=[(0, 1), (0, 2)])) == []


def test_a_charge_arrives_at_any_place_that_it_reaches(tables):
    assert places(begun(tables, at=((-10.8, 0), (1.9, 0)), locks=())) == [150, 180, 210]
    bout = begun(tables, at=((-3, 0), (1, 0)), locks=())
    assert len(places(bout)) == 12
    bout.pick(f"circle:{bout.b}:0")
    assert (at(bout, bout.a), bout.choice.who, places(bout)) == ((2, 0), bout.a, [])
    assert bout.world[Footing][bout.a].charging


@pytest.mark.parametrize(
    ("aim", "dice", "end"),
    [(0, WON, (4, 0)), (30, WON, (3.6, 1.5)), (-15, WON, (3.9, -0.8)), (-30, TIED, (1.9, -0.5))],
)
def test_a_shove_slides_the_foe_the_way_that_it_is_aimed(tables, aim, dice, end):
    bout = begun(tables)
    assert at(bout.pick(f"shove:{bout.b}:{aim}", dice=dice), bout.b) == end


def test_a_lost_shove_moves_nobody(tables):
    bout = begun(tables)
    assert not bout.pick(f"shove:{bout.b}:0", dice=LOST).heard(Pushed)


def test_nobody_falls_into_the_same_pit_twice(tables):
    bout = begun(tables, terrain=[("spike_pit", (2.8, 0))])
    bout.pick(f"shove:{bout.b}:0", dice=[*WON, 1]).play(A_FIRST, picks=[END])
    bout.pick(f"shove:{bout.b}:0", dice=[*WON, *MISS])
    assert (len(bout.heard(KeptClear)), bout.attackers) == (1, [bout.b])


def test_a_bloodless_melee_earns_both_a_token(tables):
    bout = begun(tables, house=("footwork", "favour")).pick(END, END, dice=MISS * 2)
    assert (bout.figure(bout.a).favour, bout.figure(bout.b).favour) == (2, 2)


def test_even_a_tied_shove_can_end_in_a_pit(tables):
    bout = begun(tables, terrain=[("spike_pit", (2.8, 0))])
    bout.pick(f"shove:{bout.b}:0", dice=[3, 3, *OUT[1:]])  # the foe is braced, but cornered
    assert [(fell.who, fell.by) for fell in bout.heard(Fell)] == [(bout.b, bout.a)]


@pytest.mark.parametrize(
    ("hindrance", "end"),
    [({}, 2), ({"terrain": [("spike_pit", (2.6, 0))]}, 1.5), ({"mark": (3, 0)}, 1.4)],
)
def test_a_bloodless_melee_travels_but_stops_short_of_trouble(tables, hindrance, end):
    bout = begun(tables, **hindrance).pick(END, END, dice=MISS * 2)
    assert (at(bout, bout.b), at(bout, bout.a)) == ((end, 0), (round(end - 1, 1), 0))
    assert (len(bout.heard(DrivenBack)), foes(bout.world, bout.a)) == (1, (bout.b,))


@pytest.mark.parametrize(("pillar", "faces"), [(2.9, [3, 4]), (3.1, [4, 4])])
def test_a_cornered_foe_is_easier_to_hit(tables, pillar, faces):
    bout = begun(tables, terrain=[("pillar", (pillar, 0))]).pick(END, END, dice=MISS * 2)
    assert [began.needs.hit.face for began in bout.heard(AttackBegan)] == faces


def test_enemies_on_opposite_sides_corner_a_fighter(tables):
    bout = begun(tables, at=(*TOE_TO_TOE, (2, 0)), locks=[(0, 1), (1, 2)])
    bout.pick(f"shove:{bout.b}:0", dice=LOST)
    assert (1, "foe cornered") in bout.heard(Rolled)[-1].casts[0].modifiers


def test_a_slide_is_passed_on_to_the_shovers_credit(tables):
    bout = begun(tables, at=(*TOE_TO_TOE, (2.8, 0.6)), terrain=[("spike_pit", (4.8, 2.1))])
    bout.pick(f"shove:{bout.b}:0", dice=[*WON, *OUT[1:]])
    assert [event.who for event in bout.heard(KnockedOn)] == [bout.c]
    assert (at(bout, bout.b), at(bout, bout.c)) == ((2, 0), (4, 1.5))
    assert [(fell.who, fell.by) for fell in bout.heard(Fell)] == [(bout.c, bout.a)]
