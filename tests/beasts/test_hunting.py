"""Letting a beast in, and whom it goes for."""

import pytest

from game.board.geometry import length
from game.board.terrain import Sand
from game.engine.body import LEGS, detach, enemies, limbs, name_of, people, place
from game.engine.point import Point
from game.engine.setup import BadSetup
from game.modes.common.beasts.hunting import prey_of, set_off
from game.modes.common.beasts.releasing import MOST_BEASTS, release
from game.modes.common.beasts.state import beasts, provoke
from game.modes.common.contact import gap, leave_the_fight, lock
from game.modes.common.moving import walk
from game.modes.common.sides import one_side_is_left
from tests.beasts.staging import rules_with, sand

NEAR, FAR, MIDDLE = (3, 0), (-7, 0), Point(0, 0)


def test_a_beast_is_every_fighters_enemy_and_no_beasts(tables):
    world, a, b = sand(tables, NEAR, FAR)
    lion, other = release(world, "lion"), release(world, "lion")
    assert (enemies(world, a), enemies(world, lion)) == ([b, lion, other], [a, b])
    assert people(world) == [a, b]
    assert [name_of(world, beast) for beast in beasts(world)] == ["Lion", "Lion 2"]


@pytest.mark.parametrize(("kind", "move"), [("bear", 4), ("lion", 8)])
def test_its_gate_leaves_a_turn_of_warning(tables, kind, move):
    world, *fighters = sand(tables, (4, 0), (5, 0))
    beast = release(world, kind)
    assert min(gap(world, beast, fighter) for fighter in fighters) > move
    assert min(map(place(world, beast).distance, world.fact(Sand).ground.gates)) < 2


def test_one_let_in_at_a_taken_point_stands_beside_it(tables):
    world, a, _ = sand(tables, NEAR, FAR)
    assert 0 < gap(world, a, release(world, "bear", Point(*NEAR))) < 0.5


def test_only_so_many_are_alive_at_once(tables):
    world, *_ = sand(tables, NEAR, FAR)
    released = [release(world, "boar") for _ in range(MOST_BEASTS + 1)]
    assert released == [*beasts(world), None]


def test_an_unknown_beast_is_refused(tables):
    with pytest.raises(BadSetup, match="lion"):
        rules_with(tables, "ott", "loin")


def test_each_of_the_three_has_its_own_prey(tables):
    world, near, lame, bold = sand(tables, NEAR, FAR, (-7, 2))
    three = [release(world, kind, MIDDLE) for kind in ("bear", "lion", "boar")]
    assert [prey_of(world, beast) for beast in three] == [near] * 3
    detach(world, limbs(world, lame, LEGS)[0], MIDDLE)
    for beast in three:
        provoke(world, beast, bold)
    assert [prey_of(world, beast) for beast in three] == [near, lame, bold]


def test_in_combat_it_stays_with_its_foe(tables):
    world, near, lame = sand(tables, NEAR, FAR)
    lion = release(world, "lion", Point(1.5, 0))
    detach(world, limbs(world, lame, LEGS)[0], MIDDLE)
    lock(world, lion, near)
    assert (prey_of(world, lion), set_off(world, lion, 8)) == (near, ())


def test_it_walks_into_contact_or_as_far_as_it_can(tables):
    world, near, _ = sand(tables, NEAR, FAR)
    bear = release(world, "bear", MIDDLE)
    assert length(set_off(world, bear, 1)) == pytest.approx(1)
    walk(world, bear, set_off(world, bear, 4))
    assert gap(world, bear, near) == pytest.approx(0, abs=0.02)


def test_a_beast_keeps_only_a_hunt_going(tables):
    duel, _, loser = sand(tables, NEAR, FAR)
    release(duel, "bear")
    assert not one_side_is_left(duel)
    leave_the_fight(duel, loser)
    assert one_side_is_left(duel)

    hunt = rules_with(tables, "ott", "bear", sides=(0, 0)).begin()
    bear = release(hunt, "bear")
    assert not one_side_is_left(hunt)
    leave_the_fight(hunt, bear)
    assert one_side_is_left(hunt)
