import re

import pytest

from game.engine.questions import ANYWHERE, Pick
from game.engine.setup import read_spec
from game.modes.trince.rules import injuries
from game.modes.trince.spectacle.footwork.events import Collided
from tests.trince.bout import Bout, grid
from tests.trince.test_tells import Told


@pytest.fixture
def bout(tables):
    return Bout(tables, house=["footwork"])


def forecast(bout, pick):
    pick = Pick(pick) if isinstance(pick, str) else Pick(ANYWHERE, grid.square(*pick))
    return bout.world.rules.forecast(bout.world, bout.choice, pick, {})


def test_one_step_round_a_monster_takes_no_roll_and_the_second_does(bout):
    bout.dummy(5, 5)
    bout.do((5, 4))
    assert (bout.square(), bout.turn.moved) == ((5, 4), 1)
    bout.do((6, 4), 3)
    assert bout.square() == (5, 4)


@pytest.mark.parametrize(("to", "attacks"), [((5, 4), 0), ((2, 5), 1)])
def test_the_elf_gives_up_an_attack_to_slip_away_but_not_for_the_free_step(tables, to, attacks):
    bout = Bout(tables, read_spec("elf"), ["footwork"])
    bout.dummy(5, 5)
    assert ("Slipping away takes one of your attacks." in forecast(bout, to).notes) == attacks
    bout.do(to)
    assert (bout.square(), bout.turn.attacks) == (to, attacks)


def test_the_free_step_comes_again_next_turn(bout):
    bout.dummy(5, 5)
    bout.do((5, 4))
    bout.next_turn()
    bout.do((6, 5))
    assert bout.square() == (6, 5)


def test_a_step_away_or_to_another_monster_still_takes_the_roll(bout):
    bout.dummy(5, 5)
    bout.dummy(2, 5)
    bout.do((3, 5), 3)
    assert bout.square() == (4, 5)
    assert bout.choice.roaming is None


def test_the_free_step_can_end_a_walk_into_contact(bout):
    bout.put(bout.me, 1, 1)
    bout.dummy(3, 1)
    bout.dummy(1, 3)
    bout.do((3, 2))
    assert bout.square() == (3, 2)


def test_as_written_there_is_no_free_step_and_no_shove(tables):
    bout = Bout(tables)
    orc = bout.dummy(5, 5)
    assert f"shove:{orc}" not in [
        option.id for option in (*bout.choice.options, *bout.choice.barred)
    ]
    bout.do((5, 4), 3)
    assert bout.square() == (4, 5)


@pytest.mark.parametrize(
    ("start", "level", "end"),
    [((5, 5), 2, (7, 5)), ((5, 4), 1, (7, 2)), ((4, 4), 3, (4, 3)), ((3, 6), 4, (2, 7))],
)
def test_a_shove_slides_straight_away_and_less_far_for_the_big(bout, start, level, end):
    orc = bout.dummy(*start, level=level)
    bout.do(f"shove:{orc}")
    assert (bout.square(orc), bout.wounds(orc), bout.turn.attacks) == (end, 50, 1)
    assert not bout.heard(Collided)


def test_a_diagonal_slide_passes_between_two_neighbours(bout):
    orc = bout.dummy(5, 4)
    others = bout.dummy(6, 4), bout.dummy(5, 3)
    bout.do(f"shove:{orc}")
    assert bout.square(orc) == (7, 2)
    assert [bout.wounds(other) for other in others] == [50, 50]


@pytest.mark.parametrize(("behind", "end"), [((6, 5), (5, 5)), ((7, 5), (6, 5))])
def test_a_creature_in_the_way_hurts_both(bout, behind, end):
    orc, other = bout.dummy(5, 5), bout.dummy(*behind, toughness=20)
    bout.do(f"shove:{orc}")
    assert (bout.square(orc), bout.square(other)) == (end, behind)
    assert (bout.wounds(orc), bout.wounds(other)) == (48, 48)


@pytest.mark.parametrize(("me", "monster"), [((6, 5), (7, 5)), ((7, 5), (8, 5)), ((7, 7), (8, 8))])
def test_the_wall_hurts_and_the_kill_is_the_warriors(bout, me, monster):
    bout.put(bout.me, *me)
    goblin = bout.add("goblin", *monster)
    bout.do(f"shove:{goblin}")
    assert (bout.present, bout.score.gold, bout.turn.killed) == ([], 20, True)


def test_a_slide_that_just_reaches_the_wall_is_no_collision(bout):
    bout.put(bout.me, 5, 5)
    orc = bout.dummy(6, 5)
    bout.do(f"shove:{orc}")
    assert (bout.square(orc), bout.wounds(orc)) == ((8, 5), 50)


def test_each_monster_is_shoved_once_a_turn_and_only_from_next_to_it(bout):
    bout.put(bout.me, 7, 5)
    orc, far = bout.dummy(8, 5), bout.dummy(4, 4)
    assert "Stand next to" in bout.refusal(f"shove:{far}")
    bout.do(f"shove:{orc}")
    assert "once this turn" in bout.refusal(f"shove:{orc}")


def test_the_forecast_of_a_shove_is_what_then_happens(bout):
    orc, goblin = bout.dummy(5, 5), bout.add("goblin", 7, 5)
    seen = forecast(bout, f"shove:{orc}")
    assert (bout.square(orc), bout.events) == ((5, 5), [])
    assert seen.notes[1:] == ("Orc: loses 2 wounds (collision).", "Goblin: slain (collision).")
    (ghost,) = seen.ghosts
    assert (ghost.tracks[0].path[-1], ghost.label) == (grid.square(6, 5), "2 wounds")
    bout.do(f"shove:{orc}")
    assert seen.after.figures == bout.scene.figures
    assert goblin not in bout.present


def test_the_forecast_of_a_move_tells_a_free_step_from_an_escape(bout):
    bout.dummy(5, 5)
    assert "no escape roll" in forecast(bout, (5, 4)).notes[0]
    away = forecast(bout, (2, 5))
    assert "4+ first: 50%" in away.notes[0]
    assert away.after.figure(bout.me).at == grid.square(2, 5)


def test_the_forecast_says_whom_a_charge_would_hit_after_a_step_and_after_a_shove(tables):
    bout = Told(tables, "footwork")
    bout.winding("minotaur", 1, 5, "charge", 1, 0)
    orc = bout.add("orc", 4, 3)
    bout.put(bout.me, 4, 2)
    assert "would hit you for" in " ".join(forecast(bout, (3, 5)).notes)
    seen = forecast(bout, f"shove:{orc}")
    assert re.fullmatch(r"Minotaur’s charge would hit Orc for \d+ \(fatal\)\.", seen.notes[-2])
    assert seen.notes[-1] == "Nothing would hit you."
    assert [hit.who for hit in seen.after.tells.threats[0].victims] == [orc]


def test_a_shove_moves_the_marks_with_the_monster(tables):
    bout = Told(tables, "footwork")
    minotaur = bout.winding("minotaur", 4, 4, "charge", 1, 0)
    bout.do(f"shove:{minotaur}")
    assert {square.y for square in bout.outlook.marks} == {grid.square(4, 3).y}


def test_an_attack_that_walks_first_ends_off_the_marks(tables):
    bout = Told(tables, "footwork")
    bout.put(bout.me, 6, 8)
    bout.winding("minotaur", 1, 5, "charge", 1, 0)
    orc = bout.dummy(6, 4)
    path = bout.choice.roaming.route(Pick(f"attack:{orc}"))
    assert grid.square(6, 5) in bout.outlook.marks
    assert path[-1] == grid.square(7, 5)  # just beyond the end of the charge


@pytest.mark.parametrize(
    ("warrior", "knack"), [("barbarian", "bloodlust"), ("dwarf", "stout"), ("wizard", "afterglow")]
)
def test_a_knack_comes_only_with_footwork(tables, warrior, knack):
    spec = read_spec(warrior)
    assert set(Bout(tables, spec, ["footwork"]).under()) - set(Bout(tables, spec).under()) == {
        f"knack:{knack}"
    }


def test_a_kill_heals_the_barbarian(tables):
    bout = Bout(tables, read_spec("barbarian"), ["footwork"])
    bout.wound(bout.me, 10)
    bout.run(injuries.hurt(bout.world, bout.dummy(wounds=2), 2, bout.me))
    assert bout.wounds() == 11


def test_a_wizard_who_has_cast_shrugs_off_two_wounds(tables):
    bout = Bout(tables, read_spec("wizard"), ["footwork"])
    orc = bout.dummy()
    bout.do(f"cast:bolt:{orc}", 1)
    assert bout.run(injuries.hurt(bout.world, bout.me, 5, orc)) == 3
