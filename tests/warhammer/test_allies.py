"""Bouts between sides: two against two, and three against one."""

import pytest

from game.board.physics import solve
from game.bots.warhammer.veteran import veteran
from game.engine.body import Fighter
from game.engine.dice import Rng
from game.engine.match import Match
from game.modes.common.contact import foes
from game.modes.common.sides import on_one_side
from game.modes.warhammer.events import AttackBegan, Judged
from game.modes.warhammer.fight import WarhammerRules
from tests.warhammer.bouts import OUT, stage


def test_allies_who_touch_are_not_locked_and_are_not_offered_as_targets(tables):
    at = (0, 0), (1, 0), (0, 7)
    bout = stage(tables, "javelins", "", "", at=at, sides=(0, 0, 1)).play([6, 2, 1])
    options = (*bout.choice.options, *bout.choice.barred)
    assert {option.target for option in options} - {None} == {bout.c}
    assert not foes(bout.world, bout.a)


def test_a_fallen_ally_faces_the_verdict_and_still_shares_the_win(tables):
    at, locks = ((0, 0), (1, 0), (-1, 0)), [(0, 1), (0, 2)]
    bout = stage(tables, *["hand_weapon"] * 3, at=at, sides=(1, 0, 0), locks=locks)
    bout.play([6, 2, 1], OUT, OUT, picks=[f"attack:{bout.b}"])
    assert bout.play([6, 6]).heard(Judged) == [Judged(bout.b, False)]
    assert bout.play([1, 1]).heard(Judged) == [Judged(bout.a, True)]
    assert bout.match.result.winners == (1, 2)


@pytest.mark.parametrize("sides", [(0, 1, 0, 1), (0, 0, 0, 1)])
@pytest.mark.parametrize("seed", range(3))
def test_veterans_strike_only_enemies_and_a_whole_side_wins(tables, sides, seed):
    kits = "sword,helmet", "curved_bow,belt_dagger", "spear", "hand_weapon,dagger"
    setup = stage(tables, *kits, sides=sides, house=["stances", "heavy_blows"]).world.rules.setup
    blows = []

    def hear(event, world):
        if isinstance(event, AttackBegan) and event.who in world[Fighter]:
            blows.append(on_one_side(world, event.who, event.victim))

    match = Match(WarhammerRules(tables, setup).begin(), solve, Rng(seed), listener=hear)
    match.settle()
    while not match.result:
        match.answer(veteran(match.view(), Rng(seed)))
        match.settle()
    assert set(blows) == {False}
    winners = match.result.winners
    assert winners == tuple(seat for seat, side in enumerate(sides) if side == sides[winners[0]])
