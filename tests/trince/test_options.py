"""What the warrior is offered, where each option leads, and why the rest are refused."""

import pytest

from game.engine.questions import END, Pick
from game.modes.common.steps import effects
from game.modes.trince import words
from game.modes.trince.arena import gap
from tests.trince.bout import Bout, face_of, grid


def test_an_empty_arena_offers_only_waiting_and_retiring(bout):
    assert [option.label for option in bout.choice.options] == ["Retire", "Wait"]
    assert bout.choice.prompt == words.QUIET


def test_a_monster_in_reach_can_be_attacked_in_three_styles(bout):
    bout.dummy(8, 5)
    labels = [option.label for option in bout.choice.options]
    assert labels == [
        "Attack Orc",
        "Flourish at Orc",
        "Disarm Orc",
        "Taunt",
        "Back away",
        "End turn",
    ]


def test_a_monster_out_of_reach_can_be_approached(bout):
    bout.put(bout.me, 1, 5)
    orc = bout.dummy(8, 5)
    assert bout.refusal(f"attack:{orc}") == "Orc is out of reach this turn."
    bout.do(f"approach:{orc}")
    assert bout.square() == (5, 5)
    assert f"approach:{orc}" not in bout.offered


@pytest.mark.parametrize(("column", "row", "offered"), [(5, 6, False), (6, 5, True)])
def test_with_no_attack_left_only_a_monster_further_off_is_approached(bout, column, row, offered):
    orc = bout.dummy(column, row)
    bout.note(attacks=2)
    assert bout.refusal(f"attack:{orc}") == words.NO_ATTACK_LEFT
    assert (f"approach:{orc}" in bout.offered) == offered


def test_attacking_a_neighbour_takes_no_move(bout):
    orc = bout.dummy()
    assert bout.choice.roaming.route(Pick(f"attack:{orc}")) == ()


def test_an_item_is_fetched_or_else_headed_for(bout):
    bout.put(bout.me, 1, 1)
    near, far = bout.lay("oil", 1, 3), bout.lay("food", 1, 8)
    bout.do(f"fetch:{near}")
    assert (bout.carried, bout.refusal(f"fetch:{far}")) == (
        ["oil"],
        "The food is out of reach this turn.",
    )
    bout.do(f"approach:{far}")
    assert (bout.square(), bout.refusal(f"fetch:{far}")) == ((1, 5), words.NO_MOVE_LEFT)


def test_backing_away_goes_as_far_as_it_can_by_the_shortest_way(bout):
    orc = bout.dummy(8, 5)
    bout.do("retreat")
    assert (bout.square(), gap(bout.world, orc, bout.me)) == ((1, 5), 7)


def test_backing_away_keeps_out_of_fire(bout):
    bout.event("firebomb", face_of(2, 5))
    bout.dummy(8, 5)
    bout.do("retreat")
    assert bout.wounds() == 20


def test_a_point_beyond_the_move_is_cut_short(bout):
    bout.put(bout.me, 1, 5)
    bout.dummy(8, 8)
    orc_at, walks = grid.square(8, 8), bout.choice.roaming
    assert walks.short_of(grid.square(8, 5)) == grid.square(5, 5)
    assert walks.short_of(grid.square(2, 5).shifted(0.3, 0.3)) == grid.square(2, 5)
    assert walks.short_of(orc_at) == orc_at
    assert len(walks.region()) == 5 * 8


def test_an_aimed_item_says_what_it_lacks(bout):
    bout.give("oil", "throwing_knife")
    assert bout.refusal("use:oil") == words.NO_TARGET
    near, hidden = bout.dummy(6, 5), bout.dummy(8, 5)
    assert bout.refusal(f"use:oil:{near}") == "Orc is not next to you."
    assert bout.refusal(f"use:throwing_knife:{hidden}") == "Somebody stands between you and Orc."
    assert f"use:throwing_knife:{near}" in bout.offered


@pytest.mark.parametrize("spent", [{"moved": 1}, {"attacks": 1}, {"halted": True}])
def test_what_takes_the_whole_turn_needs_all_of_it(bout, spent):
    bout.give("warpaint")
    bout.note(**spent)
    assert bout.refusal("use:warpaint") == words.TAKES_WHOLE_TURN


def test_a_spell_is_told_and_counts_as_an_attack_only_if_it_is_aimed(tables):
    bout = Bout(tables, "wizard")
    orc = bout.dummy(8, 5)
    bout.note(event_die=4)
    bout.do("cast:ward")
    assert (bout.log[0], bout.turn.attacked) == ("Maxima casts ward.", False)
    bout.do(f"cast:bolt:{orc}", 2)
    assert (bout.turn.attacked, bout.turn.melee) == (True, False)
    assert bout.refusal("cast:ward") == words.ONE_CAST


def test_a_warrior_with_nothing_to_pick_but_the_end_of_the_turn_is_not_asked(bout):
    bout.dummy()
    bout.note(attacks=2, shown_off=True)
    assert bout.choice.roaming
    bout.note(halted=True)
    assert bout.offered == [END]
    bout.unasked()
    assert bout.turn.phase == "monsters"


def test_an_effect_that_stops_the_warrior_is_named(bout):
    orc, food = bout.dummy(), bout.lay("food", 1, 1)
    effects.start(bout.world, bout.me, "down")
    down = bout.world.rules.effects["down"]
    refusals = {bout.refusal(f"attack:{orc}"), bout.refusal(f"fetch:{food}")}
    assert refusals == {f"{down.name}: {down.help}"}


def test_one_free_square_is_enough_for_a_move(bout):
    bout.put(bout.me, 1, 1)
    bout.dummy(2, 1), bout.dummy(2, 2)
    bout.note(moved=3)
    assert set(bout.choice.roaming.ways) == {grid.square(1, 1), grid.square(1, 2)}
