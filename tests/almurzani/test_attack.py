from fractions import Fraction
from itertools import product

import pytest

from game.bots.almurzani.veteran import veteran
from game.bots.simulation.series import Series, answers_of_bots, summarise
from game.engine.dice import Rng
from game.engine.events import Rolled
from game.engine.questions import Illegal, Pick
from game.engine.setup import read_spec
from game.modes.almurzani.components import Slain, Wounds
from game.modes.almurzani.mode import MODE
from game.modes.almurzani.rules.chances import chances_of
from game.modes.almurzani.rules.options import AGREE, FIGHT_ON, OFFER, SURRENDER
from game.modes.almurzani.ruleset import AGREED_STOPS
from game.modes.starting import start
from tests.almurzani.duels import TIE, A, B, duel, modded, modifiers, rules_of, taken
from tests.scripted import Script

ZORAI, RIZE = "zorai,major_wounds=1", "rize,major_wounds=1"


def totals(script, title):
    return [
        [cast.total(faces) for cast, faces in zip(rolled.casts, rolled.faces, strict=True)]
        for rolled in script.heard(Rolled)
        if rolled.title.startswith(title)
    ]


def test_the_worked_example_of_zorai_and_rize(tables):
    assert modifiers(rules_of(tables, ZORAI, RIZE).begin()) == (6, 1)
    bout = duel(tables, ZORAI, RIZE, dice=(1, 2, 4, 5, 4, 3))
    assert totals(bout, "Wounds") == [[5], [4]]
    assert (taken(bout, A), taken(bout, B)) == (["major"], ["minor"])
    bout.pick(FIGHT_ON, FIGHT_ON, dice=(5, 5, 4, 4))
    assert totals(bout, "Exchange") == [[9, 10], [15, 9]]
    assert bout.choice.seat == 0
    bout.pick("minor")
    assert (taken(bout, A), taken(bout, B)) == (["major"], ["minor", "minor"])
    assert bout.match.result.winners == (0,)


@pytest.mark.parametrize(("lead", "winners"), [(2, None), (3, (0,)), (5, (0,)), (-3, (1,))])
def test_both_roll_for_wounds_after_a_tie_or_a_victory(tables, lead, winners):
    bout = duel(tables, f"bonus={lead}", dice=(*TIE, 2, 2))
    assert (taken(bout, A), taken(bout, B)) == (["minor"], ["minor"])
    assert (bout.match.result and bout.match.result.winners) == winners


@pytest.mark.parametrize("fate", ["unhurt", "minor", "major", "permanent", "death"])
def test_a_major_victor_is_unhurt_and_picks_the_fate(tables, fate):
    bout = duel(tables, "", "bonus=6", dice=TIE)
    assert bout.choice.seat == 1
    bout.pick(fate)
    assert (taken(bout, B), bout.match.result.winners) == ([], (1,))
    assert taken(bout, A) == ([] if fate in ("unhurt", "death") else [fate])
    assert (A in bout.world[Slain]) == (fate == "death")


@pytest.mark.parametrize(
    ("fighter", "die", "wounds"),
    [
        ("thick_hide", 1, []),
        ("", 1, []),
        ("", 2, ["minor"]),
        ("", 4, ["minor"]),
        ("", 5, ["major"]),
        ("", 6, ["major"]),
        ("minor_wounds=2", 6, ["permanent"]),
        ("minor_wounds=4", 6, ["permanent"]),
    ],
)
def test_the_wound_chart(tables, fighter, die, wounds):
    assert taken(duel(tables, fighter, dice=(*TIE, die, 1)), A) == wounds


def test_a_winner_rolls_death_again_but_a_loser_dies(tables):
    bout = duel(tables, "bonus=3,minor_wounds=8", "minor_wounds=8", dice=(*TIE, 6, 5, 1, 5))
    assert (taken(bout, A), list(bout.world[Slain])) == (["major"], [B])


def test_a_winner_with_plus_8_takes_a_permanent_wound_without_rolling(tables):
    bout = duel(tables, "bonus=3,minor_wounds=16", dice=(*TIE, 1))
    assert (taken(bout, A), bout.match.result.winners) == (["permanent"], (0,))
    assert chances_of(rules_of(tables, "bonus=20,minor_wounds=16").begin(), A).dies == 0


def test_if_one_dies_in_a_tie_the_other_wins_and_if_both_do_nobody(tables):
    frail = "minor_wounds=6"
    assert duel(tables, frail, frail, dice=(*TIE, 6, 5)).match.result.winners == (1,)
    both = duel(tables, frail, frail, dice=(*TIE, 6, 6))
    assert (both.match.result.winners, len(both.world[Slain])) == ((), 2)


def test_each_wound_has_words_of_its_own(tables):
    bout = duel(tables, "thick_hide,fine_armour", dice=(*TIE, 4, 1))
    for _ in range(5):
        bout.pick(FIGHT_ON, FIGHT_ON, dice=(*TIE, 4, 1))
    assert len({wound.words for wound in bout.world[Wounds][A].taken}) == 6


def test_the_lower_modifier_speaks_first_and_either_may_surrender(tables):
    assert duel(tables, "bonus=1", dice=(*TIE, 1, 1)).pick(SURRENDER).match.result.winners == (0,)
    bout = duel(tables, "bonus=1", dice=(*TIE, 1, 1)).pick(FIGHT_ON, SURRENDER)
    assert bout.match.result.winners == (1,)


def test_a_stop_needs_both_and_is_a_draw(tables):
    assert duel(tables, dice=(*TIE, 1, 1)).pick(OFFER, AGREE).match.result.winners == ()
    bout = duel(tables, dice=(*TIE, 1, 1)).pick(FIGHT_ON, OFFER, FIGHT_ON)
    assert (bout.choice.seat, bout.offered) == (1, [FIGHT_ON, SURRENDER])
    assert OFFER in bout.pick(FIGHT_ON, dice=(*TIE, 1, 1)).offered


def test_stops_can_be_ruled_out(tables):
    with pytest.raises(Illegal, match="must have a winner"):
        duel(tables, dice=(*TIE, 1, 1), off=[AGREED_STOPS]).pick(OFFER)


def chance_of(happens):
    rolls = [a + b - c - d for a, b, c, d in product(range(1, 7), repeat=4)]
    return Fraction(sum(map(happens, rolls)), len(rolls))


def test_the_odds_of_one_roll(tables):
    assert MODE.odds(tables, read_spec(ZORAI), read_spec(RIZE), frozenset(), False) == {
        "a_major": chance_of(lambda n: n + 5 >= 6),
        "a_win": chance_of(lambda n: 3 <= n + 5 <= 5),
        "tie": chance_of(lambda n: abs(n + 5) <= 2),
        "b_win": chance_of(lambda n: -5 <= n + 5 <= -3),
        "b_major": 0,
        "a_modifier": 6,
        "b_modifier": 1,
    }


def test_the_prompt_gives_the_exact_chance_of_dying(tables):
    def dying(edge):
        return chance_of(lambda n: n + edge <= -6) + chance_of(lambda n: -5 <= n + edge <= 2) / 3

    bout = duel(tables, "major_wounds=3", dice=(5, 4, 3, 3, 2, 1))  # now −4, and dies on 5 or 6
    assert chances_of(bout.world, A).dies == dying(-4)
    assert f"kills Maxima {float(dying(-4)):.1%} of the time" in bout.choice.prompt
    gambling = rules_of(tables, "major_wounds=4", house=["gambits"]).begin()
    assert chances_of(gambling, A).dies == (dying(-5) + dying(-4) + dying(-3)) / 3


@pytest.mark.parametrize(("a", "b"), list(product(("press", "feint", "guard"), repeat=2)))
def test_the_better_gambit_is_a_major_advantage_for_one_exchange(tables, a, b):
    beats = {("press", "feint"), ("feint", "guard"), ("guard", "press")}
    bout = Script(rules_of(tables, house=["gambits"]).begin()).pick(a, b, dice=(*TIE, 1, 1))
    assert totals(bout, "Exchange") == [[6 + ((a, b) in beats), 6 + ((b, a) in beats)]]
    assert modifiers(bout.world) == (0, 0)


def test_nothing_gives_a_gambit_away(tables):
    rules, seen = rules_of(tables, house=["gambits"]), []
    for gambit in ("press", "feint"):
        match = Script(rules.begin()).pick(gambit).match
        view, clone = match.view(), match.view().imagine(Rng(3))
        assert view.choice.secret
        clone.answer(Pick("guard"))
        clone.settle()
        forecast = rules.forecast(view.world, view.choice, Pick("guard"), {})
        scene = rules.scene(rules.veil(match.world, None))
        seen.append((dict(view.world.stores()), dict(clone.world.stores()), forecast, scene))
    assert seen[0] == seen[1]


def test_a_bots_clone_is_asked_what_the_bot_is_asked(tables):
    kinds = set()
    for seed in range(20):
        match = start(
            rules_of(tables, "bonus=3", house=["gambits"], players=("veteran",) * 2, seed=seed)
        )
        for _ in answers_of_bots(match):
            assert match.view().imagine(Rng(0)).choice == match.choice
            kinds.add(match.choice.kind)
    assert kinds == {"gambit", "parley", "fate"}


def test_the_veteran_yields_a_hopeless_bout_and_presses_a_good_one(tables):
    bout = duel(tables, "major_wounds=4", dice=(5, 5, 3, 3, 1, 1), off=[AGREED_STOPS])
    assert veteran(bout.match.view(), Rng(0)).id == SURRENDER
    bout = duel(tables, "major_wounds=4", dice=(5, 5, 3, 3, 1, 1)).pick(OFFER)
    assert veteran(bout.match.view(), Rng(0)).id == FIGHT_ON


def test_the_veteran_beats_random(tables):
    series = Series(MODE.id, tables, ("veteran", "random"), 1)
    report = summarise(series, list(series.reports(150, 1)))
    assert report["finished"] == 150
    assert report["wins"][0] > 1.5 * report["wins"][1]


def test_a_bout_that_nobody_can_win_is_called_off(tmp_path):
    tables = modded(tmp_path / "mod", bout="{dice: 3, round_cap: 5}", wounds="chart: {1-6: unhurt}")
    match = start(rules_of(tables, players=("veteran",) * 2, off=[AGREED_STOPS]))
    list(answers_of_bots(match))
    assert match.result.capped


def test_the_chances_of_winning_going_on_and_being_at_mercy(tables):
    chances = chances_of(rules_of(tables, "", "minor_wounds=6").begin(), A)  # B dies on a 6
    tie = chance_of(lambda n: abs(n) <= 2)
    assert chances.wins == chance_of(lambda n: n >= 3) + tie / 6
    assert chances.goes_on == tie * 5 / 6
    assert chances.at_mercy == chance_of(lambda n: n <= -6)


@pytest.mark.parametrize("house", [(), ("gambits",)])
def test_chances_follow_wounds_that_leave_the_modifier_alone(tables, house):
    fresh, frail = (
        chances_of(rules_of(tables, fighter, house=house).begin(), A)
        for fighter in ("", "minor_wounds=6")
    )
    assert fresh.dies == fresh.at_mercy == frail.at_mercy < frail.dies


def test_chances_take_no_account_of_a_gambit_already_picked(tmp_path):
    tables = modded(tmp_path / "mod", gambits="feint: {beats: []}")  # press and guard beat one
    rules = rules_of(tables, house=["gambits"])
    picked = chances_of(Script(rules.begin()).pick("feint").world, A)
    assert picked.wins == chances_of(rules.begin(), B).wins
