"""Favour, the reprieve and the stands in OTT, clause by clause."""

from fractions import Fraction

import pytest

from game.engine.body import Base
from game.engine.events import Modifier, Rolled, TurnBegan
from game.engine.point import Point
from game.engine.setup import BadSetup, read_spec
from game.modes.common.beasts.releasing import spawn_beast
from game.modes.common.contact import leave_the_fight
from game.modes.common.marks import Marked
from game.modes.common.spectacle.favour.events import FavourGained, FavourLost
from game.modes.common.spectacle.favour.state import Tokens
from game.modes.common.spectacle.favour.tokens import cheer_of, tokens_of, watch_turn
from game.modes.common.spectacle.reprieve.sparing import Reprieved, Reprieves, has_reprieve
from game.modes.common.spectacle.stands.state import backed_by
from game.modes.registry import MODES
from tests.ott.fights import ARM, BLANK, FAR, HEAD, LEG, TIE, WIN, apart, duel, stage

FAVOUR, REPRIEVE, STANDS = ["favour"], ["reprieve"], ["stands"]


def holding(count):
    """The first fighter begins their turn with so many tokens."""

    def prepare(world):
        first = next(iter(world[Base]))
        world.put(first, Tokens(count))
        watch_turn(world, first)

    return {"house": FAVOUR, "prepare": prepare}


def tokens(fight, fighter=None):
    return tokens_of(fight.world, fighter or fight.a)


def test_without_the_rules_nobody_has_tokens_or_a_reprieve(tables):
    fight = duel(tables)
    assert (tokens(fight), has_reprieve(fight.world, fight.a)) == (None, None)
    assert "cheer" not in fight.offered


def test_3_1_each_starts_with_one_token_and_holds_at_most_three(tables):
    assert tokens(duel(tables, house=FAVOUR)) == 1
    fight = duel(tables, **holding(3)).brawl(WIN, HEAD)
    assert tokens(fight) == 3
    assert not fight.heard(FavourGained)


def test_3_1_and_4_4_a_beast_has_neither(tables):
    world = duel(tables, house=FAVOUR + REPRIEVE).world.copy()
    lion = spawn_beast(world, "lion", Point(5, 5))
    assert (tokens_of(world, lion), has_reprieve(world, lion)) == (None, None)


def test_3_2_a_limb_and_a_kill_each_earn_one(tables):
    fight = duel(tables, house=FAVOUR)
    assert tokens(fight.brawl(WIN, LEG, then=[fight.cut("left_leg")])) == 2
    assert tokens(duel(tables, house=FAVOUR).brawl(WIN, HEAD)) == 2
    assert tokens(duel(tables, house=FAVOUR).brawl(WIN, BLANK)) == 1


def test_3_2_a_thrown_hit_earns_one_even_if_it_does_no_harm(tables):
    fight = apart(tables, "sword,sword", house=FAVOUR, inches=4).throw("sword", WIN, BLANK)
    assert [event.why for event in fight.heard(FavourGained)] == ["for a thrown hit"]


def test_3_2_a_foe_in_a_pit_earns_one(tables):
    fight = duel(tables, house=FAVOUR, terrain=[("spike_pit", 1, (3, 0))])
    assert tokens(fight.brawl(WIN, BLANK, mine="push")) == 2


def test_3_3_playing_to_the_crowd_ends_the_turn_off_guard(tables):
    fight = duel(tables, locks=[(0, 1)], house=FAVOUR).pick("flourish")
    assert (tokens(fight), fight.choice.who) == (2, fight.b)
    fight.brawl(TIE, foe=fight.a)
    assert fight.heard(Rolled)[-1].casts[1].modifiers == (Modifier(-1, "off guard"),)


def test_3_3_it_takes_a_foe_in_reach_and_room_for_the_token(tables):
    assert "flourish" in apart(tables, inches=6, house=FAVOUR).offered
    far = stage(tables, "sword", "sword", at=((-8, 0), (8, 0)), house=FAVOUR)
    assert "reach" in far.why_not("flourish")
    assert "no more" in duel(tables, **holding(3)).why_not("flourish")


@pytest.mark.parametrize(("step", "left"), [(None, 0), ((0, 2), 0), ((2, 0), 1)])
def test_3_4_a_turn_that_brings_no_foe_nearer_costs_one(tables, step, left):
    fight = apart(tables, **holding(1))
    if step:
        fight.go_to(Point(*step))
    assert tokens(fight.pick("end")) == left


def test_3_4_fetching_is_not_hanging_back_and_nor_is_having_no_legs(tables):
    fight = apart(tables, litter=[("shield", (0, 2))], **holding(1))
    assert tokens(fight.pick(f"fetch:{fight.item('shield')}", "end")) == 1
    assert tokens(apart(tables, "sword,legs=0", **holding(1)).pick("end")) == 1


def test_3_4_nobody_goes_into_debt(tables):
    fight = apart(tables, **holding(0)).pick("end")
    assert (tokens(fight), fight.heard(FavourLost)) == (0, [])


def test_3_5_cheers_add_up_are_named_on_the_dice_and_are_used_up(tables):
    fight = duel(tables, **holding(2)).pick("cheer", "cheer")
    assert "costs 1 favour token" in fight.why_not("cheer")
    fight.brawl(TIE, BLANK)
    assert fight.heard(Rolled)[0].casts[0].modifiers == (Modifier(2, "favour"),)
    assert (tokens(fight), cheer_of(fight.world, fight.a)) == (0, 0)


def test_3_5_a_cheer_can_be_taken_back(tables):
    fight = duel(tables, house=FAVOUR).pick("cheer")
    fight.match.undo()
    assert (tokens(fight), cheer_of(fight.world, fight.a)) == (1, 0)


def test_3_5_after_the_dice_favour_asks_nothing(tables):
    assert duel(tables, **holding(3)).brawl(TIE).offered == ["end"]


def test_3_6_a_gift_is_taken_up_in_a_brawl_and_the_attack_is_kept(tables):
    fight = duel(tables, locks=[(0, 1)], **holding(2)).pick("gift")
    assert "gift:armour" not in fight.offered
    fight.pick("gift:shield")
    assert (fight.holds(fight.a), tokens(fight)) == (("sword", "shield"), 0)
    assert f"attack:{fight.b}" in fight.offered


def test_3_6_it_takes_two_tokens_and_an_arm(tables):
    assert "costs 2" in duel(tables, house=FAVOUR).why_not("gift")
    assert "no arm" in duel(tables, "arms=0", **holding(2)).why_not("gift")


def test_3_7_two_tokens_place_the_next_peril(tables):
    assert "peril" not in duel(tables, **holding(2)).offered
    fight = duel(tables, **holding(2) | {"house": ["favour", "perils"]}).pick("peril", dice=[1])
    fight.pick(fight.offered[0])
    assert (tokens(fight), len(fight.world[Marked])) == (0, 1)


def test_4_1_only_the_first_deadly_blow_is_reprieved(tables):
    fight = duel(tables, house=REPRIEVE).brawl(WIN, HEAD)
    assert fight.alive(fight.b)
    assert has_reprieve(fight.world, fight.b) is False
    fight.pick("end").brawl([1, 6], HEAD, foe=fight.a)
    assert not fight.alive(fight.b)
    assert len(fight.heard(Reprieved)) == 1


def test_4_1_a_lesser_blow_leaves_it(tables):
    fight = duel(tables, house=REPRIEVE)
    assert has_reprieve(fight.brawl(WIN, ARM, then=[fight.cut("left_arm")]).world, fight.b)


@pytest.mark.parametrize(
    ("victim", "arms", "legs"),
    [
        ("sword", 1, 2),
        ("sword,shield", 2, 1),
        ("sword,shield,legs=1", 1, 1),
        ("sword,arms=1", 1, 1),
        ("sword,arms=1,legs=1", 1, 0),
        ("sword,arms=1,legs=0", 1, 0),
    ],
)
def test_4_2_it_costs_the_limb_best_spared_and_never_the_last(tables, victim, arms, legs):
    fight = duel(tables, b=victim, house=REPRIEVE).brawl(WIN, HEAD)
    lost = "".join(fight.lost(fight.b))
    assert (2 - lost.count("arm"), 2 - lost.count("leg")) == (arms, legs)
    assert fight.alive(fight.b)
    assert "sword" in fight.holds(fight.b)


def test_4_2_a_blow_to_the_last_limb_is_a_deadly_one(tables):
    fight = duel(tables, b="sword,arms=1,legs=0", house=REPRIEVE).brawl(WIN, ARM)
    assert (fight.holds(fight.b), fight.world[Reprieves][fight.b].left) == (("sword",), 0)


def fallen(tables, a="sword", house=(), **more):
    """B has fallen, and A has ended the turn before theirs."""

    def prepare(world):
        leave_the_fight(world, list(world[Base])[1])

    specs = [a, "sword", "sword", "sword"]
    at = ((0, 0), (3, 0), FAR, (0, 5))
    return stage(tables, *specs, at=at, house=[*STANDS, *house], prepare=prepare, **more)


def test_5_1_the_fallen_keep_their_turn_and_5_5_back_a_survivor_once(tables):
    fight = fallen(tables).pick("end")
    assert (fight.choice.seat, fight.choice.kind) == (1, "back")
    fight.pick(f"back:{fight.c}")
    assert fight.offered[:2] == ["end", f"applaud:{fight.c}"]
    fight.pick("end", "end", "end", "end")
    assert (fight.choice.kind, backed_by(fight.world, fight.b)) == ("voice", fight.c)
    assert fight.b not in [event.who for event in fight.heard(TurnBegan)]


def test_5_2_one_thing_a_turn_and_5_3_a_token(tables):
    fight = fallen(tables, house=FAVOUR).pick("end")
    fight.pick(f"back:{fight.c}", f"applaud:{fight.d}")
    assert (tokens(fight, fight.d), fight.choice.who) == (2, fight.c)


def test_5_3_without_tokens_it_is_a_cheer_which_does_not_add_up(tables):
    fight = fallen(tables).pick("end")
    fight.pick(f"back:{fight.c}", f"applaud:{fight.d}", "end", "end", "end")
    assert cheer_of(fight.world, fight.d) == 1
    assert "already" in fight.why_not(f"applaud:{fight.d}")


@pytest.mark.parametrize(
    ("kit", "holds", "litter"),
    [("average", ("axe",), []), ("sword,shield", ("sword", "shield"), ["axe"])],
)
def test_5_4_a_die_picks_the_weapon_and_a_free_hand_takes_it(tables, kit, holds, litter):
    fight = fallen(tables, kit).pick("end")
    fight.pick(f"back:{fight.a}", f"throw_in:{fight.a}", dice=[2])
    assert (fight.holds(fight.a), fight.litter, fight.choice.who) == (holds, litter, fight.c)


def test_5_5_one_with_a_living_ally_backs_them_unasked(tables):
    fight = fallen(tables, sides=[0, 1, 0, 1]).pick("end")
    assert (fight.choice.kind, backed_by(fight.world, fight.b)) == ("voice", fight.d)


def odds(tables, a, b):
    return MODES["ott"].odds(tables, read_spec(a), read_spec(b), frozenset(), False)


def test_odds_take_favour_and_reprieves(tables):
    assert odds(tables, "sword,favour=0,reprieves=0", "sword") == odds(tables, "sword", "sword")
    assert odds(tables, "sword,favour=1", "sword")["a_wins"] == Fraction(15, 36)
    spared = odds(tables, "sword", "sword,reprieves=1")
    assert (spared["a_kills"], spared["a_takes_limb"]) == (0, Fraction(5, 36))
    with pytest.raises(BadSetup, match="'favour' is from 0 to 3, not 4"):
        odds(tables, "sword,favour=4", "sword")
