import pytest

from game.careers.pits.components import Fallen, Gladiator, living, points_spent
from game.careers.pits.rules.stable import Recruit
from game.careers.stories import story_of
from game.engine.appearance import Look
from game.engine.body import name_of
from game.engine.questions import END, Fought, Illegal, Pick
from game.engine.setup import read_spec
from game.modes.starting import start
from game.modes.warhammer.events import MercyAsked
from tests.pits.days import KIND, Days


def training(tables, spec="sword", points=100):
    days = Days(tables, spec, points=points)
    return days.pick(f"train:{days.me}")


def recruit(name="Ætius Ж", spec="spear,helmet"):
    return Recruit(name, Look("woman", 2, 3), read_spec(spec)).pick()


@pytest.mark.parametrize(
    ("how", "earned"),
    [
        ({"winner": 0, "dice": [1]}, 2),
        ({"winner": 1}, 1),
        ({"winner": 1, "beaten": ()}, 1),
        ({}, 1),
        ({"winner": 1, "dead": [0]}, 0),
        ({"beaten": [0, 1], "dead": [0]}, 0),
    ],
    ids=["won", "spared", "outlasted", "drawn", "put to death", "fell together"],
)
def test_experience_is_one_for_winning_and_one_for_living(tables, how, earned):
    days = Days(tables).book().end(**how)
    assert (days.mine.experience, days.mine.points) == (earned, 20 - 7 + earned)


def test_experience_is_spent_at_the_builders_prices(tables):
    days = training(tables, points=18).pick("buy:helmet", "buy:dodge", "buy:jump_up")
    assert set(days.mine.kit.ids) == {"sword", "helmet", "dodge", "jump_up"}
    assert (days.mine.points, days.offered) == (0, [END])
    assert days.refusals["buy:tunic"] == "It costs 2, with 0 to spend."


def test_any_number_of_stats_rise_up_to_three_over_the_start_and_attacks_to_three(tables):
    days = training(tables).pick(*["raise:ws"] * 3, *["raise:m"] * 3, *["raise:a"] * 2)
    profile = days.mine.kit.profile
    assert (profile.ws, profile.m, profile.a, days.mine.points) == (6, 9, 3, 20)
    assert {"raise:ws", "raise:m", "raise:a"} <= set(days.refusals)
    assert "raise:t" in days.offered


def test_a_stat_bought_in_the_builder_counts_towards_the_three(tables):
    assert "raise:ws" in training(tables, "sword,ws=4").pick("raise:ws", "raise:ws").refusals


def test_experience_never_buys_ld(tables):
    days = training(tables)
    with pytest.raises(Illegal):
        days.match.answer(Pick("raise:ld"))


def test_what_is_given_up_to_make_room_gives_no_points_back(tables):
    days = training(tables, "sword,buckler", 15).pick("buy:two_hander")
    assert (days.mine.kit.gear, days.mine.points) == (("two_hander",), 0)


def test_the_player_chooses_what_makes_room_and_the_dearer_weapon_strikes_first(tables):
    days = training(tables, "dagger").pick("buy:sword")
    assert days.offered == ["sword", "sword:dagger"]
    assert days.pick("sword").mine.kit.gear == ("sword", "dagger")


def test_a_second_shield_replaces_the_first_and_armour_is_worn_once(tables):
    days = training(tables, "sword,buckler,helmet").pick("buy:small_shield")
    assert days.mine.kit.gear == ("sword", "small_shield", "helmet")
    assert {"buy:helmet", "buy:small_shield"} <= set(days.refusals)


def test_ld_rises_with_every_third_win_and_falls_with_every_third_loss_in_any_order(tables):
    days, seen = Days(tables), []
    for won in (True, False, True, False, True, False, False, False, False):
        days.win().tomorrow() if won else days.lose()
        seen.append(days.ld)
    assert seen == [5, 5, 5, 5, 6, 5, 5, 5, 4]


def test_a_draw_is_neither_a_win_nor_a_loss(tables):
    mine = Days(tables, wins=2, losses=2).book().end().mine
    assert (mine.wins, mine.losses, mine.draws) == (2, 2, 1)


@pytest.mark.parametrize(("dice", "dies"), [([3, 4], False), ([4, 4], True)])
def test_the_verdict_takes_the_ld_from_before_the_loss(tables, dice, dies):
    days = Days(tables, house=["stances"], losses=2).book()
    rules = days.rules.mode.rules(tables, days.match.bout.setup)
    events = []
    fight = start(rules, lambda event, world: events.append(event))
    while (choice := fight.settle()).kind != "stance" or choice.seat != 0:
        fight.answer(Pick("steady" if choice.kind == "stance" else END))
    fight.answer(Pick("yield"))
    while fight.question:
        pleading = isinstance(events[-1], MercyAsked)
        fight.answer(
            Pick("steady") if fight.choice else (tuple(dice),) if pleading else fight.chance()
        )
    days.match.answer(Fought(fight.world))
    assert (days.me in days.world[Fallen], days.ld) == (dies, 4)  # LD 5, and 2 for yielding
    assert story_of(days.world, days.me)[0].words.startswith("Yielded")


def test_a_kind_crowd_starts_ld_at_seven_and_charges_nothing_for_it(tables):
    days = Days(tables, house=KIND, wins=3)
    assert points_spent(days.world, days.me) == 7
    assert [seat.spec.settings["ld"] >= 7 for seat in days.book().match.bout.setup.seats] == [
        True
    ] * 2
    assert days.ld == 8


def test_injuries_heal_between_bouts_and_leave_only_scars(tables):
    days = Days(tables).win(lowered=["s", "m"]).tomorrow()
    assert days.book().match.bout.setup.seats[0].spec == read_spec("sword")
    arm, leg = story_of(days.world, days.me)[0].scars
    assert arm in days.rules.pits.scars["s"]
    assert leg in days.rules.pits.scars["m"]


def test_the_fallen_are_remembered_and_their_killer_has_the_kill(tables):
    days = Days(tables).lose(dead=[0])
    assert days.world[Fallen][days.me] == Fallen(1, name_of(days.world, days.foe))
    (entry,) = story_of(days.world, days.foe)
    assert (entry.won, entry.kills, entry.replay) == (True, ("Maxima",), "a-replay")


def test_an_empty_stable_must_recruit(tables):
    days = Days(tables).lose(dead=[0])
    assert (days.choice.kind, END in days.offered) == ("recruit", False)
    assert days.pick("ready:lancer").choice.kind == "stable"


def test_a_stable_holds_four_living_gladiators(tables):
    days = Days(tables).pick(*["recruit", "ready:lancer"] * 3)
    assert len(living(days.world, 0)) == 4
    assert days.refusals["recruit"] == "A stable holds 4."
    assert "recruit" in days.lose(dead=[0]).offered


def test_a_recruit_may_be_any_legal_build_and_keeps_the_points_left(tables):
    days = Days(tables).pick("recruit", recruit().id)
    rookie = living(days.world, 0)[1]
    about = days.world[Gladiator][rookie]
    assert name_of(days.world, rookie) == "Ætius Ж"
    assert (about.kit.ids, about.look, about.points) == (
        ("spear", "helmet"),
        Look("woman", 2, 3),
        7,
    )


@pytest.mark.parametrize(
    ("pick", "why"),
    [
        (recruit(spec="two_hander,large_shield"), "3 hands"),
        (recruit(spec="sword,sword,dodge"), "4 over"),
        (recruit(spec="ws=4,t=4"), "not by 2"),
        (recruit(spec="ld=6"), "LD cannot"),
        (recruit(spec="sord"), "sword"),
        (recruit(name=" "), "needs a name"),
        (Pick("enrol:[1"), "does not describe"),
    ],
)
def test_an_illegal_recruit_says_why_and_changes_nothing(tables, pick, why):
    days = Days(tables).pick("recruit")
    with pytest.raises(Illegal, match=why):
        days.match.answer(pick)
    assert (days.choice.kind, living(days.world, 0)) == ("recruit", [days.me])


def test_gear_that_is_not_for_sale_is_kept_but_never_offered(tables):
    days = training(tables, "studded_glove").pick("buy:helmet")
    assert days.mine.kit.gear == ("studded_glove", "helmet")
    assert "buy:studded_glove" not in (*days.offered, *days.refusals)
