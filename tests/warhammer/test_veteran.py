"""The veteran's judgement, and that bouts between bots finish."""

import pytest

from game.board.terrain import Lever
from game.bots.simulation.series import Series
from game.bots.warhammer.veteran import build, veteran
from game.engine.dice import Rng
from game.modes.warhammer.kit import spec_of
from game.modes.warhammer.rules import building
from game.modes.warhammer.ruleset import tables_of
from tests.warhammer.bouts import A_FIRST, B_FIRST, beset, locked, stage

PLAIN, STANCES = "hand_weapon", {"house": ["stances"]}
SPECTACLE = frozenset({"stances", "heavy_blows"})


def answer(bout):
    return veteran(bout.match.view(), Rng(0)).id


def test_it_charges_when_it_can(tables):
    bout = stage(tables, PLAIN, PLAIN, at=((-5, 0), (5, 0))).play(A_FIRST)
    assert answer(bout) == f"attack:{bout.b}"


def test_it_denies_the_charge_to_an_enemy_who_has_yet_to_move(tables):
    bout = stage(tables, PLAIN, PLAIN).play(A_FIRST)
    assert answer(bout) == f"stalk:{bout.b}"


def test_with_a_pole_weapon_it_has_no_fear_of_a_charge(tables):
    bout = stage(tables, "spear", PLAIN).play(A_FIRST)
    assert answer(bout) == f"approach:{bout.b}"


def test_it_drops_a_portcullis_on_an_enemy(tables):
    bout = stage(tables, PLAIN, PLAIN, at=((-9, 0), (0, -3)), arena="iron_gates").play(A_FIRST)
    assert answer(bout) == f"pull:{next(iter(bout.world[Lever]))}"


def test_it_aims_at_the_enemy_who_is_nearly_out(tables):
    bout = beset(tables, c="hand_weapon,w=1").play([6, 2, 1])
    assert answer(bout) == f"attack:{bout.c}"


@pytest.mark.parametrize(
    ("own", "theirs", "stance"),
    [
        pytest.param(PLAIN, PLAIN, "press", id="presses with no parry to lose"),
        pytest.param("sword,buckler", "dagger,dagger", "steady", id="keeps its parries"),
        pytest.param("w=1", "two_hander,ws=6,t=6,a=3", "yield", id="yields a hopeless bout"),
    ],
)
def test_its_stance_follows_the_odds(tables, own, theirs, stance):
    assert answer(locked(tables, own, theirs, **STANCES).play(B_FIRST)) == stance


def test_it_beats_the_random_bot(tables):
    series = Series("warhammer", tables, ("veteran", "random"), 3, house_rules=SPECTACLE)
    assert sum(0 in report.winners for report in series.reports(30, 1)) >= 24


def test_its_builds_are_legal_and_beat_random_ones(tables):
    warhammer, wins = tables_of(tables), 0
    for seed in range(10):
        kits = (
            build(warhammer, Rng.of(seed)),
            building.random_build(warhammer, Rng.of("other", seed)),
        )
        assert not building.faults(warhammer, kits[0])
        specs = tuple(spec_of(warhammer, kit) for kit in kits)
        series = Series("warhammer", tables, ("veteran",) * 2, seed, specs)
        wins += sum(0 in report.winners for report in series.reports(12, 1))
    assert wins > 66


@pytest.mark.parametrize("house", [frozenset(), SPECTACLE], ids=["as written", "spectacle"])
@pytest.mark.parametrize(("seats", "games"), [(2, 30), (8, 3)])
def test_bouts_of_random_builds_finish(tables, house, seats, games):
    series = Series("warhammer", tables, ("veteran",) * seats, 5, house_rules=house)
    assert all(report.finished for report in series.reports(games, 1))
