"""Setting up, moving, picking up, and how a fight ends."""

from itertools import pairwise

import pytest

from game.board.terrain import Sand
from game.engine.body import Base, Fighter, missing, place
from game.engine.events import Entered, TurnBegan, Walked
from game.engine.point import Point
from game.engine.questions import END, Illegal, Pick
from game.engine.rules import Round
from game.engine.setup import BadSetup
from game.engine.world import FIGHT
from game.modes.ott.components import LastHarm, Tally, TurnOrder
from game.modes.ott.fighters import Kit, kit_of
from tests.ott.fights import (
    FAR,
    HEAD,
    LEG,
    TIE,
    WIN,
    apart,
    beset,
    duel,
    rules_for,
    stage,
)
from tests.scripted import Script


def test_a_fighter_starts_whole_and_average_on_an_inch_wide_base(tables):
    world = rules_for(tables, "sword", "sword").begin()
    for fighter in world[Fighter]:
        assert kit_of(world, fighter) == Kit("average", ("sword",), (), 2, 2)
        assert missing(world, fighter) == ()
        assert world[Base][fighter].radius == 0.5
    ground = world.fact(Sand).ground
    assert (ground.shape, ground.width, ground.depth) == ("oval", 24, 17)


@pytest.mark.parametrize("count", range(2, 9))
def test_fighters_enter_evenly_spaced(tables, count):
    fight = Script(rules_for(tables, *["sword"] * count, off=["roll_for_order"]).begin())
    (entered,) = fight.heard(Entered)
    gates = [track.path[0] for track in entered.tracks]
    gaps = [a.distance(b) for a, b in pairwise([*gates, gates[0]])]
    assert len(set(gates)) == count
    assert max(gaps) < 1.25 * min(gaps)
    assert all(track.path[1] == place(fight.world, track.entity) for track in entered.tracks)


def test_turns_go_from_the_highest_roll_down_for_the_whole_fight(tables):
    fight = Script(rules_for(tables, "sword", "sword", "sword").begin(), dice=[2, 6, 4])
    a, b, c = fight.world[Fighter]
    fight.pick(*[END] * 5)
    assert [event.who for event in fight.heard(TurnBegan)] == [b, c, a, b, c, a]


def test_only_those_who_tie_for_turn_order_roll_again(tables):
    fight = Script(rules_for(tables, "sword", "sword", "sword").begin(), dice=[4, 6, 4, 2, 2, 1, 6])
    a, b, c = fight.world[Fighter]
    assert fight.world.fact(TurnOrder).fighters == (b, c, a)


def test_seat_order_needs_no_dice(tables):
    fight = Script(rules_for(tables, "sword", "sword", off=["roll_for_order"]).begin())
    assert fight.world.fact(TurnOrder).fighters == tuple(fight.world[Fighter])


@pytest.mark.parametrize(
    ("spec", "why"),
    [
        ("sword,axe,shield", "takes a hand"),
        ("sword,shield,arms=1", "takes a hand"),
        ("agile,brutal", "one build"),
        ("armour,armour", "one armour"),
        ("arms=0,legs=0", "is dead"),
        ("legs=3", "0, 1 or 2"),
        ("swrod", "sword"),
        ("heads=1", "no setting"),
    ],
)
def test_a_fighter_who_could_not_be_is_refused(tables, spec, why):
    with pytest.raises(BadSetup, match=why):
        rules_for(tables, spec, "sword")


def test_armour_takes_no_hand(tables):
    fight = duel(tables, "sword,shield,armour")
    assert kit_of(fight.world, fight.a)[1:3] == (("sword", "shield"), ("armour",))


def test_without_builds_and_gear_all_are_average_with_a_sword(tables):
    fight = duel(tables, "brutal,flail,armour", off=["builds_and_gear"])
    assert kit_of(fight.world, fight.a) == Kit("average", ("sword",))


def test_without_two_weapons_a_second_can_only_be_swapped_for(tables):
    with pytest.raises(BadSetup, match="switched off"):
        duel(tables, "sword,axe", off=["two_weapons"])
    fight = apart(tables, litter=[("axe", (0, 2))], off=["two_weapons"])
    fight.pick(f"fetch:{fight.item('axe')}", f"swap:{fight.item('sword')}")
    assert fight.holds(fight.a) == ("axe",)


def test_the_last_side_standing_wins_with_its_dead(tables):
    fight = stage(tables, "sword", "sword", "sword", sides=[0, 1, 0])
    assert f"attack:{fight.c}" not in fight.offered
    fight.brawl(WIN, HEAD, then=[END])
    assert fight.result.winners == (0, 2)
    with pytest.raises(BadSetup, match="one side"):
        rules_for(tables, "sword", "sword", sides=[0, 0])


@pytest.mark.parametrize(
    ("spec", "inches"),
    [
        ("sword", 7),
        ("brutal", 6),
        ("agile", 8),
        ("legs=1", 4),
        ("brutal,legs=1", 3),
        ("agile,legs=1", 5),
    ],
)
def test_a_move_goes_so_far_and_no_further(tables, spec, inches):
    fight = stage(tables, spec, "sword", at=((0, 0), FAR))
    with pytest.raises(Illegal, match="can move"):
        fight.go_to(Point(inches + 0.01, 0))
    fight.go_to(Point(inches, 0))
    assert (fight.at(fight.a), fight.inches) == ((inches, 0), 0)


def test_the_legless_do_not_move_however_agile(tables):
    with pytest.raises(Illegal, match="no move left"):
        apart(tables, "agile,sword,legs=0").go_to(Point(0.5, 0))


def test_with_crawl_the_legless_go_an_inch(tables):
    assert apart(tables, "agile,sword,legs=0", house=["crawl"]).inches == 1


def test_a_move_is_taken_in_parts_and_bends_round_a_pillar(tables):
    fight = apart(tables, terrain=[("pillar", 0.7, (0, 2))])
    fight.go_to(Point(0, 4))
    (walked,) = fight.heard(Walked)
    assert len(walked.path) > 2
    assert 4.7 < walked.distance < 4.9
    fight.go_to(Point(2, 4))
    assert fight.inches == pytest.approx(5 - walked.distance)


@pytest.mark.parametrize(
    ("point", "why"),
    [
        ((0, 2), "The pillar is in the way"),
        ((5.5, 0), "Brennus is in the way"),
        ((0, -8.3), "The wall is in the way"),
        ((float("nan"), 0), "The wall is in the way"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(tables, point, why):
    fight = apart(tables, terrain=[("pillar", 0.7, (0, 2))])
    with pytest.raises(Illegal, match=why):
        fight.go_to(Point(*point))
    assert (fight.at(fight.a), fight.inches, fight.match.record) == ((0, 0), 7, [])


def test_moving_into_contact_ends_the_move_and_rolls_the_brawl_at_once(tables):
    fight = apart(tables).go_to(Point(5, 0)).pick("wound", "wound", dice=TIE)
    assert (fight.foes(fight.a), fight.inches) == ((fight.b,), 0)
    assert fight.offered == [END]
    assert fight.why_not(f"attack:{fight.b}") == "One brawl a turn."


def test_an_enemy_is_in_reach_if_the_bases_can_touch(tables):
    assert (fight := apart(tables, inches=8)).choice.option(Pick(f"attack:{fight.b}"))
    assert "out of reach" in (fight := apart(tables, inches=8.1)).why_not(f"attack:{fight.b}")


def test_a_third_fighter_joins_a_brawl(tables):
    fight = stage(tables, *["sword"] * 3, at=((0, 0), (4, 0), (5, 0)), locks=[(1, 2)]).brawl(TIE)
    assert set(fight.foes(fight.b)) == {fight.a, fight.c}


def test_a_brawler_picks_one_opponent_and_cannot_leave(tables):
    fight = beset(tables, litter=[("axe", (0, 0.6))])
    assert fight.offered == [f"attack:{fight.b}", f"attack:{fight.c}"]
    with pytest.raises(Illegal, match="cannot walk away"):
        fight.go_to(Point(0, 3))
    fight.brawl(TIE, foe=fight.c)
    assert [fight.tally(each).brawls for each in (fight.a, fight.b, fight.c)] == [1, 0, 1]
    assert fight.offered == [END]


def test_the_killer_may_take_the_victims_weapon(tables):
    fight = duel(tables, b="trident,shield").brawl(WIN, HEAD)
    assert fight.offered == [f"fetch:{fight.item('trident')}", END]
    assert fight.pick(fight.offered[0]).holds(fight.a) == ("sword", "trident")


def test_a_defender_takes_spoils_by_standing_order(tables):
    fight = duel(tables).brawl([1, 6], HEAD)
    assert (fight.choice.kind, fight.choice.seat, fight.choice.standing) == ("spoils", 1, True)


def test_picking_up_costs_only_the_walk(tables):
    fight = apart(tables, litter=[("shield", (0, 3))])
    fight.pick(f"fetch:{fight.item('shield')}")
    assert fight.holds(fight.a) == ("sword", "shield")
    assert fight.inches == pytest.approx(7 - 2.25, abs=0.01)


def test_full_hands_swap_or_keep_what_they_have(tables):
    fight = apart(tables, "sword,shield", litter=[("axe", (0, 0.6))])
    fetch = f"fetch:{fight.item('axe')}"
    assert fight.pick(fetch, END).holds(fight.a) == ("sword", "shield")
    fight.pick(fetch, f"swap:{fight.item('shield')}")
    assert (fight.holds(fight.a), fight.litter, fight.inches) == (("sword", "axe"), ["shield"], 7)


def test_the_armless_pick_nothing_up(tables):
    fight = apart(tables, "arms=0", litter=[("axe", (0, 0.6))])
    assert fight.why_not(f"fetch:{fight.item('axe')}") == "That takes an arm."


def test_the_last_one_alive_is_champion(tables):
    fight = stage(tables, "sword", "sword").brawl(WIN, HEAD, then=[END])
    assert (fight.result.winners, fight.result.capped) == ((0,), False)


def at_round(number, last_harm=0, tallies=()):
    def prepare(world):
        world.put(FIGHT, Round(number), LastHarm(last_harm))
        for fighter, tally in zip(world[Fighter], tallies, strict=False):
            world.put(fighter, Tally(*tally))

    return prepare


@pytest.mark.parametrize(
    ("tallies", "dice", "merit"),
    [
        ([(0, 3, 9), (1, 0, 0)], [], "most kills"),
        ([(1, 0, 9), (1, 1, 0)], [], "most limbs"),
        ([(1, 1, 2), (1, 1, 3), (0, 9, 9)], [], "most brawls"),
        ([(1, 1, 1), (1, 1, 1)], [3, 3, 2, 5], "luck of the die"),
    ],
)
def test_after_twenty_quiet_rounds_the_crowd_picks(tables, tallies, dice, merit):
    fight = apart(tables, prepare=at_round(23, 4, tallies)).pick(END, END, END)
    assert fight.result is None
    fight.pick(END, END, END, dice=dice)
    assert (fight.result.winners, fight.result.capped) == ((1,), False)
    assert merit in fight.result.reason
    assert all(map(fight.alive, (fight.a, fight.b, fight.c)))


def test_the_warning_comes_after_fifteen_quiet_rounds_and_blood_lifts_it(tables):
    fight = duel(tables, prepare=at_round(15))
    assert not fight.world.rules.scene(fight.world).warning
    fight.pick(END, END, END)
    assert "in 5 rounds" in fight.world.rules.scene(fight.world).warning
    fight.brawl(WIN, LEG, then=[fight.cut("left_leg")])
    assert not fight.world.rules.scene(fight.world).warning


@pytest.mark.parametrize(
    ("a", "b", "more", "harmless"),
    [
        ("arms=0", "arms=0", {"litter": [("axe", (0, 2))]}, True),
        ("sword,legs=0", "sword,legs=0", {}, True),
        ("shield", "average", {}, True),
        ("shield", "average", {"litter": [("axe", (0, 2))]}, False),
        ("shield", "average", {"house": ["wall_slam"]}, False),
        ("sword,axe,legs=0", "sword,legs=0", {}, False),
        ("sword,axe,legs=0", "sword,legs=0", {"terrain": [("pillar", 0.7, (3, 0))]}, True),
        ("sword,legs=0", "sword,legs=0", {"house": ["crawl"]}, False),
    ],
)
def test_the_crowd_picks_when_nobody_can_harm_another(tables, a, b, more, harmless):
    fight = stage(tables, a, b, at=((0, 0), (6, 0)), prepare=at_round(1, 0, [(1,)]), **more)
    assert bool(fight.pick(END).result) == harmless


def test_the_round_cap_is_no_end_by_the_rules(tables):
    fight = apart(tables, prepare=at_round(500, 499, [(1,)])).pick(END, END, END)
    assert fight.result.capped
