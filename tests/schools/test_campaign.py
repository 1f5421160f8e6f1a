"""Stables, the draft, what follows a bout, and the end of a campaign."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.careers.registry import load_tables
from game.careers.schools.components import (
    Gladiator,
    Pairing,
    School,
    school_of,
    stable_of,
    type_of,
)
from game.careers.schools.rules.profiles import base_scores, scores_of, seat_for, stats_for
from game.careers.schools.tables import ATTRIBUTES, TYPES, WEIGHTS
from game.careers.stories import story_of
from game.content.faults import BadTables
from game.engine.dice import Rng
from game.engine.questions import Illegal, Pick
from game.engine.rules import Round
from game.engine.setup import BadSetup
from game.modes.starting import start
from tests.schools.campaigns import SCHOOLS, STABLES, Campaign, ended, rules_for

ROLL_OFF = (6, 1)


def test_the_ten_types_have_their_weights_and_nine_points(tables):
    types = tables[TYPES]
    assert {w: [kind for kind in types if types[kind].weight == w] for w in WEIGHTS} == {
        "light": ["sagittarius", "cestus", "velite", "retiarius"],
        "medium": ["thraex", "dimachaerius", "hoplomachus", "secutor"],
        "heavy": ["myrmillo", "crupellarius"],
    }
    scores = {kind: tuple(base_scores(row).values()) for kind, row in types.items()}
    assert {sum(score) for score in scores.values()} == {9}
    named = [scores[kind] for kind in ("myrmillo", "hoplomachus", "dimachaerius", "secutor")]
    assert named == [(2, 3, 4), (3, 3, 3), (3, 4, 2), (3, 2, 4)]
    for kind, row in types.items():
        weight = "light" if row.speed > 3 else "medium" if row.speed == 3 else "heavy"
        assert (weight == row.weight) != (kind == "thraex")


def test_every_gain_and_every_fatigue_changes_the_profile(tables):
    for row in tables[TYPES].values():
        base = base_scores(row)
        for attribute in ATTRIBUTES:
            steps = [
                stats_for(tables, {**base, attribute: base[attribute] + n}) for n in range(-1, 3)
            ]
            assert len({tuple(stats.items()) for stats in steps}) == 4


def test_a_stable_is_filled_with_one_of_each_weight_and_may_have_twins(tables):
    campaign = Campaign(tables, ["cestus", STABLES[1]], dice=()).pick("cestus")
    with pytest.raises(Illegal, match="still needs a medium and a heavy"):
        campaign.pick("velite")
    assert campaign.pick("secutor").offered == ["myrmillo", "crupellarius"]
    campaign.pick("myrmillo", dice=ROLL_OFF)
    assert (campaign.choice.kind, campaign.school(0).prestige) == ("put_forward", 0)


@pytest.mark.parametrize(
    ("stable", "why"),
    [
        ("cestus,velite,retiarius", "still needs"),
        (STABLES[0] + ",thraex", "has 4 gladiators"),
        ("murmillo", "Did you mean 'myrmillo'"),
        ("ws=4", "no settings"),
    ],
)
def test_a_bad_stable_says_why(tables, stable, why):
    with pytest.raises(BadSetup, match=why):
        rules_for(tables, [stable, STABLES[1]])


def test_a_campaign_needs_an_end(tables):
    with pytest.raises(BadSetup, match="needs an end"):
        rules_for(tables, dials={"games": 0})


def test_the_draft_goes_down_by_prestige_with_ties_rolled_off_and_comes_back_up(tables):
    campaign, seats = Campaign(tables, STABLES[:3], dice=[2, 5, 2, 1, 6]), []
    while campaign.choice:
        seats.append(campaign.choice.seat)
        campaign.pick(campaign.offered[0])
    campaign.bout(0).bout(0).bout(0)  # the lower seat wins each
    assert seats == [1, 2, 0, 0, 2, 1]
    for seat in range(3):
        assert (campaign.choice.seat, campaign.school(seat).prestige) == (seat, 2 - seat)
        campaign.pick(campaign.offered[0])


@pytest.mark.parametrize(
    ("posted", "sent", "rival", "why"),
    [
        (("secutor", "velite"), "secutor", 0, "One secutor does not fight another"),
        (("cestus", "thraex"), "velite", 0, "Both are light"),
        (("myrmillo", "thraex"), "crupellarius", 0, "Both are heavy"),
        (("myrmillo", "thraex"), "thraex", 0, "has been put forward"),
        (("myrmillo", "thraex"), "velite", 1, "does not fight itself"),
    ],
)
def test_a_barred_pairing_says_why(tables, posted, sent, rival, why):
    campaign = Campaign(tables).put_forward(*posted)
    with pytest.raises(Illegal, match=why):
        campaign.pick(campaign.challenge_id(sent, rival))


def test_without_the_weight_rule_only_the_type_matters(tables):
    campaign = Campaign(tables, switched_off=frozenset({"weight_rule"}))
    assert campaign.put_forward("cestus", "thraex").challenge_id("velite", 0) in campaign.offered
    assert campaign.pick(campaign.challenge_id("velite", 0)).choice.seat == 0


def test_no_pick_may_strand_the_last_school(tables):
    campaign = Campaign(tables, STABLES[:3], dice=[6, 5, 4])
    campaign.put_forward("retiarius", "velite", "retiarius")
    campaign.pick(campaign.challenge_id("secutor", 1))
    with pytest.raises(Illegal, match="leave Maxima with nobody"):
        campaign.pick(campaign.challenge_id("thraex", 2))
    campaign.pick(campaign.challenge_id("thraex", 0))
    with pytest.raises(Illegal, match="challenged already"):
        campaign.pick(campaign.challenge_id("secutor", 1))


@settings(max_examples=70)
@given(schools=st.integers(2, 8), seed=st.integers(0, 1 << 32), by_weight=st.booleans())
def test_no_draft_gets_stuck_and_every_campaign_ends(tables, schools, seed, by_weight):
    off = frozenset(() if by_weight else {"weight_rule"})
    rules = rules_for(tables, [""] * schools, seed=seed, switched_off=off, dials={"games": 3})
    match, rng = start(rules), Rng(seed)
    while match.settle() or match.bout:
        world = match.world
        if choice := match.choice:
            match.answer(Pick(choice.options[rng.below(len(choice.options))].id))
            continue
        pairs = [(pairing.posted, pairing.challenger) for pairing in world[Pairing].values()]
        if match.bout.title.endswith("bout 1"):
            entrants = [gladiator for pair in pairs for gladiator in pair]
            assert len(set(entrants)) == 2 * schools
            assert sorted(school_of(world, e) for e in entrants) == sorted([*world[School]] * 2)
            for school in world[School]:
                weights = [
                    type_of(world, gladiator).weight for gladiator in stable_of(world, school)
                ]
                assert (len(weights), set(weights)) == (4, set(WEIGHTS))
        for one, other in pairs:
            a, b = type_of(world, one), type_of(world, other)
            assert school_of(world, one) != school_of(world, other)
            assert a is not b
            assert not (by_weight and a.weight == b.weight != "medium")
        winner = (0, 1, None)[rng.below(3)]
        match.answer(ended(tables, match.bout, winner, rng.below(11) - 5, bool(rng.below(2))))
    assert len(match.result.winners) == 1


def test_a_bout_has_stances_the_track_and_the_base_number_for_missio(tables):
    setup = Campaign(tables).draft().match.bout.setup
    rules = SCHOOLS.mode.rules(tables, setup)
    assert (rules.with_stances, rules.with_favour, rules.with_heavy_blows) == (True, True, False)
    assert [kit.profile.ld for kit in rules.kits] == [10, 10]


@pytest.mark.parametrize(
    ("winner", "favour", "dice", "prestige"),
    [
        (0, 0, [], (1, 0)),
        (0, 2, [4], (2, 0)),
        (0, 2, [3], (1, 0)),
        (0, -1, [5], (1, 1)),
        (None, 5, [1], (1, 0)),
        (None, 0, [], (0, 0)),
    ],
)
def test_prestige_comes_from_the_win_and_from_publicity(tables, winner, favour, dice, prestige):
    campaign = Campaign(tables).draft().bout(winner, favour, dice=dice)
    assert (campaign.school(0).prestige, campaign.school(1).prestige) == prestige
    assert sum(about.survived for about in campaign.world[Gladiator].values()) == 2


def test_the_dead_bring_publicity_too_and_are_replaced_by_weight(tables):
    campaign = Campaign(tables).draft().bout(1)
    myrmillo, velite = campaign.of(0, "myrmillo"), campaign.of(1, "velite")
    campaign.bout(1, favour=3, spared=False, dice=[3])
    assert campaign.school(0).prestige == 1
    assert campaign.offered == ["myrmillo", "crupellarius"]
    assert campaign.world[Gladiator][myrmillo].fate == "dead"
    assert len(story_of(campaign.world, velite)[0].kills) == 1


def test_the_second_and_fourth_bouts_improve_and_the_fifth_frees(tables):
    campaign, asked = Campaign(tables), []
    myrmillo = campaign.of(0, "myrmillo")
    for games in range(1, 6):
        campaign.draft()
        for _ in range(2):
            campaign.bout(0)
            while campaign.choice and campaign.choice.kind in ("improve", "recruit"):
                asked += [games] * (campaign.choice.who == myrmillo)
                campaign.pick(campaign.offered[0])
    about, spec = campaign.world[Gladiator][myrmillo], seat_for(campaign.world, myrmillo).spec
    assert (asked, about.gains, about.fate) == ([2, 4], ("speed", "speed"), "freed")
    assert (spec.settings["m"], type_of(campaign.world, myrmillo).weight) == (6, "heavy")
    assert [(school.prestige, school.rudes) for school in map(campaign.school, (0, 1))] == [
        (14, 2),
        (4, 2),
    ]
    assert campaign.school(0).history == (0, 2, 4, 6, 8, 14)


@pytest.mark.parametrize(("house", "weary"), [((), 4), (("fatigue",), 3)])
def test_fatigue_lowers_the_best_attribute_for_one_games(tables, house, weary):
    campaign = Campaign(tables, house_rules=frozenset(house)).draft().bout(0).bout(0)
    myrmillo = campaign.of(0, "myrmillo")
    assert scores_of(campaign.world, myrmillo) == {"speed": 2, "attack": 3, "defence": weary}
    assert scores_of(campaign.world, campaign.of(0, "secutor"))["defence"] == 4
    campaign.put_forward("cestus", "secutor")
    campaign.pick(campaign.challenge_id("crupellarius", 0))
    campaign.pick(campaign.challenge_id("retiarius", 1)).bout(0).bout(0)
    campaign.pick("speed")
    assert scores_of(campaign.world, myrmillo)["defence"] == 4


def test_a_games_is_finished_after_the_set_prestige_is_reached(tables):
    campaign = Campaign(tables, dials={"games": 0, "prestige": 2}).draft().bout(0, 5, dice=[1])
    assert campaign.match.bout
    result = campaign.bout(1).match.result
    assert (result.winners, result.reason) == ((0,), "2 Prestige to 1.")
    assert campaign.world.fact(Round).number == 1


def test_a_tie_goes_to_more_wins(tables):
    campaign = Campaign(tables, dials={"games": 1}).draft().bout(1, 5, dice=[1]).bout(None)
    assert campaign.match.result.winners == (1,)


def test_a_tie_on_wins_goes_to_more_rudes(tables):
    campaign = Campaign(tables, dials={"games": 1})
    campaign.world.put(
        campaign.schools[1], replace(campaign.world[School][campaign.schools[1]], rudes=1)
    )
    assert campaign.draft().bout(0).bout(1).match.result.winners == (1,)


def test_a_full_tie_goes_to_a_deciding_bout_which_is_fought_again_if_drawn(tables):
    campaign = Campaign(tables, dials={"games": 1}).draft().bout(0).bout(1, dice=ROLL_OFF)
    campaign.put_forward("secutor").pick(campaign.challenge_id("thraex", 0))
    first = campaign.match.bout
    again = campaign.bout(None).match.bout
    assert (again.title, again.setup.seats) == ("The deciding bout", first.setup.seats)
    assert again.setup.seed != first.setup.seed
    assert campaign.bout(1).match.result.winners == (1,)


def test_three_who_tie_fight_two_deciding_bouts(tables):
    campaign, met = Campaign(tables, STABLES[:3], dice=[6, 5, 4], dials={"games": 1}), []
    while campaign.choice:
        campaign.pick(campaign.offered[0])
    campaign.bout(None).bout(None).bout(None, dice=[6, 5, 4])
    while not campaign.match.result:
        for _ in range(2):
            campaign.pick(campaign.offered[0])
        met.append([seat.side for seat in campaign.match.bout.setup.seats])
        campaign.bout(0)
    assert (met, campaign.match.result.winners) == ([[0, 1], [0, 2]], (0,))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("cestus: {takes: [sword, sword, sword]}", "need 3 hands"),
        ("myrmillo: {weight: light}\ncrupellarius: {weight: light}", "no type is heavy"),
    ],
)
def test_types_that_could_not_be_played_are_refused_in_the_file(tmp_path, text, why):
    (tmp_path / "schools").mkdir()
    (tmp_path / "schools" / "types.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(BadTables, match=why):
        load_tables([tmp_path], SCHOOLS)
