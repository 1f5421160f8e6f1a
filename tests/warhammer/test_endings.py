"""How a bout ends, and the crowd's verdict."""

import pytest

from game.modes.warhammer.events import Judged
from game.modes.warhammer.forecast import mercy
from tests.warhammer.bouts import A_FIRST, HAMPER, MISS, OUT, beset, locked, modded


def test_the_last_one_standing_wins_once_the_loser_has_faced_the_verdict(tables):
    bout = locked(tables).play(A_FIRST, OUT)
    assert (bout.match.result, bout.figure(bout.b).posture) == (None, "down")
    assert bout.play([3, 3]).match.result.winners == (0,)
    assert bout.figure(bout.b).posture == "dead"


@pytest.mark.parametrize(
    ("ld", "dice", "spared"),
    [
        (5, [2, 3], True),
        (5, [3, 3], False),
        (12, [6, 6], False),
        (12, [6, 5], True),
        (1, [1, 1], True),
    ],
)
def test_2d6_spares_on_ld_or_less_but_12_always_kills_and_2_spares(tables, ld, dice, spared):
    bout = locked(tables, b=f"ld={ld}").play(A_FIRST, OUT).play(dice)
    assert bout.heard(Judged) == [Judged(bout.b, spared)]
    assert bout.world.rules.record(bout.world, 1)[-1].value == ("Spared" if spared else "Slain")


def test_a_rookies_first_loss_kills_72_times_in_100(tables):
    assert mercy(locked(tables).world.rules, 5) == pytest.approx(10 / 36)


def test_each_incapacitated_fighter_faces_the_verdict_in_the_order_that_they_fell(tables):
    bout = beset(tables, "hand_weapon,a=2")
    bout.play([6, 2, 1], OUT, OUT, picks=[f"attack:{bout.c}"])
    assert bout.play([1, 1]).heard(Judged) == [Judged(bout.c, True)]
    assert bout.play([6, 6]).heard(Judged) == [Judged(bout.b, False)]
    assert bout.match.result.winners == (0,)


def test_a_fallen_friend_shares_the_win_and_still_faces_the_verdict(tables):
    bout = beset(tables, sides=(0, 1, 1))
    bout.play([6, 2, 1], OUT, OUT, picks=[f"attack:{bout.b}"]).play([1, 1]).play([1, 1])
    assert bout.match.result.winners == (1, 2)


@pytest.mark.parametrize(("last_blow", "winners"), [(HAMPER, (0,)), (MISS, ())])
def test_after_round_30_the_most_w_wins_level_draws_and_none_is_judged(tables, last_blow, winners):
    bout = locked(tables)
    for _ in range(29):
        bout.play(A_FIRST, MISS, MISS)
    assert "After round 30" in bout.world.rules.scene(bout.world).warning
    result = bout.play(A_FIRST, last_blow, MISS).match.result
    assert (result.winners, result.capped) == (winners, False)
    assert not bout.heard(Judged)


def test_when_the_crowd_calls_it_a_side_counts_its_w_together(tmp_path):
    bout = beset(modded(tmp_path, bout="crowd_calls_after: 1"), "w=5", sides=(0, 1, 1))
    bout.play([6, 2, 1], MISS * 3, picks=[f"attack:{bout.b}"])
    assert bout.match.result.winners == (1, 2)


def test_the_round_cap_stops_a_bout_that_the_crowd_has_not_called(tmp_path):
    bout = locked(modded(tmp_path, bout="round_cap: 1")).play(A_FIRST, MISS, MISS)
    assert bout.match.result.capped
