"""Turns, releases, the crowd, the purse, several players and the house rule."""

import pytest

from game.engine.body import Base
from game.engine.events import Entered, RoundBegan, TurnBegan
from game.engine.questions import END, Pick
from game.engine.rules import Result, Round
from game.engine.setup import BadSetup, Spec
from game.engine.world import FIGHT
from game.modes.common.steps import effects
from game.modes.trince import arena
from game.modes.trince.components import (
    Belongings,
    Creature,
    Profile,
    Run,
    Score,
    TableRolls,
    Waves,
)
from game.modes.trince.events import Marched, WaveCleared
from game.modes.trince.rules import ending
from game.modes.trince.rules.rivals import releases
from game.modes.trince.rules.run import crowd
from game.modes.trince.tables import ARENA
from tests.scripted import Script
from tests.trince.bout import EAST, EXHAUSTION, NORTH, PLAIN, SOUTH, WEST, Bout, face_of, rules_for

ORC = 3  # among the monsters of level 1
RESTLESS = ["restless_crowd"]


def test_a_run_starts_in_an_empty_arena_with_six_potions(tables):
    bout = Bout(tables, potions=True)
    assert (bout.carried, bout.present) == (["healing_potion"] * 6, [])
    assert (bout.scene.ground.squares, len(bout.scene.ground.gates)) == (8, 4)


def test_a_monster_cannot_make_a_run(tables):
    with pytest.raises(BadSetup, match="is a monster"):
        rules_for(tables, Spec(("orc",)))


def test_a_turn_goes_from_the_event_to_the_warrior_to_the_monsters_to_the_drift(bout):
    bout.dummy(8, 5)
    script = bout.script().pick(END, dice=[4, 3, NORTH, 1, 68])
    bout.world = script.world
    assert (bout.wounds(), bout.square(), bout.progress.turn) == (17, (4, 4), 2)


def test_drift_stays_put_at_a_wall_or_a_creature(bout):
    bout.put(bout.me, 1, 5)
    bout.dummy(2, 5)
    bout.end(WEST)
    bout.end(EAST)
    assert bout.square() == (1, 5)


def test_the_next_release_comes_on_4_and_only_into_an_empty_arena(bout):
    bout.end(NORTH, 3)
    assert not bout.present
    bout.end(NORTH, 4, ORC, 2)
    assert [bout.square(monster) for monster in bout.present] == [(8, 4)]
    bout.end(NORTH)
    assert bout.progress.released == 1


def test_the_first_ten_releases_follow_the_schedule(tables):
    levels = " ".join("".join(map(str, release)) for release in tables[ARENA].releases)
    assert levels == "1 2 11 12 111 22 3 13 23 1122"


def release(bout, number, *dice):
    bout.set(released=number - 1, cleared=number - 1)
    bout.world.put(FIGHT, Waves(((),) * (number - 1)))
    bout.run(releases.release_wave(bout.world), *dice)
    return [bout.world[Profile][monster] for monster in bout.present]


def test_from_11_the_levels_add_up_to_the_number_less_4(bout):
    wave = release(bout, 11, 4, 2, *[1] * 6)
    assert [monster.level for monster in wave] == [4, 2, 1]


def test_a_release_has_at_most_six_monsters_and_the_excess_is_extra_wounds(bout):
    wave = release(bout, 31, *[1] * 12)
    assert [(monster.id, monster.wounds) for monster in wave] == [("troll", 33)] * 6


def test_a_monster_takes_the_nearest_free_square_to_its_gate(bout):
    release(bout, 5, *[ORC] * 3, 1, 1, 1)
    assert [bout.square(monster) for monster in bout.present] == [(4, 1), (5, 1), (3, 1)]


def test_a_monster_waits_at_the_gate_if_there_is_no_free_square(bout):
    for row in range(1, 9):
        for column in range(1, 9):
            last = None if (column, row) == (4, 5) else bout.dummy(column, row)
    bout.event("same_monster", 1)
    assert len(bout.progress.at_the_gates) == 1
    assert bout.log[-1] == "No room for 1 monster at the gates."
    bout.world.strip(last, Base)
    bout.end(NORTH)
    assert (len(bout.present), bout.progress.at_the_gates) == (63, ())


def test_a_run_ends_at_0_wounds(bout):
    bout.dummy()
    bout.wound(bout.me, 1)
    result = bout.script().pick(END, dice=[6, 1, 1]).match.result
    assert (result.winners, result.headline, result.capped) == ((), "Maxima falls", False)


def test_a_warrior_retires_only_from_an_empty_arena(bout):
    assert "retire" in bout.offered
    bout.dummy()
    assert "retire" not in bout.offered


def test_clearing_release_10_is_a_victory_and_the_warrior_may_go_on(bout):
    orc = bout.add("orc", 5, 5)
    bout.set(released=10, cleared=9)
    script = bout.script().pick(f"attack:{orc}", dice=[6, 6])
    assert END in script.offered
    assert script.pick("retire", dice=[1]).match.result.winners == (0,)


def test_empty_turns_pass_unasked_until_something_happens(bout):
    quiet = [NORTH, 1, 6]
    script = bout.script().pick(END, dice=[*quiet, *quiet, SOUTH, 1, 1, 20, face_of(1, 1)])
    assert script.world[Run][bout.arena].turn == 4


def test_a_warrior_who_is_busy_healing_is_asked_again(bout):
    bout.give("food", "food")
    bout.wound(bout.me, 5)
    assert "use:food" in bout.script().pick("use:food", END, dice=[NORTH, 1, 6]).offered


def test_a_hurt_warrior_with_nothing_left_to_use_is_not(bout):
    bout.give("food")
    bout.wound(bout.me, 5)
    dice = [NORTH, 1, 6, SOUTH, 1, 1, 20, face_of(1, 1)]
    assert bout.script().pick("use:food", END, dice=dice).world[Run][bout.arena].turn == 3


def test_a_flourish_is_minus_1_to_hit_a_miss_bores_and_a_kill_excites(bout):
    orc = bout.add("orc", 5, 5)
    bout.do(f"flourish:{orc}", 3)
    bout.do(f"flourish:{orc}", 4, 6)
    assert (bout.score.bored, bout.score.excited, bout.score.gold) == (1, 1, 55)


def test_showing_off_is_once_a_turn_has_a_risk_and_pays_less_when_repeated(bout):
    bout.dummy()
    bout.do("show:taunt", 6)
    assert "One piece" in bout.refusal("show:taunt")
    bout.monsters(3, 3)
    assert (bout.score.excited, bout.wounds()) == (2, 18)
    bout.next_turn()
    bout.do("show:taunt", 6)
    assert bout.score.excited == 3


def test_a_trophy_needs_a_kill(bout):
    orc = bout.add("orc", 5, 5)
    assert "killed" in bout.refusal("show:trophy")
    bout.do(f"attack:{orc}", 6, 6)
    bout.do("show:trophy", 4)
    assert bout.score.excited == 1


def test_each_turn_after_the_third_without_an_attack_bores(bout):
    orc = bout.dummy()
    for _ in range(5):
        bout.next_turn()
    assert bout.score.bored == 2
    bout.do(f"attack:{orc}", 1)
    bout.next_turn()
    bout.next_turn()
    assert bout.score.bored == 2


@pytest.mark.parametrize(
    ("excited", "bored", "purse", "fame"),
    [(0, 0, 1000, 0), (5, 2, 1150, 3), (0, 4, 800, 0), (0, 30, 500, 0), (30, 0, 2000, 30)],
)
def test_the_purse_is_5_percent_a_net_point_within_half_and_double(
    bout, excited, bored, purse, fame
):
    bout.world.put(bout.arena, Score(gold=1000, excited=excited, bored=bored))
    assert (crowd.purse(bout.world, bout.arena), crowd.fame(bout.world, bout.arena)) == (
        purse,
        fame,
    )


def test_the_guild_offers_one_item_for_the_purse_and_savings(tables):
    bout = Bout(tables, Spec(("elf",), {"gold": 500}))
    bout.world.put(bout.arena, Score(gold=300))
    script = bout.script().pick("retire", dice=[1]).pick("buy:rune_of_wrath")
    assert script.world[Belongings][bout.arena].wares == ("rune_of_wrath",)
    assert (ending.gold_in_hand(script.world, bout.arena), script.choice) == (50, None)


def test_the_guild_offers_no_item_twice(tables):
    bout = Bout(tables, "elf,rune_of_wrath")
    script = bout.script().pick("retire", dice=[1])
    assert script.world[Belongings][bout.arena].offered == "rune_of_might"


def two_players(tables, **switches):
    return Script(rules_for(tables, PLAIN, PLAIN, **switches).begin(), [6])


def test_players_take_turns_in_their_own_arenas_and_meet_the_same_waves(tables):
    script = two_players(tables).pick(END, dice=[NORTH, 4, ORC, 1, 1, 81])
    assert (script.choice.seat, arena.monsters(script.world)) == (1, [])
    script.pick(END, dice=[NORTH, 4, 2, 6])
    scene = script.world.rules.scene(script.world)
    assert (script.choice.seat, scene.weather, len(scene.figures)) == (0, (), 2)
    assert [profile.id for profile in script.world[Profile].values()][2:] == ["orc", "orc"]


def test_players_may_swap_seats_by_the_wave(tables):
    script = two_players(tables, off=["swap_each_turn"]).pick(END, dice=[NORTH, 4, ORC, 1, 6])
    (orc,) = arena.monsters(script.world)
    script.pick(f"attack:{orc}", END, dice=[6, 6, SOUTH, 1, 6])
    assert (len(script.heard(TurnBegan)), script.choice.seat) == (3, 1)


@pytest.mark.parametrize(
    ("second", "winners"),
    [(Score(gold=101), (1,)), (Score(gold=50, excited=20), (1,)), (Score(gold=100), (0, 1))],
)
def test_players_are_ranked_by_gold_and_then_fame(tables, second, winners):
    world = rules_for(tables, PLAIN, PLAIN).begin()
    for seat_arena, score in zip(world[Run], (Score(gold=100), second), strict=True):
        world.put(seat_arena, score)
    script = Script(world, [6]).pick("retire", "retire", dice=[1, 6, 1])
    assert script.match.result.winners == winners


@pytest.mark.parametrize(("house", "dice", "monsters"), [(RESTLESS, [ORC, 1], 2), ([], [1], 1)])
def test_a_restless_crowd_sends_a_monster_for_a_gift_in_a_bored_turn(tables, house, dice, monsters):
    bout = Bout(tables, house=house)
    bout.dummy()
    for _ in range(3):
        bout.next_turn()
    bout.event("food", *dice)
    assert len(bout.present) == monsters
    assert any("keeps its gift" in line for line in bout.log) == bool(house)


@pytest.mark.parametrize(("turn", "dice", "monsters"), [(19, [1], 1), (20, [ORC, 1], 2)])
def test_a_restless_crowd_does_so_from_a_waves_20th_turn(tables, turn, dice, monsters):
    bout = Bout(tables, house=RESTLESS)
    bout.dummy()
    bout.set(released=1, released_on=5, turn=5 + turn)
    bout.event("food", *dice)
    assert len(bout.present) == monsters


def test_with_a_restless_crowd_the_warrior_may_call_the_next_release(tables, bout):
    assert "call" not in bout.offered
    bout = Bout(tables, house=RESTLESS)
    bout.do("call", ORC, 1)
    assert (len(bout.present), bout.progress.released, bout.score.excited) == (1, 1, 1)


def test_each_warrior_enters_once_and_a_round_is_a_turn_of_every_player(tables):
    script = two_players(tables).pick(END, END, dice=[NORTH, 1, 6, NORTH, 4, ORC, 1, 1, EXHAUSTION])
    told = script.heard(Entered | RoundBegan | TurnBegan)
    first, second = (run.warrior for run in script.world[Run].values())
    assert [type(event).__name__ for event in told] == [
        *("Entered", "RoundBegan", "TurnBegan"),
        *("Entered", "TurnBegan", "Released"),
        *("RoundBegan", "TurnBegan"),
    ]
    assert [event.round for event in script.heard(RoundBegan)] == [1, 2]
    assert [event.who for event in script.heard(TurnBegan)] == [first, second, first]
    assert script.world.fact(Round).number == 2


def test_the_event_die_is_read_out_and_the_events_are_counted(bout):
    bout.begin(2, EXHAUSTION)
    bout.begin(3)
    bout.begin(1, EXHAUSTION)
    results = [result for title, result in bout.rolls if title == "Event die"]
    assert results == ["An event", "No event", "An event"]
    assert bout.world.fact(TableRolls).counts == (("exhaustion", 2),)


def test_a_run_stops_after_its_last_allowed_turn(bout):
    bout.set(turn=bout.world.rules.arena.round_cap - 1)
    result = bout.script().pick(END, dice=[NORTH, 1, 6, NORTH, 1, 1]).match.result
    assert (result.capped, result.headline) == (True, "Maxima retires")


def test_the_last_release_on_the_chart_follows_the_chart(bout):
    assert [monster.level for monster in release(bout, 10, *[1] * 8)] == [1, 1, 2, 2]


def test_an_endless_level_is_raised_so_that_the_rest_can_reach_the_total(bout):
    wave = release(bout, 27, 1, *[1] * 12)
    assert [monster.level for monster in wave] == [3, 4, 4, 4, 4, 4]
    assert wave[1].wounds == 30


def test_a_release_starts_a_new_wave_and_the_dead_are_removed(bout):
    dead = bout.dummy()
    bout.world.strip(dead, Base)
    bout.world.put(bout.arena, Score(shows=2))
    bout.set(wave_kills=3, turn=7, waiting=True)
    release(bout, 1, ORC, 1)
    run = bout.progress
    assert (bout.score.shows, run.wave_kills, run.released_on, run.waiting) == (0, 0, 7, False)
    assert (dead in bout.world[Creature], bout.log) == (False, ["Release 1: Orc."])


@pytest.mark.parametrize(("number", "victory"), [(9, False), (10, True), (11, False)])
def test_only_the_last_release_on_the_chart_is_hailed_as_a_victory(bout, number, victory):
    bout.set(released=number, cleared=number - 1)
    bout.run(releases.clear_if_won(bout.world))
    assert bout.events == [WaveCleared(bout.me, number, victory)]


def test_the_loss_of_extra_wounds_is_told(bout):
    bout.wound(bout.me, 21)
    bout.set(released=1)
    bout.run(releases.clear_if_won(bout.world))
    assert bout.log[0] == "The wounds gained beyond the starting number are gone."


@pytest.mark.parametrize(("wounds", "asked"), [(20, False), (19, True)])
def test_a_warrior_who_has_moved_is_asked_again_only_if_hurt(bout, wounds, asked):
    bout.give("poison")
    bout.wound(bout.me, wounds)
    bout.do((4, 4))
    bout.do(END)
    assert bout.progress.waiting != asked


@pytest.mark.parametrize(("pick", "gold"), [("buy:rune_of_wrath", 0), (END, 750)])
def test_a_warrior_with_just_the_price_may_buy_or_keep_the_gold(tables, pick, gold):
    bout = Bout(tables, Spec(("elf",), {"gold": 750}))
    bout.run(ending.make_offer(bout.world), 1, picks=[Pick(pick)])
    assert ending.gold_in_hand(bout.world, bout.arena) == gold
    told = [
        "The guild offers the rune of wrath for 750 gold, and you have 750.",
        "Maxima buys the rune of wrath.",
    ]
    assert bout.log == (told[:1] if gold else told)


@pytest.mark.parametrize(
    ("gold", "headline"), [(0, "The honours are shared"), (9, "Maxima takes the richest purse")]
)
def test_the_result_of_several_players_is_told(tables, gold, headline):
    world = rules_for(tables, PLAIN, PLAIN).begin()
    world.put(arena.arena_of(world), Score(gold=gold))
    ending.declare_result(world)
    result = world.fact(Result)
    assert result.headline == headline
    assert result.reason == f"0 releases cleared, for {gold} gold and 0 fame."


def test_the_crowd_and_the_start_and_end_of_an_effect_are_told(bout):
    crowd.add_points(bout.world, -2, "A yawn")
    effects.start(bout.world, bout.me, "drunk")
    effects.end(bout.world, bout.me, "drunk")
    drunk = f"Maxima: Drunk. {bout.world.rules.effects['drunk'].help}"
    assert bout.log == ["A yawn: the crowd is bored (−2).", drunk, "Maxima: “Drunk” is over."]


def test_an_attack_restores_all_of_the_crowds_patience(bout):
    bout.world.put(bout.arena, Score(idle_turns=2))
    bout.do(f"attack:{bout.dummy()}", 1)
    bout.end(NORTH)
    assert (bout.score.idle_turns, len(bout.heard(Marched))) == (0, 1)


def test_a_release_is_cleared_once_and_only_when_the_arena_is_empty(bout):
    bout.run(releases.clear_if_won(bout.world))
    bout.set(released=1), bout.dummy()
    bout.run(releases.clear_if_won(bout.world))
    assert not bout.heard(WaveCleared)


def test_a_hurt_warrior_with_only_a_weapon_to_use_waits(bout):
    bout.give("throwing_knife")
    bout.wound(bout.me, 5)
    bout.do((4, 4))
    bout.do(END)
    assert bout.progress.waiting


def test_the_crowd_is_not_restless_between_waves(tables):
    bout = Bout(tables, house=RESTLESS)
    bout.set(released=1, cleared=1, turn=30)
    assert not crowd.is_restless(bout.world)


def test_a_monster_on_the_chart_has_no_extra_wounds_and_can_be_let_in_on_a_hazard(bout):
    bout.event("weak_floor", face_of(4, 1))
    (orc,) = release(bout, 1, ORC, 1)
    assert (orc.wounds, bout.under(bout.present[0])) == (3, ["climbing_out"])
